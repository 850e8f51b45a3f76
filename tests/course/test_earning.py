"""Nobody passes a lesson by accident."""

import numpy as np
import pytest

from dashboard.catalog import course, forms, syllabus
from dashboard.course.challenges import judge
from dashboard.course.facts import trains
from dashboard.course.hand_ins import Given
from dashboard.course.judging import judge_answer
from dashboard.course.questions import needs_working
from dashboard.course.understanding import understanding
from dashboard.lesson_format.blocks import Asked, Challenge, Guess, Number, Question, Written
from dashboard.marking.lesson_ranking import papers_of
from dashboard.settings import kinds, links
from tests.support.answering import handed_in, marked_against, right_answers, solution_of

CHALLENGES = [
    pytest.param(lesson, block, id=f"{lesson.path} {block.id}")
    for lesson in syllabus()
    for block in lesson.every(Challenge)
]
SCORE = next(block for block in course()["/neuron"].every(Number) if block.id == 5)


def swept_and_played(lesson, challenge):
    """The page at stops along each slider that may be moved, and after Play."""
    start = links.read(forms()[lesson.path], f"?{challenge.set}")
    played = {"epoch": "300"} if trains(start) else {}
    yield start.with_changes(**played)
    for setting in start.form:
        if setting.key in challenge.change and isinstance(setting.kind, kinds.Number):
            for stop in np.linspace(setting.kind.low, setting.kind.high, 5):
                yield start.with_changes(
                    **{setting.key: f"{setting.kind.nearest(stop):g}"} | played
                )


@pytest.mark.parametrize(("lesson", "challenge"), CHALLENGES)
def test_no_sweep_or_play_earns_a_challenge_even_with_check_pressed_at_every_stop(
    lesson, challenge
):
    verdicts = [
        judge(challenge, values, None, False) for values in swept_and_played(lesson, challenge)
    ]
    met = [verdict.answer for verdict in verdicts if verdict.met]
    if challenge.reason:  # or a finer sweep might have found this
        met.append(solution_of(lesson, challenge))
    best = {challenge.id: met[-1] if met else ""}
    answers = {id: Given(first=text, last=text) for id, text in best.items()}
    assert understanding(lesson, answers).right == 0
    (paper,) = papers_of(marked_against(lesson.path, handed_in(lesson, best)), lesson)
    assert paper.grade.points == 0


@pytest.mark.parametrize("lesson", syllabus(), ids=lambda lesson: lesson.path)
def test_a_lesson_is_understood_only_with_every_right_answer_on_its_core_path(lesson):
    core = [part for part in lesson.core_parts() if isinstance(part, Asked)]
    needed = {block.id: block for block in core if not isinstance(block, Guess)}
    right = {id: text for id, text in right_answers(lesson).items() if id in needed}
    answers = {id: Given(first=text, last=text) for id, text in right.items()}
    assert understanding(lesson, answers).is_complete
    (paper,) = papers_of(marked_against(lesson.path, handed_in(lesson, right)), lesson)
    earned = {
        block.id: each.points
        for block, each in zip(lesson.every(Asked), paper.outcomes, strict=True)
    }
    unread = {block.id: None for block in lesson.every(Written) if block.points}
    assert earned == {block.id: block.points for block in lesson.every(Asked)} | unread
    assert paper.grade.points == (None if unread else sum(earned.values()))

    counted = {id: block for id, block in needed.items() if id not in unread}
    assert understanding(lesson, {id: answers[id] for id in counted}).is_complete
    for id, block in counted.items():
        wrong = {Challenge: "", Written: "abc", Number: "abc"}.get(type(block))
        if isinstance(block, Question):
            wrong = "2" if right[id] == "1" else "1"
        found = understanding(lesson, answers | {id: Given(first=right[id], last=wrong)})
        assert (found.total - found.right, len(found.steps_to_redo)) == (1, 1)


@pytest.mark.parametrize(
    ("tries", "is_worked"),
    [
        (["7"], False),
        (["7", "abc"], False),
        (["7", "8"], True),
        (["7", "8", "2"], False),
        (["7", "8", "2 (set 2)"], False),
        (["7", "8", "2 (set 2)", "9 (set 2)"], True),
    ],
)
def test_the_working_comes_after_two_misses_at_the_same_numbers(tries, is_worked):
    assert needs_working(SCORE, tries) == is_worked


def test_an_answer_is_judged_by_the_numbers_that_it_was_for():
    texts = ["2", "2 (set 2)", "3 (set 2)", "1 (set 3)", "1 (set 4)"]
    assert [judge_answer(SCORE, text).is_right for text in texts] == [True, False, True, True, None]


@pytest.mark.parametrize("text", ["–172", "−172 cm", "－１７２", "-172CM", "-١٧٢", "-344/2 cm"])
def test_a_number_is_taken_with_any_dash_any_digits_and_its_unit(text):
    assert judge_answer(Number(ask="How far?", answer=-172, unit="cm"), text).is_right
