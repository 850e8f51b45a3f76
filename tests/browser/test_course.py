"""Finding one's way through the course, and projecting it."""

import re

from playwright.sync_api import expect

from dashboard.catalog import course
from dashboard.lesson_format.blocks import Question

SIZE = "it => parseFloat(getComputedStyle(it).fontSize)"


def test_the_home_page_shows_what_is_finished_and_where_to_go_on(student):
    page = student.open("/shapes?step=7").page
    questions = course()["/shapes"].every(Question)
    checks = [it for it in questions if type(it) is Question]
    card = page.locator(".cards a", has_text=course()["/shapes"].front.title)
    student.choose(checks[0].answers[0].say)
    page.locator(".masthead a").first.click()
    expect(card).to_contain_text(f"1 of {len(checks)} answered")
    page.get_by_role("link", name="Go on: Shapes").click()
    student.ready("shapes").finds(page.locator(".recap"))
    student.choose(*(it.answers[0].say for it in checks[1:]))
    student.settled().open("/")
    expect(card).to_contain_text("Finished")
    expect(page.get_by_role("link", name="Go on: Backprop")).to_be_visible()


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
