"""What is typed takes effect first, what is copied is current, and nothing is lost without Undo."""

import re

import pytest
from playwright.sync_api import expect

from dashboard.replay import values_of
from tests.support.student import box
from tests.support.tables import as_text, measured

WEIGHT = "/playground?data=xor4&hidden=2&select=w1.1.1"
KEY = "0123456789abcdef" * 2


def tap(student, name):
    """As on an iPad, where a button does not take the focus from a box."""
    student.button(name).dispatch_event("click")


def test_a_typed_weight_goes_to_the_weight_that_it_was_typed_for(student):
    student.open(WEIGHT).value("Value")
    box(student, "Value").fill("2")
    student.page.locator('[data-unit="u1.2"]').dispatch_event("click")
    student.settled().page.locator(".term").first.click()
    assert student.value("Value") != "2"
    student.type("Value", "2")
    assert values_of(student.link()).texts["changes"] == "0:w1.1.1:2,0:w1.2.1:2"


def test_the_inspector_never_shows_the_last_selections_numbers(student):
    student.open("/playground?data=xor4&hidden=2&select=u1.1")
    expect(student.page.locator(".term").first).to_be_visible()
    student.goes_offline()
    student.page.locator(".term").first.click()
    expect(student.page.locator(".inspector .term")).to_have_count(0)
    expect(box(student, "Value")).to_have_value("")


@pytest.mark.parametrize(("name", "query"), [("Type Learning rate", "lr=0.3"), ("Value", "")])
def test_a_typed_number_takes_effect_before_step_on_a_slow_line(student, name, query):
    student.open(WEIGHT).settled().delay(300)
    box(student, name).fill("0.3")
    tap(student, "Step")
    wanted = f"{WEIGHT}&epoch=1&{query or 'changes=0:w1.1.1:0.3'}"
    student.sees_what_replay_gives(wanted)
    assert values_of(student.link()).texts == values_of(wanted).texts


def test_copy_link_waits_for_an_edit_and_offline_gives_nothing_old(student):
    student.open("/playground").settled().delay(300)
    box(student, "Type Learning rate").fill("0.3")
    tap(student, "Copy link")
    student.button("Copied").wait_for()
    assert "lr=0.3" in student.page.evaluate("navigator.clipboard.readText()")

    student.press("Code")
    expect(student.button("Script")).to_be_enabled()
    student.goes_offline()
    student.type("Type Learning rate", "0.1")
    expect(student.button("Script")).to_be_disabled()
    student.page.keyboard.press("Escape")
    tap(student, "Copy link")
    student.button("Not copied").wait_for()
    student.comes_online()
    assert "lr=0.1" in student.link()


def test_a_file_button_that_is_first_drawn_offline_is_there(student):
    student.open("/playground").settled().page.context.set_offline(True)
    student.press("Open")
    expect(student.button("Choose a saved model")).to_be_visible()


def test_a_long_table_outlasts_back_and_a_reload(student, tmp_path):
    (file := tmp_path / "long.csv").write_text(as_text(measured(600)))
    student.open("/playground").press("Yours")
    student.choose_file("Choose a file", file)
    student.settled().press("Use this table")
    expect(student.page).to_have_url(re.compile("file="))
    student.settled().press("Compare")
    student.ready("compare").settled().page.go_back()
    student.ready("playground").sees("own", re.compile("600"))
    student.settled().page.reload()
    student.sees("own", re.compile("600"))
    student.open(student.link()).is_told("needs the file")


def test_drawn_points_come_back_after_a_table_another_dataset_and_clear(student):
    page = student.open("/playground").page
    student.press("Yours")
    for label, x in (("Class 0", 80), ("Class 1", 200)):
        page.get_by_role("radio", name=label).dispatch_event("click")
        for y in (60, 100):
            student.settled().page.locator(".pad").click(position={"x": x, "y": y})
    student.press("Clear")
    expect(page.get_by_text("0 of at most")).to_be_visible()
    student.press("Undo", "Use these points")
    drawn = values_of(student.link()).texts["own"]

    student.press("Yours")
    page.get_by_label("Or paste one").fill(as_text(measured(20)))
    student.settled().press("Use this table")
    student.is_told("the points that you had before")
    student.press("Undo")
    student.settled().choose("Moons")
    expect(page).to_have_url(re.compile("data=moons"))
    page.reload()
    student.ready().settled().press("Yours")
    assert values_of(student.link()).texts["own"] == drawn


def test_undo_gives_the_whole_timeline_back(student):
    student.open("/playground?changes=20:lr:0.1,30:l2:0.001&epoch=50").state_is("paused")
    timeline = student.settled().slider("Timeline")
    timeline.fill("10")
    student.sees("epoch", "10")
    student.settled().type("Type Learning rate", "0.3")
    student.is_told("That cleared 2 later changes")
    expect(timeline).to_have_attribute("max", "10")
    student.press("Undo")
    expect(timeline).to_have_attribute("max", "50")
    student.settled().slider("Timeline").fill("50")
    student.sees_what_replay_gives("/playground?changes=20:lr:0.1,30:l2:0.001&epoch=50")


def test_compare_and_trials_show_what_a_run_brings_with_it(student):
    link = "/playground?data=moons&hidden=4&changes=0:w1.1.1:2,5:lr:0.001&epoch=20"
    student.open(link).settled().press("Compare")
    student.ready("compare").sees(
        "pane_settings", "Learning rate 0.001 from epoch 5, 1 typed weight"
    )
    assert student.value("Type Learning rate") == "0.001"

    student.open(link).settled().press("Try many seeds")
    page = student.ready("trials").settled().page
    expect(page.get_by_text("changes: Learning rate 0.001 from epoch 5.")).to_be_visible()
    expect(page.get_by_text("leaves out your 1 typed weight")).to_be_visible()
    page.get_by_label("Vary", exact=True).select_option("lr")
    expect(page.get_by_text("Every run also has")).to_be_hidden()
    assert "changes" not in student.link()


def test_a_fold_that_is_opened_late_shows_what_was_set_meanwhile(student):
    student.open("/playground").press("Share", "Fix the data")
    student.settled().press("Lock or hide each control")
    expect(student.page.get_by_role("dialog").get_by_role("combobox", name="Noise")).to_have_value(
        "lock"
    )


def test_the_teachers_link_says_so_and_passes_its_secret_to_nobody(student):
    page = student.open(f"/playground?hide_test=1&validation=0.2#test_key={KEY}").page
    note = page.get_by_text("You opened the teacher's link")
    expect(note).to_be_visible()
    assert KEY not in student.link() + page.url
    page.reload()
    expect(note).to_be_visible()
    student.press("Hand in")
    assert KEY not in student.value("Result link")
    page.keyboard.press("Escape")
    student.press("Save")
    assert KEY not in student.download("Model (JSON)").read_text()
    page.keyboard.press("Escape")
    student.press("Share")
    assert KEY in student.value("Teacher's link")
