"""The home page, as a student uses it."""

from playwright.sync_api import expect

from dashboard.catalog import course
from dashboard.lesson_format.blocks import Question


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
