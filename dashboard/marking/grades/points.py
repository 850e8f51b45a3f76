"""Scores become points and flags, for any kind of assignment. The teacher can change any mark."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import Annotated, NamedTuple

from pydantic import Field

from dashboard.caching import digest
from dashboard.errors import RefusedError
from dashboard.formats import shorten
from dashboard.marking.grades.counting import standings
from dashboard.marking.questions import Questions
from dashboard.marking.submissions.entries import Entry
from dashboard.marking.submissions.identity import Ids, Words
from dashboard.messages import Message

MAX_POINTS = 100_000
MAX_COMMENT = 2000  # characters
NUMBER = re.compile(r"\d{1,6}(?:[.,]\d{0,2})?|[.,]\d{1,2}", re.ASCII)
BLANK = {"-", "–", "−"}  # what a teacher types for no mark at all
NAMES_SHOWN = 5
IDENTICAL = "Identical to the result of {}. That can happen without copying."

GradePoints = int | float
# What the teacher has typed, by each grade's key.
Changes = Annotated[dict[Words, Words], Field(max_length=5000)]


class Score(NamedTuple):
    """What marking made of one entry."""

    is_usable: bool  # whether it is a submission to this assignment that can be marked
    share: float | None = None  # of the full points
    fingerprint: str = ""  # equal for identical work
    flags: tuple[str, ...] = ()


class Grade(Message):
    key: Words  # names this student's submission, so that a change stays with it
    name: Words
    ids: Ids
    group: Words = ""
    counts: bool
    earned: GradePoints | None
    points: GradePoints | None  # after any change by the teacher
    flags: list[Words] = Field(default=[], max_length=20)
    problem: Words = ""  # why the teacher's change cannot be used


def tidy_points(points: float) -> GradePoints:
    points = round(float(points), 2)
    return int(points) if points.is_integer() else points


def read_points(text: str) -> GradePoints | None:
    """
    >>> read_points("7,5"), read_points("10.00"), read_points(" ")
    (7.5, 10, None)
    """
    if not (text := text.strip()):
        return None
    if not NUMBER.fullmatch(text) or (points := float(text.replace(",", "."))) > MAX_POINTS:
        raise RefusedError(
            f"“{shorten(text)}” is not a number from 0 to {MAX_POINTS:,}, with 2 decimals at most."
        )
    return tidy_points(points)


def some_names(names: Sequence[str], most: int = NAMES_SHOWN, total: int = 0) -> str:
    """With a `total`, `names` need only be the first few."""
    more = (total or len(names)) - most
    return "; ".join(names[:most]) + (f"; and {more} more" if more > 0 else "")


def _changed(grade: Grade, typed: str) -> Grade:
    if not (grade.counts and typed.strip()):
        return grade
    try:
        points = None if typed.strip() in BLANK else read_points(typed)
    except RefusedError as error:
        problem = f"Points for {grade.name}: {error}"
        return grade.with_changes(points=None, problem=problem)
    return grade.with_changes(points=points)


def grade_keys(entries: Sequence[Entry], assignment: str) -> list[str]:
    """A key for each student's submission, which other rows of the list do not affect."""
    seen: Counter[bytes] = Counter()
    keys = []
    for entry in entries:
        key = digest((entry.ids or entry.name, entry.group, entry.link or assignment))
        seen[key] += 1
        keys.append(digest((key, seen[key])).hex()[:16])
    return keys


def grades_of(
    entries: Sequence[Entry],
    scores: Sequence[Score],
    full: GradePoints | None,
    changes: Mapping[str, str],
    questions: Questions,
    assignment: str = "",
) -> list[Grade]:
    """A grade for each entry. `assignment` is any text that tells it from other assignments."""
    counted = standings(entries, [score.is_usable for score in scores], questions)
    alike = defaultdict(list)
    for at, score in enumerate(scores):
        if score.fingerprint and counted[at].counts:
            alike[score.fingerprint].append(at)
    grades = []
    for at, key in enumerate(grade_keys(entries, assignment)):
        entry, score, (counts, note, is_waiting) = entries[at], scores[at], counted[at]
        same = alike[score.fingerprint]
        others = [entries[other].name for other in same[: NAMES_SHOWN + 1] if other != at]
        identical = IDENTICAL.format(some_names(others, total=len(same) - 1)) if others else ""
        flags = [note, identical, *score.flags]
        earned = None
        if counts and not is_waiting and full is not None and score.share is not None:
            earned = tidy_points(full * score.share)
        grade = Grade(
            key=key, name=entry.name, ids=entry.ids, group=entry.group, counts=counts,
            earned=earned, points=earned,
            flags=[shorten(flag, 1000) for flag in (flags if counts else [note]) if flag],
        )  # fmt: skip
        grades.append(_changed(grade, changes.get(key, "")))
    return grades
