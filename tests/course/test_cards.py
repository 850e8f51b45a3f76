"""The model card that a hand-in gives."""

import json
from pathlib import Path

import pytest

from dashboard.catalog import forms
from dashboard.course.cards import handed_card, own_to_hand_in
from dashboard.course.hand_ins import hand_in_of
from dashboard.course.work import RecordedAnswer
from dashboard.lesson_format.blocks import OWN_WORK

STORED = json.loads((Path(__file__).parents[1] / "stored/hand-in-project.json").read_text("utf-8"))


def test_a_stored_project_has_its_card_though_its_challenge_was_never_checked():
    work = hand_in_of(STORED["link"])
    assert handed_card(forms()[work.of], work.answers, work.own).as_text() == STORED["card"]


@pytest.mark.parametrize("own", ["", "{", "[]", '{"drawings": 1}', '{"drawings": "cut short"}'])
def test_work_that_cannot_be_read_gives_no_card(own):
    assert handed_card(forms()["/teach"], {}, own) is None


def test_only_a_page_with_a_card_hands_in_what_the_student_made():
    answers = {OWN_WORK: RecordedAnswer([], "{}")}
    assert [own_to_hand_in(forms()[path], answers) for path in ("/teach", "/words")] == ["{}", ""]
