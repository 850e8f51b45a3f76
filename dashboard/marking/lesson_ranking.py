"""A class's answers to a lesson or worksheet: scored, and summed up question by question."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Literal, NamedTuple

from dashboard.caching import digest
from dashboard.course.hand_ins import Given, HandIn
from dashboard.course.judging import is_right, not_numbers, typed_number
from dashboard.errors import RefusedError
from dashboard.formats import counted, figure, shorten
from dashboard.lesson_format.answer_key import is_keyed, name_of
from dashboard.lesson_format.blocks import Asked, Challenge, Number, Written
from dashboard.lesson_format.lesson import Lesson
from dashboard.marking.grades.points import (
    Grade,
    GradePoints,
    Score,
    grade_keys,
    grades_of,
    read_points,
    tidy_points,
)
from dashboard.marking.grades.table import CHANGED, marks_table
from dashboard.marking.lesson_marks import answer_in_words, work_for
from dashboard.marking.questions import Questions
from dashboard.marking.ranking import Marked, mark_of, score_for_error
from dashboard.marking.submissions.identity import name_words
from dashboard.messages import Json
from dashboard.server.work_queue import WORK_QUEUE
from dashboard.settings.kinds import UnusableError

Attempt = Literal["first", "last"]

UNREAD = "You have {} to mark."
NOT_MET = "Challenge {} was claimed, but is not met when it is worked out again."
NOT_A_NUMBER = "Answer {}, “{}”, is not a number, so it has no points. Check it."
NOT_SOLVED = "tried, and not solved"
NO_REASON = "goal met, but its question is not right"
OTHER_NAME = "The name in the link is “{}”."


class Outcome(NamedTuple):
    """One student's answer to one question."""

    first: str = ""
    last: str = ""
    first_right: bool | None = None  # None where there is no answer, or no key
    last_right: bool | None = None
    points: float | None = 0  # None until the teacher has given them
    problem: str = ""  # with what the teacher typed


class Paper(NamedTuple):
    row: Json  # for the CSV
    grade: Grade
    outcomes: list[Outcome]  # none if it could not be marked


class Summary(NamedTuple):
    block: Asked
    answered: int
    right_first: int
    right_last: int
    commonest_wrong: tuple[str, int] | None  # among the first answers, and how many gave it


def written_key(grade: str, block: Asked) -> str:
    """Where the teacher's points for one written answer are kept."""
    return f"{grade}:{block.id}"


def is_marked_by_hand(block: Asked) -> bool:
    return not (isinstance(block, Challenge) or is_keyed(block))


def total_points(lesson: Lesson) -> float:
    return sum(block.points for block in lesson.every(Asked))


def _given_points(block: Asked, typed: str) -> tuple[float | None, str]:
    try:
        points = read_points(typed)
    except RefusedError as error:
        return None, str(error)
    if points is not None and points > block.points:
        return None, f"It is out of {figure(block.points)}, so {typed} is too many."
    return points if block.points else 0, ""


def outcome_of(
    block: Asked, given: Given | None, is_met: bool, attempt: Attempt = "last", typed: str = ""
) -> Outcome:
    """`is_met` is for a challenge, and `typed` is the teacher's points for a written answer."""
    if not given:
        return Outcome()
    texts = [answer_in_words(block, text) for text in (given.first, given.last)]
    if is_marked_by_hand(block):
        return Outcome(texts[0], texts[1], None, None, *_given_points(block, typed))
    if isinstance(block, Challenge):
        first, last = is_met and given.first == given.last, is_met
        texts[0] = texts[0] if first else NOT_SOLVED
        texts[1] = texts[1] if given.last else NOT_SOLVED
    else:
        first, last = (bool(is_right(block, text)) for text in (given.first, given.last))
    earned = block.points * (first if attempt == "first" else last)
    return Outcome(texts[0], texts[1], first, last, earned)


def _with_reason(challenge: Outcome, reason: Outcome, attempt: Attempt) -> Outcome:
    """A goal can be met by luck. So it earns its points only with a right reason."""
    if not challenge.last_right:
        return challenge
    if challenge.first_right and reason.first_right is not True:
        challenge = challenge._replace(first=NO_REASON, first_right=False)
    if reason.last_right is not True:
        challenge = challenge._replace(last=NO_REASON, last_right=False)
    counts = challenge.first_right if attempt == "first" else challenge.last_right
    return challenge if counts else challenge._replace(points=0)


def _outcomes(
    lesson: Lesson,
    work: HandIn,
    met: Mapping[int, bool],
    attempt: Attempt,
    typed: Mapping[int, str],
) -> list[Outcome]:
    found = {
        block.id: outcome_of(
            block, work.answers.get(block.id), met.get(block.id, False), attempt, typed[block.id]
        )
        for block in lesson.every(Asked)
    }
    for block in lesson.every(Challenge):
        if block.reason:
            found[block.id] = _with_reason(found[block.id], found[block.reason], attempt)
    return list(found.values())


