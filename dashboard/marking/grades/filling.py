"""A gradebook with its grades filled in, and an account of what was done."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from dashboard.caching import digest
from dashboard.errors import RefusedError
from dashboard.formats import shorten
from dashboard.marking.grades.gradebook import (
    Gradebook,
    GradeColumn,
    check_gradebook_size,
    number_in,
    read_gradebook,
)
from dashboard.marking.grades.matching import matches
from dashboard.marking.grades.points import Grade, GradePoints, some_names, tidy_points
from dashboard.marking.questions import Question, Questions
from dashboard.tables.isolation import read_isolated

NAMES_SHOWN = 50
SCALE_POINTS = 100  # the full points for a scale of words, if the teacher gives none
CLOSED = {"EX": "Left excused", "N/A": "Left as N/A: not assigned, or still anonymous"}  # Canvas's
BASES = {"name": "Matched by the whole name", "group": "Matched by their group"}
BASES["teacher"] = "Matched by you"
WAITING, REPLACED = "Left until you answer", "Earlier grades replaced"
FILL = {"leave": "Leave those rows as they are", "fill": "Fill them in"}
OTHER_LANGUAGE = (
    "Moodle cannot read its own dates in this language, so it skips anyone who was graded before. "
    "When you upload this, tick its box that allows updating records modified more recently."
)


class Filled(NamedTuple):
    """Without a `column`, the teacher has to choose one, and there is no `content`."""

    kind: str
    columns: list[GradeColumn]
    column: GradeColumn | None = None
    maximum: GradePoints | None = None
    content: bytes = b""
    summary: str = ""
    warnings: Sequence[str] = ()
    notes: Sequence[str] = ()
    questions: Sequence[Question] = ()


def column_choices(columns: Sequence[GradeColumn]) -> str:
    return shorten("; ".join(f"{column.at + 1} {column.heading}" for column in columns), 2000)


def _chosen(columns: Sequence[GradeColumn], wanted: str) -> GradeColumn | None:
    """By its heading, with or without Canvas's number, or by its number from 1."""
    if not (wanted := wanted.strip().casefold()):
        return columns[0] if len(columns) == 1 else None
    found = [
        column
        for column in columns
        if wanted in {column.heading.casefold(), column.heading.casefold().rpartition(" (")[0]}
    ] or [column for column in columns if wanted == str(column.at + 1)]
    if len(found) != 1:
        raise RefusedError(f"“{shorten(wanted)}” does not name one of: {column_choices(columns)}.")
    return found[0]


def _written(
    points: GradePoints, full: GradePoints, column: GradeColumn, questions: Questions
) -> str:
    """What goes into the cell, with a decimal point, or "" until the teacher has answered."""
    if "\n" in column.maximum:
        scale = {str(at): word.strip() for at, word in enumerate(column.maximum.splitlines(), 1)}
        words = (
            f"This gradebook takes words, and not numbers. Which is for {points} of {full} points?"
        )
        return scale.get(questions.ask(f"word-{points}-of-{full}", words, scale), "")
    maximum = number_in(column.maximum)
    if not maximum or max(points, full) <= maximum:
        return str(points)
    choices = {"scale": f"Scale them from {full} to {maximum:g}"} if full > maximum else {}
    choices |= {"cap": f"Give {maximum:g} at most", "keep": "Write them as they are"}
    words = f"Points go above the gradebook's maximum of {maximum:g}. What should be written?"
    given = {"scale": points * maximum / (full or 1), "cap": min(points, maximum), "keep": points}
    answer = questions.ask(f"above-{maximum:g}", words, choices)
    return str(tidy_points(given[answer])) if answer else ""


def _filled(
    book: Gradebook,
    column: GradeColumn,
    grades: Sequence[Grade],
    full: GradePoints,
    asking: Questions,
) -> Filled:
    given = [grade for grade in grades if grade.counts and grade.points is not None]
    found = matches(given, book, asking)
    matched = {at: match for match in found if not match.doubt for at in match.students}
    numbers = [column.maximum, *(book.cell(student, column.at) for student in book.students)]
    has_commas = any("," in text for text in numbers if number_in(text) is not None)
    cells, lists = {}, defaultdict(list)
    for at, student in enumerate(book.students):
        old, match = book.cell(student, column.at), matched.get(at)
        words = f"Some rows say “{student.doubt}”, which may mean a draft or a locked grade."
        key = f"rows-{digest(student.doubt).hex()[:6]}"
        if not match:
            lists["Left as they were, with no points to give"].append(student.name)
        elif student.is_locked or old.upper() in CLOSED:
            lists[CLOSED.get(old.upper(), "Left, as Moodle has locked them")].append(student.name)
        elif student.doubt and asking.ask(key, words, FILL) != "fill":
            lists[f"Left, as their rows say “{student.doubt}”"].append(student.name)
        elif not (new := _written(match.grade.points or 0, full, column, asking)):
            lists[WAITING].append(student.name)
        else:
            is_word = "\n" in column.maximum
            is_same = old == new or (not is_word and number_in(old) == float(new))
            new = new.replace(".", ",") if has_commas and not is_word else new
            cells[student.row, column.at] = old if is_same else new
            lists[BASES.get(match.basis, "id")].append(student.name)
            if not is_same and old not in {"", "-"}:
                lists[REPLACED].append(f"{student.name} ({old} to {new})")
    lists["Not matched"] = [match.grade.name for match in found if match.doubt]
    count = f"{len(cells)} of {len(book.students)}"
    summary = f"{book.kind}: {count} grades filled in, in “{column.heading}”."
    summary += f" {len(by_id)} matched by id and name." if (by_id := lists.pop("id", [])) else ""
    lines = {title: f"{title}: {some_names(names, NAMES_SHOWN)}." for title, names in lists.items()}
    warnings = [lines.pop(title) for title in ("Not matched", WAITING, REPLACED) if lists[title]]
    if 0 < full < (maximum := number_in(column.maximum) or 0):
        warnings.append(f"The full points are {full}, but the gradebook's maximum is {maximum:g}.")
    notes = [line for title, line in lines.items() if lists[title]]
    notes += [OTHER_LANGUAGE] if book.worksheet and not book.worksheet.is_english else []
    content = book.file.with_cells(cells, book.identity and [*book.identity, column.at])
    asked = [*asking.asked.values()]
    return Filled(book.kind, book.columns, column, None, content, summary, warnings, notes, asked)


def _fill(
    grades: Sequence[Grade],
    full: GradePoints | None,
    wanted: str,
    asking: Questions,
    content: bytes,
) -> Filled:
    book = read_gradebook(content)
    if not (column := _chosen(book.columns, wanted)):
        return Filled(book.kind, book.columns)
    number = SCALE_POINTS if "\n" in column.maximum else number_in(column.maximum)
    maximum = tidy_points(number) if number and number > 0 else None
    return _filled(book, column, grades, full or 0, asking)._replace(maximum=maximum)


def fill_gradebook(
    content: bytes,
    grades: Sequence[Grade],
    full: GradePoints | None = None,
    column: str = "",
    answers: Mapping[str, str] | None = None,
) -> Filled:
    """It is read in the isolated process, so call this outside the work queue."""
    check_gradebook_size(content)
    return read_isolated(partial(_fill, grades, full, column, Questions(answers)), content)
