"""The home page, as a student uses it."""

from playwright.sync_api import expect

from dashboard.catalog import course
from dashboard.lesson_format.blocks import Question


def test_the_home_page_tells_visited_from_understood_and_says_where_to_go_back_to(student):
    lesson = course()["/start"]
    right = {
        question.id: next(answer.say for answer in question.answers if answer.right)
        for question in lesson.every(Question)
    }
    page = student.open("/start?step=5").page
    card = page.locator(".cards a", has_text=lesson.front.title)
    student.choose(right[1], right[2])
    student.type("Answer to question 6", "14")
    student.press("Next")
    page.locator("textarea:visible").fill("It moves a line until the line fits the labels.")
    student.press("Compare with our answer")
    expect(page.get_by_text("Our answer.", exact=True)).to_be_visible()
    page.locator(".masthead a").first.click()
    expect(card).to_contain_text("Visited, 4 of 5 right")

    page.get_by_role("link", name="Sort the apples with a line").click()
    student.ready("start").type("Type Turn the line", "45")
    student.type("Type Slide the line", "0.2")
    student.sees("correct", "14 of 14")
    student.checks()
    student.choose(right[6])
    expect(page.get_by_text("Solved.")).to_be_visible()
    student.settled().open("/")
    expect(card).to_contain_text("Understood")
    expect(page.get_by_role("link", name="Go on: One neuron is a tilted plane")).to_be_visible()
