"""Projecting a lesson."""

import re

from playwright.sync_api import expect

SIZE = "it => parseFloat(getComputedStyle(it).fontSize)"


def test_one_key_presents_a_lesson_and_a_clicker_moves_through_it(arrive):
    student = arrive(1920, 1080).open("/shapes").settled()
    page = student.page
    page.keyboard.press("p")
    expect(page).to_have_url(re.compile("present=1"))
    page.keyboard.press("PageDown")  # the step's guess is followed by an experiment
    expect(page.locator(".outcome.holds")).to_be_in_viewport(ratio=0.99)
    for key, step in (("PageDown", 2), ("PageUp", 1), ("PageDown", 1), ("PageDown", 2)):
        page.keyboard.press(key)
        student.settled().sees("step", f"{step} of 9")
    assert min(it.evaluate(SIZE) for it in page.locator(".step p:visible").all()) >= 24
    expect(page.locator(".picture")).to_be_in_viewport(ratio=0.99)
    student.open(student.settled().page.url).sees("step", "2 of 9")
    expect(page.locator(".masthead")).to_be_hidden()
    page.keyboard.press("Escape")
    expect(page.locator(".masthead")).to_be_visible()


def test_a_clicker_brings_up_each_question_and_its_answer_and_records_nothing(student):
    page = student.open("/neuron?step=9&present=1").settled().page
    for question in page.locator(".step:not([hidden]) .quiz").all():
        expect(page.locator(".quiz:visible")).to_have_count(1)
        expect(question).to_be_in_viewport(ratio=0.99)
        why = question.locator(".answer.right .why")
        expect(why).to_be_hidden()
        page.keyboard.press("PageDown")
        expect(why).to_be_in_viewport(ratio=0.99)
        page.keyboard.press("PageDown")
    student.sees("step", "8 of 8")
    expect(page.locator(".quiz input:checked")).to_have_count(0)
