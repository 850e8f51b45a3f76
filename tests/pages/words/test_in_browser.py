"""/words, as a student uses it."""

import re

from playwright.sync_api import expect

from dashboard.catalog import course
from tests.pages.words.test_lesson import GREEK
from tests.support.student import box


def test_it_trains_picks_letters_and_learns_a_text_that_outlasts_the_step(student):
    page = student.open("/words?step=3").page
    assert student.tries(course()["/words"], 1) == {"test_loss": "2.205..2.215"}
    student.turns_to(5)
    student.press("Pick a letter")
    expect(page.locator(".letters .seen")).to_have_count(1)

    student.turns_to(7)
    box(student, "Your own text").fill("too short")
    student.press("Learn my text")
    student.is_told("2 different words")
    expect(box(student, "Your own text")).to_have_value("too short")
    box(student, "Your own text").fill(GREEK)
    student.press("Learn my text")
    expect(page.locator(".sampled")).to_have_text(re.compile(r"^[α-ωά-ώ–\s]+$"))
    student.turns_to(6)
    expect(page.locator(".sampled")).to_contain_text("merie")
    assert "#words=" in student.link()
    student.open("/words?step=7")
    expect(page.locator(".sampled")).to_have_text(re.compile(r"^[α-ωά-ώ–\s]+$"))