def _score(row: Marked, work: HandIn, lesson: Lesson, outcomes: Sequence[Outcome]) -> Score:
    """Right answers are always alike, so only the same words, or the same link, are flagged."""
    blocks = lesson.every(Asked)
    unread = sum(outcome.points is None for outcome in outcomes)
    flags = [UNREAD.format(counted(unread, "written answer"))] if unread else []
    met = row.mark.met if row.mark else {}
    flags += [
        NOT_MET.format(at) for at, block in enumerate(blocks, 1) if met.get(block.id) is False
    ]
    flags += [
        NOT_A_NUMBER.format(at, shorten(text)) for at, text in not_numbers(lesson, work.answers)
    ]
    theirs, listed = name_words(work.name), "".join(name_words(row.name))
    flags += [OTHER_NAME.format(work.name)] if not any(word in listed for word in theirs) else []
    written = [
        outcome.last
        for outcome, block in zip(outcomes, blocks, strict=True)
        if isinstance(block, Written)
    ]
    own = written if len("".join(written)) > 40 else work.model_dump_json()
    earned, total = sum(outcome.points or 0 for outcome in outcomes), total_points(lesson)
    return Score(
        True, None if unread or not total else earned / total, digest(own).hex(), (*flags[:15],)
    )


def _columns(lesson: Lesson, outcomes: Sequence[Outcome], error: str | None) -> Json:
    score = tidy_points(sum(outcome.points or 0 for outcome in outcomes)) if outcomes else None
    found: Json = {"score": score, "out_of": tidy_points(total_points(lesson)), "error": error}
    for number, outcome in enumerate(
        outcomes or [Outcome(points=None)] * len(lesson.every(Asked)), 1
    ):
        points = None if outcome.points is None else tidy_points(outcome.points)
        name = f"q{number}"
        found |= {name: outcome.last, f"{name}_first": outcome.first, f"{name}_points": points}
    return found


def papers_of(
    rows: Sequence[Marked],
    lesson: Lesson,
    full: GradePoints | None = None,
    changes: Mapping[str, str] | None = None,
    attempt: Attempt = "last",
    questions: Questions | None = None,
) -> list[Paper]:
    """In the list's order. Without `full`, the points are the questions' own."""
    changes, blocks, name = changes or {}, lesson.every(Asked), name_of(lesson)
    in_edition = cache(lesson.in_edition)  # every edition has the same total
    scores, columns, all_outcomes = [], [], []
    for row, key in zip(rows, grade_keys(rows, name), strict=True):
        mark = mark_of(row)
        outcomes: list[Outcome] = []
        if mark.error:
            scores.append(score_for_error(row, mark.error))
        else:
            work = row.work or work_for(row.link, lesson)
            typed = {block.id: changes.get(written_key(key, block), "") for block in blocks}
            outcomes = _outcomes(in_edition(work.edition), work, mark.met, attempt, typed)
            scores.append(_score(row, work, lesson, outcomes))
        columns.append(_columns(lesson, outcomes, mark.error or None))
        all_outcomes.append(outcomes)
        WORK_QUEUE.give_way()
    full = total_points(lesson) if full is None else full
    grades = grades_of(rows, scores, full, changes, questions or Questions(), name)
    return list(map(Paper, marks_table(rows, grades, columns), grades, all_outcomes))


def as_one_answer(block: Asked, text: str) -> str:
    """0.5, 0,5 and 1/2 are the same answer."""
    try:
        return figure(typed_number(text, block.unit), 6) if isinstance(block, Number) else text
    except UnusableError:
        return text


def summaries(lesson: Lesson, papers: Sequence[Paper]) -> list[Summary]:
    """Of the submissions that count."""
    counting = [paper.outcomes for paper in papers if paper.grade.counts and paper.outcomes]
    found = []
    for at, block in enumerate(lesson.every(Asked)):
        given = [outcomes[at] for outcomes in counting if outcomes[at].last]
        wrong = Counter(
            as_one_answer(block, outcome.first) for outcome in given if outcome.first_right is False
        )
        first = sum(bool(outcome.first_right) for outcome in given)
        last = sum(bool(outcome.last_right) for outcome in given)
        commonest = None if isinstance(block, Challenge) else next(iter(wrong.most_common(1)), None)
        found.append(Summary(block, len(given), first, last, commonest))
    return found


def paper_in_words(paper: Paper) -> dict[str, str]:
    row = paper.row
    score = "–" if row["score"] is None else f"{figure(row['score'])} of {figure(row['out_of'])}"
    return {
        "Name": row["name"],
        "Points": "–" if row["points"] is None else str(row["points"]),
        "Score": score,
        "Notes": " ".join(
            filter(None, [row["error"], *(flag for flag in row["flags"] if flag != CHANGED)])
        ),
    }
