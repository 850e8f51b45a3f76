"""The texts that /write starts from."""

import random
from datetime import UTC, datetime

import pytest

from dashboard.course.challenges import progress
from dashboard.course.facts import facts, holds
from dashboard.course.hand_ins import HandIn, hand_in_link
from dashboard.course.starting_texts import starting_points, starting_text
from dashboard.course.worksheets import form_of_link, sheet_links, worksheet_form
from dashboard.lesson_format.answer_key import has_key, name_of
from dashboard.lesson_format.blocks import Challenge, Try
from dashboard.marking.lesson_rules import lesson_that_was_set
from dashboard.marking.submissions.entries import Entry
from dashboard.settings import links
from dashboard.settings.worksheets import sheet_link
from tests.support.worksheets import SHEET_TEXT, page_of


def test_a_practice_worksheet_gives_its_students_feedback():
    text = SHEET_TEXT.replace("title:", "practice: true\ntitle:")
    assert "SECRET" in page_of(sheet_links(text).student)


@pytest.mark.parametrize("name", starting_points())
def test_every_starting_point_can_be_set_as_it_is(name):
    student, teacher = sheet_links(starting_text(name))
    assert has_key(form_of_link(teacher).lesson) == (name != "blank")
    assert not has_key(form_of_link(student).lesson)
    assert "not one of Foldlab's lessons" in page_of(student)


@pytest.mark.parametrize("week", [1, 2, 3, 4])
def test_each_weeks_worksheet_says_what_is_so_and_can_be_solved(week):
    form = worksheet_form(starting_text(f"week{week}"))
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


def test_answers_to_a_ready_worksheet_need_no_assignment_link():
    teacher = sheet_links(starting_text("week2")).teacher
    about = {"of": name_of(form_of_link(teacher).lesson), "title": "", "name": "A"}
    link = hand_in_link(HandIn(**about, time=datetime.now(UTC), answers={}))
    assert lesson_that_was_set("", [Entry(name="A", link=link)]) == teacher
