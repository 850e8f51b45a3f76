"""From a student's tries to the answers that they hand in."""

import json
from pathlib import Path

import pytest

from dashboard.course.hand_ins import Given, hand_in_of
from dashboard.course.work import Work, given_answers
from dashboard.course.worksheets import worksheet_form
from tests.support.worksheets import SHEET_TEXT

LESSON = worksheet_form(SHEET_TEXT).lesson
CHOICE, NUMBER, WRITTEN, CHALLENGE = 1, 2, 3, 4
STORED = json.loads((Path(__file__).parents[1] / "stored/hand-ins.json").read_text("utf-8"))


def given(question, *tries, draft=None):
    tries = [each if isinstance(each, dict) else {"answer": each} for each in tries]
    work = Work(name="", answers={question: {"tries": tries, "draft": draft}})
    return given_answers(LESSON, work.answers).get(question)


def test_the_first_and_the_last_choice_are_handed_in():
    assert given(CHOICE, "2", "1", "2", "1") == Given(first="2", last="1")


def test_a_slip_of_the_keyboard_is_not_a_first_answer_and_what_is_in_the_box_is_the_last():
    assert given(NUMBER, "4l.5", "40", draft="41.5") == Given(first="40", last="41.5")


def test_an_emptied_box_is_no_answer():
    assert given(WRITTEN, "Because.", draft=" ") is None


def test_a_challenge_stays_solved_and_one_that_was_only_tried_has_no_last_answer():
    missed, met = {"answer": "?epoch=1", "met": False}, {"answer": "?epoch=90", "met": True}
    assert given(CHALLENGE, missed, met, missed) == Given(first="?epoch=1", last="?epoch=90")
    assert given(CHALLENGE, missed) == Given(first="?epoch=1", last="")


@pytest.mark.parametrize("kept", STORED)
def test_a_stored_hand_in_opens_whole(kept):
    added_since = {"edition": 1, "own": ""}
    assert hand_in_of(kept["link"]).model_dump(mode="json") == added_since | kept["holds"]
