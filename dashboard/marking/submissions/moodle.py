"""Moodle's grading worksheet, which is both a gradebook and, with online text, a class list.

Its headings are in the site's language, but mod/assign/gradingtable.php fixes their order:
identifier, name (unless marking is anonymous), other identities, status, group, marker, grade,
maximum or scale, workflow state, whether the grade can be changed, time of submission, online
text, time of grading, and feedback. Several of them are optional.
"""

import re
from collections.abc import Sequence
from itertools import compress
from statistics import mode
from typing import NamedTuple

PARTICIPANT = re.compile(r"(\D{2,40}+)\d{1,12}")
MAXIMUM = re.compile(r"\d+(?:[.,]\d+)?|.*\n.*", re.DOTALL)  # a scale has a word on each line
TIME = re.compile(r"-|(?!.*//).*(?:\d:\d\d|\d{4}\D+\d).*")
ENGLISH = {
    "identifier": "identifier",
    "full name": "name",
    "status": "status",
    "group": "group",
    "grade": "grade",
    "maximum grade": "maximum",
    "scale": "maximum",
    "grade can be changed": "can_change",
    "last modified (submission)": "submitted",
    "online text": "text",
}


class Worksheet(NamedTuple):
    """Columns, from 0."""

    identifier: int
    name: int
    grade: int
    maximum: int
    status: int | None = None  # in English; otherwise they are somewhere before the grade
    group: int | None = None
    can_change: int | None = None
    submitted: int | None = None
    text: int | None = None
    is_english: bool = False


def _is_constant(column: Sequence[str]) -> bool:
    return len(set(column)) == 1 and bool(column[0])


def _by_order(columns: Sequence[Sequence[str]]) -> Worksheet | None:
    times = [at for at, column in enumerate(columns) if all(map(TIME.fullmatch, column))][-2:]
    first_time = times[0] if times else 0
    constant = [at for at in range(3, first_time)[-3:] if _is_constant(columns[at])]
    if not constant:
        return None
    maximum = max(constant, key=lambda at: (bool(MAXIMUM.fullmatch(columns[at][0])), at))
    is_anonymous = maximum < 4 or 2 * len(set(columns[1])) < len(columns[1])
    return Worksheet(
        identifier=0,
        name=0 if is_anonymous else 1,
        grade=maximum - 1,
        maximum=maximum,
        can_change=first_time - 1 if first_time - 1 > maximum else None,
        submitted=first_time if len(times) == 2 else None,
        text=first_time + 1 if times[-1] > first_time + 1 else None,
    )


def worksheet(header: Sequence[str], columns: Sequence[Sequence[str]]) -> Worksheet | None:
    """Its columns, if the table is one. English headings hold even if they have been moved."""
    headings = [heading.casefold() for heading in header]
    named = {ENGLISH[heading]: at for at, heading in enumerate(headings) if heading in ENGLISH}
    identifiers = columns[named.get("identifier", 0)] if columns else []
    words = [found and found[1] for found in map(PARTICIPANT.fullmatch, identifiers)]
    word = mode(filter(None, words)) if any(words) else ""
    if 2 * words.count(word) <= len(words):  # a spreadsheet may have added a row of totals
        return None
    if {"identifier", "grade", "maximum"} <= named.keys():
        return Worksheet(**{"name": named["identifier"]} | named, is_english=True)
    is_student = [found == word for found in words]
    return _by_order([[*compress(column, is_student)] for column in columns])
