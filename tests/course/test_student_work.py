"""Whose work it is, on a computer that several students share."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from dashboard.catalog import forms
from dashboard.course.hand_ins import Given, hand_in_of
from dashboard.course.worksheets import sheet_links
from dashboard.marking.lesson_marks import mark_all_answers
from tests.support.student import Student, box
from tests.support.worksheets import SHEET_TEXT

TEXT = """---
title: Apples
scene: neuron
defaults: display=regions&view=top&w1=-1&w2=1&b=0
practice: true
---

```question
ask: Which is 24?
answers: [{say: 2*3*4, right: true, why: It is.}, {say: Neither}, {say: Both}]
```

```question
ask: And next?
answers: [{say: Up, right: true}, {say: Down}]
```

```number
ask: How many?
answer: 4
```

```written
ask: Why?
```

```challenge
ask: Sort them.
change: [w1, w2, b]
goal: {correct: 4 of 4}
```
"""
SHEET = sheet_links(TEXT).student
STORED = json.loads((Path(__file__).parents[1] / "stored/browser-work.json").read_text("utf-8"))
FULL = """Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError") }"""
DENIED = """for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(
  window, name, { get() { throw new DOMException("", "SecurityError") } })"""


def new_tab(student):
    return Student(student.page.context.new_page(), student.site)


def written(student):
    return student.page.get_by_role("textbox", name="Answer to question 4")


def hands_in(student, name=None):
    student.press("Hand in")
    if name:
        student.page.get_by_role("textbox", name="Your name").fill(name)
    work = hand_in_of(student.settled().value("Link to your answers"))
    student.page.keyboard.press("Escape")
    return work


def solves(student):
    student.type("Type Weight w₁", "1")
    student.type("Type Weight w₂", "0")
    student.checks()


def test_work_that_is_found_is_offered_and_neither_student_loses_any(student):
    student.open(SHEET).choose("2*3*4")
    written(student).fill("Mine.")
    hands_in(student, "Student One")
    second = new_tab(student)
    student.page.close()

    second.open(SHEET)
    expect(second.button("Go on as Student One")).to_be_visible()
    expect(second.page.locator("textarea")).to_have_value("")
    expect(second.page.locator(".choices :checked")).to_have_count(0)
    second.press("I am a new student")
    second.choose("Down")
    assert hands_in(second, "Student Two").answers == {2: Given(first="2", last="2")}

    second.press("Hand in", "Not you? Change student", "Go on as Student One")
    expect(written(second)).to_have_value("Mine.")
    work = hands_in(second)
    assert (work.name, sorted(work.answers)) == ("Student One", [1, 4])
    second.press("Hand in")
    expect(second.page.get_by_role("textbox", name="Your name")).not_to_be_editable()


def test_clearing_reaches_a_second_tab_and_the_page_before_and_nothing_comes_back(student):
    student.open(SHEET).choose("Up")
    solves(student)
    hands_in(student, "Student One")
    second = new_tab(student).open(SHEET)
    second.press("Go on as Student One")
    expect(second.page.locator(".challenge.solved")).to_be_visible()
    student.go("Teach it a shape").press("Hand in", "On a shared computer?")
    student.press("Clear my name and all my answers")
    student.page.go_back()
    for tab in (student.ready("sheet"), second):
        expect(tab.settled().page.locator(".challenge.solved, .choices :checked")).to_have_count(0)
    assert student.page.evaluate("Object.keys(localStorage)") == []


def test_a_link_neither_carries_nor_records_an_answer(student):
    student.open("/shapes?step=7")
    student.page.locator(".step:not([hidden]) .say").first.click()
    assert "answers" not in student.link()
    student.press("Hand in", "On a shared computer?", "Clear my name and all my answers")
    student.open("/xor?step=1&w2=-1&display=regions&view=top&answers=2,3,1").settled()
    student.sees("challenge", re.compile("Correct: 3 of 4"))
    expect(student.page.locator(".choices :checked, .challenge.solved, .alert")).to_have_count(0)
    assert hands_in(student, "Student One").answers == {}


def test_a_challenge_is_judged_by_check_alone_and_each_press_is_a_try(student):
    student.open("/descent").type("Type Weight w", "1.1")
    student.settled().slide("Weight w", 8)  # through the weights that meet the goal
    student.settled().type("Type Weight w", "4")
    expect(student.settled().page.locator(".challenge.met")).to_have_count(0)
    student.press("Check")
    expect(student.page.get_by_text("Tries so far: 1")).to_be_visible()
    student.page.get_by_role("textbox", name="Type Weight w").fill("1.3")  # and no Enter
    student.checks()
    work = hands_in(student, "Student One")
    assert "w=4" in work.answers[1].first
    assert "w=1.3" in work.answers[1].last


