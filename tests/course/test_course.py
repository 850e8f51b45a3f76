"""What every lesson of the course has."""

import json
import re
from pathlib import Path
from statistics import mean
from urllib.parse import unquote

import pytest

from dashboard.catalog import course, lesson_file, syllabus
from dashboard.lesson_format import blocks
from dashboard.lesson_format.glossary import glossary
from tests.support.reading import core_steps, terms_in, words_in

each_lesson = pytest.mark.parametrize("lesson", syllabus(), ids=lambda lesson: lesson.path)

SUM = r"[\d.()−+×÷ ]*\d\)* [−+×÷] [\d.()−+×÷ ]+"
WORKING = re.compile(rf"(?:^|(?<=[.:,] )|(?<=[a-z] ))({SUM}) = (−?\d+(?:\.\d+)?)(?![\d%]| [−+×÷])")


def on_core_path(lesson, kind):
    return [part for part in lesson.core_parts() if isinstance(part, kind)]


@each_lesson
def test_a_lesson_asks_predicts_challenges_and_recaps(lesson):
    front = lesson.front
    assert (front.question[-1], front.aim[-1], front.minutes > 0) == ("?", ".", True)
    assert all(step.do and step.expect for step in lesson.steps)
    assert on_core_path(lesson, blocks.Guess)
    assert on_core_path(lesson, blocks.Challenge)
    assert [len(recap.lines) for recap in on_core_path(lesson, blocks.Recap)] == [3]
    assert len(on_core_path(lesson, blocks.Try)) <= 5
    *marked_by_teacher, own_words = on_core_path(lesson, blocks.Written)
    assert own_words.model
    assert all(it.points and it.key for it in marked_by_teacher)
    assert lesson.steps[lesson.core_length - 1].title == "In your own words"
    for question in lesson.every(blocks.Question):
        assert all(answer.why for answer in question.answers)
        assert sum(answer.right for answer in question.answers) == 1
    assert len({it.id for it in lesson.every(blocks.Asked)}) == len(lesson.every(blocks.Asked))


@each_lesson
def test_a_core_path_is_short_and_only_it_has_points(lesson):
    counts = [len(words_in(parts)) for _, parts in core_steps(lesson)]
    assert 7 <= len(counts) <= 9
    assert max(counts) <= 70
    assert mean(counts) <= 60
    core = on_core_path(lesson, blocks.Asked)
    assert [it.id for it in lesson.every(blocks.Asked) if it.points and it not in core] == []


def test_a_core_path_has_few_new_terms_and_none_that_a_later_lesson_explains():
    known, crowded = set(), {}
    for lesson in syllabus():
        new = terms_in(lesson.core_parts()) - known
        known |= new
        earlier = syllabus()[: syllabus().index(lesson) + 1]
        assert new <= {name for each in earlier for name in each.front.defines}, lesson.path
        if len(new) > 6:
            crowded[lesson.path] = new
    assert crowded == {}


@each_lesson
def test_a_miss_gets_a_hint_then_the_working_then_new_numbers(lesson):
    assert on_core_path(lesson, blocks.Number)
    for block in lesson.every(blocks.Number):
        assert block.hint
        answers = [block.answer, *(again.answer for again in block.again)]
        assert len(set(answers)) == len(answers) > 1, block.ask
    assert all(it.hint and it.working for it in on_core_path(lesson, blocks.Challenge))


@each_lesson
def test_the_sums_in_a_typed_questions_working_are_right(lesson):
    found = [
        (sum_, result)
        for block in lesson.every(blocks.Number)
        for each in (block, *block.again)
        for sum_, result in WORKING.findall(each.why)
    ]
    assert found
    signs = str.maketrans("−×÷", "-*/")
    for sum_, result in found:
        places = len(result.partition(".")[2])
        worked_out = eval(sum_.translate(signs))
        assert worked_out == pytest.approx(float(result.translate(signs)), abs=0.51 / 10**places)


def test_every_term_is_used():
    text = "".join(lesson_file(path).read_text("utf-8") for path in course())
    assert [
        name for name in glossary() if name not in " ".join(unquote(text).lower().split())
    ] == []


@pytest.mark.parametrize("file", ["questions.json", "questions-2.json", "questions-world.json"])
def test_questions_keep_their_numbers_and_right_answers(file):
    """Links and hand-ins name an answer by its question's id and its own place."""
    stored = json.loads((Path(__file__).parents[1] / "stored" / file).read_text("utf-8"))
    for path, questions in stored.items():
        now = {str(it.id): it for it in course()[path].every(blocks.Asked)}
        for number, (kind, right) in questions.items():
            answers = [it.right for it in getattr(now[number], "answers", [])]
            assert (type(now[number]).__name__, answers) == (kind, right), (path, number)


@each_lesson
def test_no_instruction_names_a_colour_that_the_dark_theme_changes(lesson):
    assert [step.do for step in lesson.steps if re.search("black|white|dark", step.do)] == []
