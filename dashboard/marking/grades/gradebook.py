"""A gradebook's students, and the columns that could take their grades.

Canvas's is as lib/gradebook_exporter.rb writes it: the columns that identify students, then one
for each assignment, headed with its number. The maxima are in a row that has no student's id.
"""

import re
from collections import Counter
from collections.abc import Sequence
from statistics import mode
from typing import NamedTuple

from dashboard.errors import RefusedError
from dashboard.formats import shorten
from dashboard.marking.grades.csv_file import CsvFile
from dashboard.marking.submissions import headings, moodle
from dashboard.marking.submissions.identity import CANVAS, MOODLE, Ids, id_columns, id_in
from dashboard.marking.submissions.list_cells import plain_cell
from dashboard.tables.cells import MAX_BYTES

MAX_STUDENTS, MAX_COLUMNS = 5000, 1000
CANVAS_ASSIGNMENT = re.compile(r".*\(\d+\)")
CANVAS_NAMES = {"student", "lastname", "firstname"}
CANVAS_IDENTITY = {"id", "sis user id", "sis login id", "integration id", "root account", "section"}
NUMBER = re.compile(r"-?\d{1,9}(?:[.,]\d{1,9})?", re.ASCII)
THOUSANDS = re.compile(r"[ ,.'’\xa0\u202f](?=\d{3}\b)")  # Canvas has two decimals at most
DRAFT = re.compile(r"[(（].*[)）]$")  # the one status with brackets: "Draft (not submitted)"
NO_GRADEBOOK = (
    "This file is not a gradebook with students and a column for their grades. Give Moodle's "
    "grading worksheet, or the CSV that Canvas's gradebook exports once the assignment is made."
)


class Student(NamedTuple):
    row: int  # in the file
    name: str
    ids: Ids
    groups: Sequence[str] = ()  # its section, or the cells among which Moodle has its group
    is_locked: bool = False
    doubt: str = ""  # a cell that may mean that the row should get no grade


class GradeColumn(NamedTuple):
    at: int
    heading: str
    maximum: str = ""  # as the file has it; a scale has a word on each line


class Gradebook(NamedTuple):
    file: CsvFile
    kind: str  # in words
    students: list[Student]
    columns: list[GradeColumn]  # that could take the grades
    identity: list[int] | None = None  # if given, the only other columns to give back
    worksheet: moodle.Worksheet | None = None

    def cell(self, student: Student, at: int) -> str:
        return "".join(self.file.rows[student.row][at : at + 1])


def number_in(text: str) -> float | None:
    return float(text.replace(",", ".")) if NUMBER.fullmatch(text) else None


def _students(
    rows: dict[int, list[str]], names: Sequence[int], ids: dict[int, str], groups: Sequence[int]
) -> list[Student]:
    return [
        Student(
            number,
            plain_cell(" ".join(row[at][:100] for at in names)).text,
            {kind: text for at, kind in ids.items() if (text := id_in(row[at], kind))},
            [row[at][:200] for at in groups if row[at]],
        )
        for number, row in rows.items()
    ]


def _moodle_students(
    rows: dict[int, list[str]], sheet: moodle.Worksheet, ids: dict[int, str]
) -> list[Student]:
    """In other languages than English, a draft or a locked grade can only be suspected."""
    about = [at for at in range(sheet.grade) if at not in {sheet.identifier, sheet.name, *ids}]
    groups = [*filter(None, [sheet.group])] if sheet.is_english else about[-2:]
    states = [*filter(None, [sheet.status])] if sheet.is_english else about
    can_change = {at: row[sheet.can_change] if sheet.can_change else "" for at, row in rows.items()}
    counts = Counter(can_change.values())
    students = []
    for student in _students(rows, [sheet.name], ids | {sheet.identifier: MOODLE}, groups):
        word = can_change[student.row][:100]
        texts = [rows[student.row][at][:100].partition(" - ")[0] for at in states]
        doubts = [text for text in texts if DRAFT.search(text)]
        doubts += [word] if not sheet.is_english and 2 * counts[word] <= len(rows) else []
        students.append(
            student._replace(is_locked=word.casefold() == "no", doubt=", ".join(doubts))
        )
    return students


def check_gradebook_size(content: bytes) -> None:
    if len(content) > MAX_BYTES:
        raise RefusedError("This gradebook is larger than the limit of 5 MB.")


def read_gradebook(content: bytes) -> Gradebook:
    file = CsvFile(content)
    filled = {at: sum(map(bool, row)) for at, row in enumerate(file.rows) if any(row)}
    widest = max([*filled.values()][:20], default=0)
    start = next((at for at, count in filled.items() if 2 * count > widest), 0)  # under any title
    header = [shorten(" ".join(text.split()), 200) for text in file.rows[start]]
    if len(filled) > MAX_STUDENTS or len(header) > MAX_COLUMNS:
        raise RefusedError(
            f"A gradebook can have {MAX_STUDENTS:,} rows and {MAX_COLUMNS:,} columns."
        )
    body = {at: (file.rows[at] + [""] * len(header))[: len(header)] for at in filled if at > start}
    lower = [heading.casefold() for heading in header]
    is_canvas = "id" in lower and any(map(CANVAS_ASSIGNMENT.fullmatch, header))
    rows = {at: row for at, row in body.items() if not is_canvas or row[lower.index("id")]}
    if not rows:
        raise RefusedError(NO_GRADEBOOK)
    columns = [[row[at][:1000] for row in rows.values()] for at in range(len(header))]
    ids = id_columns(header, columns)
    if sheet := moodle.worksheet(header, columns):
        rows = {
            at: row
            for at, row in rows.items()
            if moodle.PARTICIPANT.fullmatch(row[sheet.identifier])
        }
        students = _moodle_students(rows, sheet, ids)
        column = GradeColumn(sheet.grade, header[sheet.grade], mode(columns[sheet.maximum]))
        return Gradebook(file, "Moodle's grading worksheet", students, [column], worksheet=sheet)
    if is_canvas:
        names = [at for at, heading in enumerate(lower) if heading in CANVAS_NAMES]
        identity = [at for at, heading in enumerate(lower) if heading in CANVAS_IDENTITY]
        sections = [at for at in identity if lower[at] == "section"]
        others = [row for at, row in body.items() if at not in rows]
        others = [[THOUSANDS.sub("", text) for text in row] for row in others]
        found = [
            GradeColumn(at, heading, next((row[at] for row in others if number_in(row[at])), ""))
            for at, heading in enumerate(header)
            if CANVAS_ASSIGNMENT.fullmatch(heading)
        ]
        students = _students(rows, names, ids | {lower.index("id"): CANVAS}, sections)
        return Gradebook(file, "Canvas's gradebook", students, found, names + identity)
    names = [*headings.named_columns(header), []][0]
    found = [
        GradeColumn(at, heading)
        for at, heading in enumerate(header)
        if heading and at not in {*names, *ids}
        if lower[at] in {"grade", "mark", "points", "score"} or not any(columns[at])
    ]
    if not (names and found):
        raise RefusedError(NO_GRADEBOOK)
    return Gradebook(file, "A gradebook", _students(rows, names, ids, []), found)
