import numpy as np
from playwright.sync_api import expect

from dashboard.catalog import course
from dashboard.dense.digits import accuracy_when_moved
from dashboard.formats import percent
from tests.engine.handwritten import DIGITS, written
from tests.lessons.test_handwriting import trained


def test_the_playground_with_many_inputs_and_classes(student):
    page = student.open("/playground?epoch=20").page
    page.get_by_role("combobox", name="Kind of data").select_option("tables")
    student.sees("architecture", "4 → 8 → 8 → 3")
    student.press("Step")
    student.sees_what_replay_gives("/playground?data=penguins&epoch=1")
    page.get_by_role("combobox", name="Up").select_option(label="body mass (g)")
    expect(student.readout("held")).to_contain_text("bill depth (mm) at 17.15")
    assert student.link().endswith("/playground?data=penguins&epoch=1&axes=1,4")

    student.choose("Digits")
    student.sees("architecture", "64 → 8 → 8 → 10")
    student.press("Play")
    student.wait_for_epoch(20)
    student.press("Pause")
    student.settled().readout("confusion00").click()
    count = int(student.readout("confusion00").inner_text())
    expect(page.locator(".inspector .pixels")).to_have_count(count)
    student.choose("Space")
    expect(page.get_by_role("img", name="to part the classes")).to_be_visible()


def test_the_code_follows_the_controls_and_downloads(student):
    page = student.open("/playground?data=iris&epoch=12").page
    student.settled().press("Code")
    listing = page.locator(".code-view .code")
    expect(listing).to_contain_text("range(12)")
    student.choose("PyTorch")
    student.slide("Neurons per layer", 1)
    expect(listing).to_contain_text("nn.Linear(4, 9)")
    assert "nn.Linear(9, 3)" in student.download("Script").read_text()
    assert '"nbformat": 4' in student.download("Notebook").read_text()


def test_classes(student):
    page = student.open("/classes?step=3").page
    bars = page.locator(".softmax .bars")
    expect(bars).to_contain_text("70.5%")
    student.type("Gentoo score", "2")
    expect(bars).to_contain_text("Gentoo42.2%")

    student.press("Next")
    verdict = page.locator(".inspector strong").first
    expect(verdict).to_contain_text("with probability")
    box = page.locator(".field").bounding_box()
    page.mouse.move(box["x"] + 0.5 * box["width"], box["y"] + 0.4 * box["height"])
    page.mouse.down()
    page.mouse.move(box["x"] + 0.6 * box["width"], box["y"] + 0.75 * box["height"], steps=4)
    expect(verdict).to_contain_text("Gentoo")
    page.mouse.up()
    assert student.tries(course()["/classes"], 3)


def test_a_digit_is_read_as_it_is_drawn(student):
    page = student.open("/digits?step=4").page
    student.state_is("finished")
    box = page.locator(".stroke-pad").bounding_box()
    for digit, place in ((2, "large"), (4, "small"), (3, "off-centre")):
        for stroke in written(DIGITS[digit][0], place, np.random.RandomState(0)):
            first, *rest = (stroke * box["width"] + [box["x"], box["y"]]).tolist()
            page.mouse.move(*first)
            page.mouse.down()
            for pixel in rest:
                page.mouse.move(*pixel)
            page.mouse.up()
        student.sees("drawn_digit", str(digit))
        student.press("Wipe the pad")
        expect(student.readout("drawn_digit")).to_have_count(0)
    for key in ("Enter", "ArrowDown", "ArrowDown", "Enter"):
        page.locator(".stroke-pad").press(key)
    student.sees("drawn_digit", "1")
    student.press("Next")
    moved = accuracy_when_moved(*trained("/digits"))
    expect(student.readout("moved_accuracy")).to_contain_text(percent(moved))
