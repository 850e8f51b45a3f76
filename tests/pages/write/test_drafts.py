"""The texts that /write starts from, and the blocks that its buttons add."""

import random

import pytest

from dashboard.course.challenges import progress
from dashboard.course.facts import facts, holds
from dashboard.course.worksheets import form_of_link, sheet_links, worksheet_form
from dashboard.lesson_format.answer_key import has_key
from dashboard.lesson_format.blocks import Challenge, Number, Question, Try
from dashboard.pages.write.drafts import (
    addition,
    starting_points,
    starting_text,
    with_addition,
    with_practice,
)
from dashboard.settings import links
from dashboard.settings.worksheets import sheet_link
from tests.support.worksheets import SHEET_TEXT, page_of


def test_a_practice_worksheet_gives_its_students_feedback():
    text = with_practice(SHEET_TEXT, True)
    assert "SECRET" in page_of(sheet_links(text).student)
    assert with_practice(text, False) == SHEET_TEXT


@pytest.mark.parametrize("name", starting_points())
def test_every_starting_point_can_be_set_as_it_is(name):
    student, teacher = sheet_links(starting_text(name))
    assert has_key(form_of_link(teacher).lesson)
    assert not has_key(form_of_link(student).lesson)
    assert "not one of Foldlab's lessons" in page_of(student)


@pytest.mark.parametrize("week", [1, 2, 3, 4])
def test_each_weeks_worksheet_says_what_is_so_and_can_be_solved(week):
    form = worksheet_form(starting_text(f"worksheets/week{week}"))
    for block in form.lesson.every(Try):
        found = facts(links.read(form, f"?{block.set}"))
        assert all(holds(found[name], text) for name, text in block.expect.items())
    (challenge,) = form.lesson.every(Challenge)
    assert not progress(challenge, links.read(form, "")).evidence
    assert progress(challenge, links.read(form, f"?{challenge.solution}")).evidence


def test_a_damaged_worksheet_is_refused_or_shown_but_never_fails():
    luck = random.Random(0)
    for name in starting_points():
        lines = starting_text(name).split("\n")
        for _ in range(4):
            at, other = luck.randrange(len(lines)), luck.choice(lines)
            text = "\n".join([*lines[:at], other, *lines[at + luck.randrange(9) :]])
            page = page_of(sheet_link(text))
            assert "has a mistake. Line" in page or "not one of Foldlab's" in page


def test_the_buttons_write_blocks_from_any_text():
    text, awkward = SHEET_TEXT, 'No: "it" #1 *is* ```\nso'
    on_show = links.read(worksheet_form(text), "?hidden=3,3&epoch=20&speed=2")
    asked = {"ask": awkward, "points": "1,5", "why": ""}
    for kind, fields in {
        "choice": asked | {"right": "Yes", "wrong": "No\n\nnull"},
        "number": asked | {"answer": "3/4 cm", "within": "", "unit": "cm"},
        "experiment": {"name": "Go", "shows": awkward},
        "challenge": asked
        | {"measure": "test_accuracy", "sign": "at least", "goal": "95", "hint": ""},
    }.items():
        text = with_addition(text, addition(kind, fields, on_show), line=6)
    lesson = worksheet_form(text).lesson
    choice, number, challenge = (lesson.every(kind)[0] for kind in (Question, Number, Challenge))
    assert (choice.ask, choice.points) == (awkward, 1.5)
    assert [(it.say, it.right) for it in choice.answers] == [
        ("No", False),
        ("null", False),
        ("Yes", True),
    ]
    assert (number.answer, number.unit) == (0.75, "cm")
    assert lesson.every(Try)[0].set == "hidden=3,3&epoch=20"
    assert (challenge.set, challenge.goal) == ("hidden=3,3", {"test_accuracy": "0.95.."})


def test_a_share_above_1_is_a_percentage_whatever_it_measures():
    fields = {"ask": "Catch them.", "points": "", "sign": "at least", "goal": "90", "hint": ""}
    on_show = links.read(worksheet_form(SHEET_TEXT), "")
    assert "recall: 0.9.." in addition("challenge", fields | {"measure": "recall"}, on_show)
    assert "epoch: 90.." in addition("challenge", fields | {"measure": "epoch"}, on_show)
