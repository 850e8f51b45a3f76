"""A gradebook's students, and the columns that could take their grades.

Moodle's grading worksheet is in the site's language, so it is known by its shape: participants in
the first column, and the grades just before a column that repeats the maximum. Canvas ends each
assignment's heading with its number, and has the maxima in a row of their own.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from dashboard.marking.grades.csv_file import CsvFile
from dashboard.marking.submissions import headings
from dashboard.marking.submissions.identity import (
    CANVAS,
    MOODLE,
    NUMBER,
    Ids,
    id_columns,
    id_in,
    is_anonymous,
    repeated_number,
)
from dashboard.marking.submissions.list_cells import plain_cell
from dashboard.playback.messages import RefusedError
from dashboard.settings.kinds import shorten

MAX_STUDENTS, MAX_COLUMNS = 5000, 1000
CANVAS_ASSIGNMENT = re.compile(r".*\(\d+\)", re.DOTALL)
GRADE_HEADING = re.compile(
    r"grade|mark|points|score|note|bewertung|calificación|nota|valutazione|cijfer|betyg|karakter"
    r"|ocena|arvosana|známka|оценка|評点|成绩|성적"
)
NO_STUDENTS = (
    "This file is not a gradebook: it has no header above a column of names or ids. "
    "Give Moodle's grading worksheet, or the CSV that Canvas's gradebook exports."
)
NO_COLUMN = "This gradebook has no column for the grades. Make the assignment, and export it again."


class Student(NamedTuple):
    row: int  # in the file
    name: str
    ids: Ids


class GradeColumn(NamedTuple):
    at: int
    heading: str
    maximum: str  # as the file has it, if it does


class Gradebook(NamedTuple):
    file: CsvFile
    kind: str  # in words
    header: list[str]
    students: list[Student]
    columns: list[GradeColumn]  # that could take the grades
    is_clear: bool  # whether the grades can only be meant for the first of them

    def cell(self, student: Student, at: int) -> str:
        return "".join(self.file.rows[student.row][at : at + 1])

    def column(self, wanted: str) -> GradeColumn | None:
        """By its heading, with or without Canvas's number, or by its number from 1."""
        if not (wanted := wanted.strip().casefold()):
            return self.columns[0] if self.is_clear else None
        found = [
            it
            for it in self.columns
            if wanted in {it.heading.casefold(), it.heading.casefold().rpartition(" (")[0]}
        ] or [it for it in self.columns if wanted == str(it.at + 1)]
        if len(found) != 1:
            raise RefusedError(f"“{shorten(wanted)}” does not name one of: {self.choices}.")
        return found[0]

    @property
    def choices(self) -> str:
        return shorten("; ".join(f"{it.at + 1} {it.heading}" for it in self.columns), 2000)


def _holds_grades(texts: Sequence[str]) -> bool:
    return all(text in {"", "-"} or NUMBER.fullmatch(text) for text in texts)


def _grade_columns(
    header: list[str], columns: list[list[str]], taken: set[int], is_moodle: bool
) -> tuple[list[GradeColumn], bool]:
    maxima = [*(repeated_number(column) if is_moodle else "" for column in columns[1:]), ""]
    found = [
        GradeColumn(at, heading, maxima[at])
        for at, heading in enumerate(header)
        if at not in taken and heading and _holds_grades(columns[at])
    ]
    headed = [it for it in found if GRADE_HEADING.fullmatch(it.heading.casefold())]
    likely = headed or [it for it in found if it.maximum]
    return likely + [it for it in found if it not in likely], len(likely) == 1


def _canvas_columns(header: list[str], others: Sequence[list[str]]) -> list[GradeColumn]:
    """`others` are the rows that are no student's."""
    return [
        GradeColumn(at, it, next((row[at] for row in others if NUMBER.fullmatch(row[at])), ""))
        for at, it in enumerate(header)
        if CANVAS_ASSIGNMENT.fullmatch(it)
    ]


def _table(file: CsvFile) -> tuple[list[str], dict[int, list[str]]]:
    """The header, and the filled rows under it, at its length. A title may come before it."""
    filled = [sum(map(bool, row)) for row in file.rows]
    widest = max(filled[:20], default=0)
    if widest < 2:
        raise RefusedError(NO_STUDENTS)
    start = next(at for at, count in enumerate(filled) if count > max(1, widest / 2))
    header = [shorten(" ".join(text.split()), 200) for text in file.rows[start]]
    places = [at for at in range(start + 1, len(filled)) if filled[at]]
    if len(places) > MAX_STUDENTS or len(header) > MAX_COLUMNS:
        raise RefusedError(
            f"A gradebook can have {MAX_STUDENTS:,} rows and {MAX_COLUMNS:,} columns."
        )
    return header, {at: (file.rows[at] + [""] * len(header))[: len(header)] for at in places}


def read_gradebook(content: bytes) -> Gradebook:
    file = CsvFile(content)
    header, body = _table(file)
    lower = [heading.casefold() for heading in header]
    is_canvas = "id" in lower and (
        "sis login id" in lower or any(map(CANVAS_ASSIGNMENT.fullmatch, header))
    )
    canvas_id = lower.index("id") if is_canvas else 0
    rows = {at: row for at, row in body.items() if row[canvas_id] or not is_canvas}
    columns = [[row[at][:200] for row in rows.values()] for at in range(len(header))]
    cells = [plain_cell(heading) for heading in header]
    names = headings.named_columns(cells) or [*range(min(canvas_id, 2))]
    ids = id_columns(header, columns, names)
    if not (rows and (names or ids)):
        raise RefusedError(NO_STUDENTS)
    if is_canvas:
        kind, ids = "Canvas's gradebook", ids | {canvas_id: CANVAS}
        found = _canvas_columns(header, [row for at, row in body.items() if at not in rows])
        is_clear = len(found) == 1
    else:
        is_moodle = MOODLE in ids.values()
        kind = "Moodle's grading worksheet" if is_moodle else "A gradebook"
        if ids.get(0) == MOODLE and not names and not is_anonymous(columns, ids):
            names = [1]
        found, is_clear = _grade_columns(header, columns, {*names, *ids}, is_moodle)
    if not found:
        raise RefusedError(NO_COLUMN)
    students = [
        Student(
            at,
            plain_cell(" ".join(row[it][:200] for it in names or [*ids][:1])).text,
            {kind: text for it, kind in ids.items() if (text := id_in(row[it][:200], kind))},
        )
        for at, row in rows.items()
    ]
    return Gradebook(file, kind, header, students, found, is_clear)
