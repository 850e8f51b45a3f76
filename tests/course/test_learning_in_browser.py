"""Dragging, earning a challenge, getting help, and reading a picture without seeing it."""

import re

import pytest
from playwright.sync_api import expect


def map_to_screen(page, x, y):
    """The apples' map on /neuron runs from −1.5 to 1.5."""
    box = page.locator(".outline").bounding_box()
    return box["x"] + box["width"] * (0.5 + x / 3), box["y"] + box["height"] * (0.5 - y / 3)


def test_a_challenge_is_not_solved_by_passing_its_goal_and_help_comes_in_turn(student):
    card = student.open("/neuron").page.locator(".challenge:visible")
    student.slider("Weight w₁").press("Home")
    student.sees("challenge", re.compile(r"^Apple A: ripe"))
    student.slider("Weight w₁").press("End")
    student.sees("challenge", re.compile(r"^Apple A: unripe"))
    expect(card).not_to_have_class(re.compile(r"\bmet\b"))
    for words in ("Hint.", "One way."):
        expect(card.get_by_text(words, exact=True)).to_be_hidden()
        student.press("Check")
        expect(card.get_by_text(words, exact=True)).to_be_visible()

    student.type("Type Weight w₁", "-2")
    student.checks()
    expect(card.get_by_text("Solved.")).to_be_hidden()
    for miss, words in (("5", "Be careful with the two minus"), ("6", "Here is how to do it")):
        student.type("Answer to question 2", miss)
        expect(card.get_by_text(words)).to_be_visible()
    expect(card.get_by_role("textbox")).not_to_be_editable()
    student.press("Try again with new numbers")
    student.open("/neuron")
    expect(card.get_by_text("its weight is −4")).to_be_visible()
    student.type("Answer to question 2", "2")
    expect(card.get_by_text("Solved.")).to_be_visible()

    student.press("Show my solution")
    student.settled().press("Next")
    student.settled().press("Back")
    expect(student.settled().slider("Weight w₁")).to_have_attribute("aria-valuenow", "-2")


@pytest.mark.parametrize("is_touch", [False, True], ids=["mouse", "finger"])
def test_the_line_is_dragged_and_its_description_and_table_follow(arrive, is_touch):
    screen = {"width": 390, "height": 740, "has_touch": True} if is_touch else {}
    student = arrive(**screen).open("/neuron?step=4")
    page = student.settled().page
    before = student.readout("description").text_content()
    path = [map_to_screen(page, at, at) for at in (0.25, 0.1, -0.1, -0.25)]
    if is_touch:
        touch = page.context.new_cdp_session(page)
        for kind, (x, y) in zip(["touchStart", *["touchMove"] * 3], path, strict=True):
            points = [{"x": x, "y": y}]
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    else:
        page.mouse.move(*path[0])
        page.mouse.down()
        page.mouse.move(*path[-1], steps=3)
        page.mouse.up()
    student.sees("correct", "3 of 4")
    expect(student.slider("Bias b")).to_have_attribute("aria-valuenow", "0.5")
    expect(student.readout("description")).not_to_have_text(before)
    expect(student.readout("description")).to_contain_text("3 of 4")
    page.get_by_text("The picture in words and numbers").click()
    expect(page.locator(".stage-description tbody tr")).to_have_count(4)
    order = page.locator(".do:visible, .stage").evaluate_all("all => all.map(it => it.className)")
    assert order == ["do", "stage"]
