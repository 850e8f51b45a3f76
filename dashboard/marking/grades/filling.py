"""A gradebook with its grades filled in, and an account of what was done."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from dashboard.marking.grades.gradebook import Gradebook, GradeColumn, read_gradebook
from dashboard.marking.grades.matching import Match, matches
from dashboard.marking.grades.points import Grade, Points, some_names
from dashboard.marking.submissions.identity import NUMBER
from dashboard.playback.messages import RefusedError
from dashboard.tables.cells import MAX_BYTES
from dashboard.tables.isolation import read_isolated

NAMES_SHOWN = 50
EXCUSED = "EX"  # in Canvas


class Filled(NamedTuple):
    """Without a `column`, the teacher has to choose one, and there is no `content`."""

    kind: str
    columns: list[GradeColumn]
    choices: str
    column: GradeColumn | None = None
    content: bytes = b""
    summary: str = ""
    warnings: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()

    @property
    def maximum(self) -> str:
        """As one would type it, or "" if the gradebook does not say."""
        number = _number(self.column.maximum) if self.column else None
        return f"{round(number, 2):g}" if number and number > 0 else ""


def _number(text: str) -> float | None:
    return float(text.replace(",", ".")) if NUMBER.fullmatch(text) else None


def _listed(title: str, names: Sequence[str]) -> list[str]:
    return [f"{title}: {some_names(names, NAMES_SHOWN)}."] if names else []


def _warnings(found: Sequence[Match], column: GradeColumn, full: Points | None) -> list[str]:
    lines = [f"Not matched: {it.grade.name}, as {it.why_not}." for it in found if it.why_not]
    if not (maximum := _number(column.maximum)):
        return lines
    if full is not None and full != maximum:
        lines.append(f"The full points are {full}, but the gradebook's maximum is {maximum:g}.")
    above = [it.grade.name for it in found if (it.grade.points or 0) > max(maximum, full or 0)]
    return lines + _listed("Above the maximum", above)


def _filled(
    book: Gradebook, column: GradeColumn, grades: Sequence[Grade], full: Points | None
) -> Filled:
    found = matches([grade for grade in grades if grade.counts], book.students)
    matched = {it.student: it for it in found if it.student is not None}
    numbers = [column.maximum, *(book.cell(student, column.at) for student in book.students)]
    mark = "," if any("," in text for text in numbers if NUMBER.fullmatch(text)) else "."
    cells, left, by_name, replaced, excused = {}, [], [], [], []
    for at, student in enumerate(book.students):
        old, match = book.cell(student, column.at), matched.get(at)
        if not match or match.grade.points is None:
            left.append(student.name)
        elif old.upper() == EXCUSED:
            excused.append(student.name)
        else:
            new = str(match.grade.points).replace(".", mark)
            is_same = _number(old) == match.grade.points
            cells[student.row, column.at] = old if is_same else new
            by_name += [student.name] * (not match.by_id)
            replaced += [f"{student.name} ({old} to {new})"] * (old not in "-" and not is_same)
    summary = (
        f"{book.kind}: {len(cells)} of {len(book.students)} grades filled in, "
        f"in “{column.heading}”. {len(cells) - len(by_name)} matched by id."
    )
    warnings = [*_warnings(found, column, full), *_listed("Earlier grades replaced", replaced)]
    notes = [
        *_listed("Matched by the whole name", by_name),
        *_listed("Left as they were, with no points to give", left),
        *_listed("Left excused", excused),
    ]
    content = book.file.with_cells(cells)
    return Filled(
        book.kind, book.columns, book.choices, column, content, summary, (*warnings,), (*notes,)
    )


def _fill(grades: Sequence[Grade], full: Points | None, wanted: str, content: bytes) -> Filled:
    book = read_gradebook(content)
    if column := book.column(wanted):
        return _filled(book, column, grades, full)
    return Filled(book.kind, book.columns, book.choices)


def fill_gradebook(
    content: bytes, grades: Sequence[Grade], full: Points | None = None, column: str = ""
) -> Filled:
    """It is read in the isolated process, so call this outside the work queue."""
    if len(content) > MAX_BYTES:
        raise RefusedError("This gradebook is larger than the limit of 5 MB.")
    return read_isolated(partial(_fill, grades, full, column), content)
