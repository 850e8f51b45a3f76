"""Features used together, each on a phone and with the server cut off midway."""

import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from dashboard.replay import replay
from tests.support.marking_steps import (
    goes_on_to_the_marks,
)
from tests.support.panes import sees_each_pane
from tests.support.tables import mixed

DIGITS = """---
title: Small readers
scene: digits
controls: [hidden]
---

```challenge
ask: Read nine digits in ten.
set: hidden=2
change: [hidden]
goal: {test_accuracy: 0.9..}
```

```number
ask: How many inputs are there?
answer: 64
```
"""
BOOK = "Student,ID,Section,Penguins (7)\n    Points Possible,,,10\nStudent One,101,A,{}\n"


@pytest.fixture
def phone(arrive):
    student = arrive(390, 844, has_touch=True)
    yield student
    assert student.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@contextmanager
def cut_off(student):
    """What is done inside finds no server. The page must say so, and then catch up."""
    student.goes_offline()
    yield
    student.is_told("not answering")
    student.comes_online()
    expect(student.page.get_by_text("not answering")).to_be_hidden()


def test_digits_in_a_worksheet_are_trained_handed_in_and_marked(phone):
    page = phone.open("/write").page
    phone.press("Source")
    page.get_by_role("textbox", name="The worksheet's text").fill(DIGITS)
    phone.settled().press("Get the links")
    theirs, own = phone.value("Student's link"), phone.value("Teacher's link")
    phone.open(theirs).settled()
    page.locator(".challenge").get_by_role("button", name="Start").click()
    phone.settled().slide("Neurons per layer", 10)
    with cut_off(phone):
        phone.press("Play")
        phone.type("Answer to question 2", "64")
    phone.wait_for_epoch(40)
    phone.checks()
    phone.press("Hand in")
    phone.type("Your name", "Student One")
    answers = phone.settled().value("Link to your answers")

    phone.open("/mark").type("Type Assignment link", own)
    page.get_by_label("Names and links").fill(answers)
    phone.settled().press("Mark")
    expect(goes_on_to_the_marks(phone)).to_contain_text("2 of 2")


def test_an_own_regression_table_is_compared(phone):
    page = phone.open("/playground").page
    phone.press("Yours")
    page.get_by_label("Or paste one").fill(mixed(60))
    phone.settled().press("Use this table")
    phone.sees("own", re.compile("learning “price”"))
    phone.settled().press("Compare")
    phone.ready("compare").settled()
    with cut_off(phone):
        phone.slide("Hidden layers", -1)
    phone.press("Play")
    phone.wait_for_epoch(20)
    phone.press("Pause")
    link = phone.link()
    assert [pane["label"] for pane in replay(link)["panes"]] == ["price", "price"]
    sees_each_pane(phone.open(link), link)


def test_a_three_class_assignment_reaches_the_gradebook(phone, tmp_path):
    page = phone.open("/playground?data=penguins&stop=60").page
    phone.press("Share", "Fix the data")
    page.get_by_label("Goal 1 measure").select_option(label="test accuracy")
    assignment = phone.settled().value("Assignment link")
    phone.open(assignment).settled()
    with cut_off(phone):
        phone.press("New weights")
    phone.settled().press("Play")
    phone.state_is("finished")
    phone.sees("goal", "Goal met")
    page.locator(".field").tap()
    expect(page.locator(".inspector")).to_be_in_viewport(ratio=0.99)
    page.locator(".inspector .card-head .btn").click()
    phone.press("Hand in")
    result = phone.value("Result link")

    (tmp_path / "book.csv").write_text(BOOK.format(""))
    phone.open("/mark").type("Type Assignment link", assignment)
    page.get_by_label("Names and links").fill(f"Student One\t{result}")
    with cut_off(phone):
        phone.press("Mark")
    goes_on_to_the_marks(phone)
    phone.choose_file("Choose the gradebook", tmp_path / "book.csv")
    assert phone.settled().download("Download the gradebook").read_text() == BOOK.format(10)
