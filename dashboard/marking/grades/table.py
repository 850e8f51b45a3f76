"""The rows of the CSV and the JSON: points and flags, the marks, and the list's own columns."""

from collections.abc import Iterable, Sequence

from dashboard.marking.grades.points import Grade
from dashboard.marking.submissions.entries import Entry
from dashboard.messages import Json

CHANGED = "The teacher changed the points."


def _own_headings(entries: Sequence[Entry], ours: Iterable[str]) -> dict[str, str]:
    """The list's own columns, each under a name that none of ours has, in any letter case."""
    given = dict.fromkeys(heading for entry in entries for heading in entry.cells)
    reserved = {name.casefold() for name in ours}
    taken, names = reserved | {heading.casefold() for heading in given}, {}
    for heading in given:
        name = heading
        while name.casefold() in (reserved if name == heading else taken):
            name += " (list)"
        taken.add(name.casefold())
        names[heading] = name
    return names


def marks_table(
    entries: Sequence[Entry], grades: Sequence[Grade], marks: Sequence[Json]
) -> list[Json]:
    """`marks` hold the columns that belong to this kind of assignment."""
    rows = [
        {
            "name": entry.name,
            "points": grade.points,
            "flags": grade.flags + ([CHANGED] if grade.points != grade.earned else []),
            "counts": grade.counts,
            **mark,
            "link": entry.link,
        }
        for entry, grade, mark in zip(entries, grades, marks, strict=True)
    ]
    headings = _own_headings(entries, rows[0] if rows else ())
    return [
        row | {name: entry.cells.get(heading, "") for heading, name in headings.items()}
        for row, entry in zip(rows, entries, strict=True)
    ]
