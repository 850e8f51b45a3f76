"""What every lesson of the course has."""

import json
from pathlib import Path
from urllib.parse import unquote

import pytest

from dashboard.catalog import course, lesson_file, syllabus
from dashboard.lesson_format import blocks
from dashboard.lesson_format.glossary import glossary, term_for
from dashboard.lesson_format.lesson import Lesson, is_heading

each_lesson = pytest.mark.parametrize("lesson", syllabus(), ids=lambda lesson: lesson.path)


def main_path(lesson: Lesson):
    is_folded = False
    for part in lesson.parts:
        is_end = isinstance(part, blocks.Step) or is_heading(part)
        is_folded = isinstance(part, blocks.Fold) or (is_folded and not is_end)
        if not is_folded:
            yield part


@each_lesson
def test_a_lesson_asks_predicts_challenges_and_recaps(lesson):
    front = lesson.front
    assert (front.question[-1], front.aim[-1], front.minutes > 0) == ("?", ".", True)
    assert all(step.do for step in lesson.every(blocks.Step))
    assert lesson.every(blocks.Guess)
    assert lesson.every(blocks.Challenge)
    assert [len(recap.lines) for recap in lesson.every(blocks.Recap)] == [3]
    assert sum(isinstance(part, blocks.Try) for part in main_path(lesson)) <= 5
    assert all(it.why for question in lesson.every(blocks.Question) for it in question.answers)


@each_lesson
def test_a_term_is_not_used_before_the_lesson_that_explains_it(lesson):
    """A term may be named early where the text links on to its lesson."""
    order = [each.path for each in syllabus()]
    for node in (part for part in main_path(lesson) if hasattr(part, "walk")):
        links = [it for it in node.walk() if it.type == "link"]
        for link in (it for it in links if it.attrs["href"].startswith("glossary")):
            words = link.attrs["href"].partition("#")[2]
            term = term_for(unquote(words) or " ".join(it.content for it in link.children))
            path = next((path for path in order if term.name in course()[path].front.defines), None)
            assert path, f"No lesson defines “{term.name}”."
            is_announced = any(it.attrs["href"].startswith(path[1:]) for it in links)
            assert is_announced or order.index(path) <= order.index(lesson.path), term


def test_every_term_is_used():
    text = "".join(lesson_file(path).read_text("utf-8") for path in course())
    assert [
        name for name in glossary() if name not in " ".join(unquote(text).lower().split())
    ] == []


def test_questions_keep_their_numbers_and_right_answers():
    """Links and hand-ins name an answer by its question's id and its own place."""
    stored = json.loads((Path(__file__).parents[1] / "stored/questions.json").read_text("utf-8"))
    for path, questions in stored.items():
        now = {str(it.id): it for it in course()[path].every(blocks.Asked)}
        for number, (kind, right) in questions.items():
            answers = [it.right for it in getattr(now[number], "answers", [])]
            assert (type(now[number]).__name__, answers) == (kind, right), (path, number)
