"""Projecting a lesson."""

import re

from playwright.sync_api import expect

SIZE = "it => parseFloat(getComputedStyle(it).fontSize)"


def test_one_key_presents_a_lesson_and_a_clicker_moves_through_it(arrive):
    student = arrive(1920, 1080).open("/shapes").settled()
    page = student.page
    page.keyboard.press("p")
    expect(page).to_have_url(re.compile("present=1"))
    for key, step in (("PageDown", 2), ("PageDown", 3), ("PageUp", 2)):
        page.keyboard.press(key)
        student.sees("step", f"{step} of 7")
    assert min(it.evaluate(SIZE) for it in page.locator(".step p:visible").all()) >= 24
    expect(page.locator(".picture")).to_be_in_viewport(ratio=0.99)
    student.open(student.settled().page.url).sees("step", "2 of 7")
    expect(page.locator(".masthead")).to_be_hidden()
    page.keyboard.press("Escape")
    expect(page.locator(".masthead")).to_be_visible()