def test_check_judges_a_run_that_is_playing_as_marking_will(student):
    student.open("/shapes?step=4&hidden=3").press("Play")
    student.wait_for_epoch(300)
    student.checks()
    student.state_is("paused")
    student.press("Hand in")
    student.type("Your name", "Student One")
    link, form = student.settled().value("Link to your answers"), forms()["/shapes"]
    assert mark_all_answers(link, form, form.lesson).met == {5: True}
    student.open(link)
    expect(student.page.get_by_role("cell", name="Hidden layers: 3 neurons").last).to_be_visible()
    expect(student.page.locator(".answer-picture canvas")).to_be_visible()


def test_arrow_keys_stay_in_their_question_and_answer_nothing(student):
    page = student.open(SHEET).page
    page.get_by_role("radio", name="2*3*4").focus()
    for key in ("ArrowDown", "ArrowDown", "ArrowDown", "ArrowDown", "ArrowUp", "Space"):
        page.keyboard.press(key)
    expect(page.get_by_text("It is.")).to_be_visible()
    assert hands_in(student, "Student One").answers == {1: Given(first="1", last="1")}


def test_a_number_that_was_only_typed_outlasts_a_reload_and_is_handed_in(student):
    box = student.open(SHEET).page.get_by_role("textbox", name="Answer to question 3")
    student.type("Answer to question 3", "four")
    student.type("Answer to question 3", "3")
    box.fill("4")
    student.page.reload()
    expect(box).to_have_value("4")
    student.choose("Neither")
    student.press("Hand in")
    student.type("Your name", "Student One")
    link = student.settled().value("Link to your answers")
    assert hand_in_of(link).answers[3] == Given(first="3", last="4")
    student.open(link)
    expect(student.page.get_by_role("row", name="Which is 24? Neither Neither")).to_be_visible()


@pytest.mark.parametrize("fault", [FULL, DENIED], ids=["full", "denied"])
def test_work_that_cannot_be_saved_is_kept_and_the_page_says_so(student, fault):
    student.page.add_init_script(fault)
    written(student.open(SHEET)).press_sequentially("A long answer.")
    student.is_told("cannot save your answers")
    assert hands_in(student, "Student One").answers[4].last == "A long answer."

    text = student.open("/write").page.get_by_role("textbox", name="Title")
    text.fill("My own words.")
    student.is_told("cannot save your draft")
    expect(student.page.frame_locator(".preview").get_by_text("My own words.")).to_be_visible()
    expect(text).to_have_value("My own words.")

    student.open("/playground").press("Share")
    student.page.get_by_label("Title").fill("Rings")
    assert "title=Rings" in student.settled().value("Assignment link")


@pytest.mark.parametrize("release", STORED)
def test_what_an_earlier_release_left_in_the_browser_carries_over(student, release):
    keep = "stored => Object.entries(stored).map((pair) => localStorage.setItem(...pair))"
    student.open("/glossary").page.evaluate(keep, STORED[release] | {"foldlab-theme": "junk"})
    student = new_tab(student).open("/descent")
    student.press("Go on as Student One")
    expect(student.page.get_by_text("You did it").first).to_be_visible()
    assert hands_in(student).answers == {
        1: Given(first="?w=1.3", last="?w=1.3"),
        2: Given(first="1", last="2"),
        3: Given(first="2.3", last="1.7"),
    }
    assert "My draft" in student.open("/write").value("Title")


def test_offline_hand_in_says_why_it_has_no_link(student):
    student.open(SHEET).choose("Up")
    hands_in(student, "Student One")
    student.goes_offline()
    student.choose("Down")
    student.press("Hand in")
    expect(student.page.get_by_text("cannot make this now")).to_be_visible()
    expect(student.button("Copy the link")).to_be_disabled()
    student.comes_online()
    assert hand_in_of(student.value("Link to your answers")).answers[2].last == "2"


def test_a_worksheet_says_that_an_answer_is_not_a_number_with_no_button_pressed(student):
    student.open(sheet_links(SHEET_TEXT).student)
    box(student, "Answer to question 2").fill("41.5%")
    student.press("Hand in")
    expect(student.page.get_by_text("“41.5%” is not a number")).to_have_count(2)


def test_the_keyboard_goes_on_from_the_new_step_and_from_a_reply(student):
    page = student.open("/fair").page
    student.button("Next").press("Enter")
    student.sees("step", "2 of 9")
    page.keyboard.press("Tab")
    expect(page.locator(".lesson :focus")).to_be_visible()
    expect(page.locator(".tour-bar :focus")).to_have_count(0)
    student.turns_to(9)
    page.locator(".step:not([hidden]) textarea").fill("It was not right for everyone.")
    student.button("Compare with our answer").press("Enter")
    expect(page.locator(".written :focus")).to_be_visible()
