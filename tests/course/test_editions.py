"""What was linked to, handed in or copied from an edition of the lessons still works."""

import json

import pytest

from dashboard.catalog import course
from dashboard.course.worksheets import form_of_link
from dashboard.lesson_format.blocks import Asked
from dashboard.marking.lesson_ranking import papers_of
from dashboard.settings.presets import step_of
from tests.support.answering import marked_against
from tests.support.opening import opened
from tests.support.serving import ROOT

EDITIONS = [
    json.loads(file.read_text("utf-8"))
    for file in sorted((ROOT / "tests/stored").glob("lessons-edition-*.json"))
]
STORED = EDITIONS[0]
LATER_LESSONS = json.loads((ROOT / "tests/stored/hand-ins-world.json").read_text("utf-8"))
each_lesson = pytest.mark.parametrize(("path", "kept"), STORED.items(), ids=list(STORED))


@pytest.mark.parametrize("path", STORED)
def test_a_hand_in_keeps_its_score(path):
    lesson = course()[path]
    for hand_in in (each for edition in EDITIONS for each in edition[path]["hand_ins"]):
        rows = marked_against(path, hand_in["link"])
        for attempt in ("first", "last"):
            (paper,) = papers_of(rows, lesson, attempt=attempt)
            assert paper.grade.points == hand_in[attempt]
        for edition in (lesson, lesson.in_edition(1)):
            assert sum(block.points for block in edition.every(Asked)) == hand_in["out_of"]


@each_lesson
def test_a_link_to_a_step_opens_the_same_network_and_settings(path, kept):
    for number, step in enumerate(kept["steps"], 1):
        for link in (f"{path}?step={number}", step["copied"]):
            values = opened(link)
            assert (step_of(values).id, step_of(values).scene) == (number, step["network"])
            assert values.notices == ()
            assert {key: values.texts[key] for key in step["settings"]} == step["settings"], link
        assert set(step["questions"]) <= {block.id for block in course()[path].every(Asked)}


@each_lesson
def test_a_worksheet_that_was_copied_from_a_lesson_opens_whole(path, kept):
    steps = form_of_link(kept["as_worksheet"]).lesson.steps
    assert [step.title for step in steps] == [step["title"] for step in kept["steps"]]


@pytest.mark.parametrize("path", LATER_LESSONS)
def test_a_hand_in_of_a_later_lesson_keeps_its_score(path):
    (paper,) = papers_of(marked_against(path, LATER_LESSONS[path]["link"]), course()[path])
    assert paper.grade.points == LATER_LESSONS[path]["points"]
