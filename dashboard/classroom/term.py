"""A whole term: students by activities, and the questions that the class found hardest.

pandas adds 35 MB to a worker, so this module is imported only when that view is opened.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import pandas as pd

from dashboard.classroom.marks import TOTAL, Marks
from dashboard.classroom.texts import folded
from dashboard.lesson_format.blocks import Asked, Guess
from dashboard.lesson_format.rendering import plain_text
from dashboard.marking.grades.points import tidy_points
from dashboard.messages import Json

HARDEST = 10
FEWEST_ANSWERS = 3  # for a question to be called hard, unless the class is smaller


class StudentTerm(NamedTuple):
    id: int
    name: str
    points: list[float | None]  # for each activity
    total: float
    out_of: float  # of the activities for which they have points, or are missing
    missing: list[bool]  # for each activity


class HardQuestion(NamedTuple):
    activity: str
    number: int
    ask: str
    answered: int
    right_first: float  # as shares of those who answered
    right_last: float


class Term(NamedTuple):
    students: list[StudentTerm]
    means: list[float | None]  # for each activity, of those who have points or are missing
    hardest: list[HardQuestion]

    def csv_rows(self, every: Sequence[Marks]) -> list[Json]:
        headings = [
            f"{n}. {each.activity.title} (of {each.full})" for n, each in enumerate(every, 1)
        ]
        return [
            {"name": student.name}
            | {
                heading: None if points is None else tidy_points(points)
                for heading, points in zip(headings, student.points, strict=True)
            }
            | {"total": tidy_points(student.total), "out_of": tidy_points(student.out_of)}
            for student in self.students
        ]


def _with_none(numbers: "pd.Series[float]") -> list[float | None]:
    return [None if pd.isna(number) else number for number in numbers.tolist()]


def _answers(every: Sequence[Marks]) -> Iterator[tuple[int, int, bool, bool]]:
    """A guess is meant to be missed, so it is left out."""
    for at, marks in enumerate(every):
        blocks = marks.lesson.every(Asked) if marks.lesson else []
        counted = [place for place, block in enumerate(blocks) if not isinstance(block, Guess)]
        for paper in marks.papers:
            for place in counted if paper.outcomes else ():
                outcome = paper.outcomes[place]
                if outcome.last_right is not None:
                    yield at, place, bool(outcome.first_right), outcome.last_right


def _hardest(every: Sequence[Marks]) -> list[HardQuestion]:
    answers = pd.DataFrame(_answers(every), columns=["activity", "place", "first", "last"])
    questions = answers.groupby(["activity", "place"], as_index=False).agg(
        answered=("first", "size"), first=("first", "mean"), last=("last", "mean")
    )
    is_common = questions["answered"] >= min(FEWEST_ANSWERS, questions["answered"].max())
    missed = questions[is_common & (questions["first"] < 1)].sort_values(["first", "last"])
    found = []
    for at, place, *counts in missed.head(HARDEST).itertuples(index=False):
        lesson = every[at].lesson
        assert lesson
        ask = plain_text(lesson.every(Asked)[place].ask)
        found.append(HardQuestion(every[at].activity.title, place + 1, ask, *counts))
    return found


def _missing(marks: Marks) -> dict[int, bool]:
    """By student. Once an activity is over, having no work for it must not raise their share."""
    is_over = marks.is_over
    return {
        paper.student.id: is_over and not (paper.work.received or paper.typed(TOTAL))
        for paper in marks.papers
    }


def term_of(every: Sequence[Marks]) -> Term:
    """`every` has the marks for each activity, and there is at least one."""
    names = {paper.student.id: paper.student.name for paper in every[0].papers}
    columns = [{paper.student.id: paper.grade.points for paper in marks.papers} for marks in every]
    points = pd.DataFrame(dict(enumerate(columns)), index=list(names), dtype=float)
    totals = points.sum(axis="columns").tolist()
    missing = pd.DataFrame(dict(enumerate(map(_missing, every))), index=list(names), dtype=bool)
    out_of = (
        (points.notna() | missing).mul([marks.full for marks in every]).sum(axis="columns").tolist()
    )
    rows = points.astype(object).where(points.notna(), None).to_numpy().tolist()
    students = list(
        map(StudentTerm, names, names.values(), rows, totals, out_of, missing.to_numpy().tolist())
    )
    students.sort(key=lambda student: folded(student.name))
    return Term(students, _with_none(points.mask(missing, 0).mean()), _hardest(every))
