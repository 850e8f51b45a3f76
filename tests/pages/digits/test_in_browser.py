"""/digits, as a student uses it."""

import numpy as np
from playwright.sync_api import expect

from dashboard.dense.digits import accuracy_when_moved
from dashboard.formats import percent
from tests.pages.digits.test_lesson import trained
from tests.support.handwritten import DIGITS, written


def test_a_digit_is_read_as_it_is_drawn(student):
    page = student.open("/digits?step=4").page
    student.state_is("finished")
    for digit, place in ((2, "large"), (4, "small"), (3, "off-centre")):
        student.draws(written(DIGITS[digit][0], place, np.random.RandomState(0)))
        student.sees("drawn_digit", str(digit))
        student.press("Clear the square")
        expect(student.readout("drawn_digit")).to_have_count(0)
    for key in ("Enter", "ArrowDown", "ArrowDown", "Enter"):
        page.locator(".stroke-pad").press(key)
    student.sees("drawn_digit", "1")
    student.press("Next")
    moved = accuracy_when_moved(*trained("/digits"))
    expect(student.readout("moved_accuracy")).to_contain_text(percent(moved))
