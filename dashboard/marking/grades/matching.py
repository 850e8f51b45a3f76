"""Which row of a gradebook is each grade's. Whatever is in doubt stays unmatched, with the reason.

An id decides where both sides have one. Otherwise the whole name does, if it is in one row only.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from dashboard.marking.grades.gradebook import Student
from dashboard.marking.grades.points import Grade
from dashboard.marking.submissions.identity import CANVAS, EMAIL, ROW_NUMBER, SITE_IDS, name_words

Index = dict[str, set[int]]  # for each id or name, the students who have it


class Match(NamedTuple):
    grade: Grade
    student: int | None  # in the gradebook's list
    by_id: bool = False
    why_not: str = ""


def _name_key(name: str) -> str:
    """Canvas writes "One, Student"."""
    return " ".join(sorted(name_words(name)))


def _index_for(kind: str, grades: Sequence[Grade], indexes: dict[str, Index]) -> Index | None:
    """The gradebook's column for a kind of id: the one of that kind, or that has most of them."""
    if kind in (*SITE_IDS, EMAIL):
        return indexes.get(kind)
    ids = {grade.ids[kind] for grade in grades if kind in grade.ids}
    same = CANVAS if kind in {"id", "canvas id"} and CANVAS in indexes else kind
    hits = {name: len(ids & index.keys()) for name, index in indexes.items()}
    best = max(hits, key=lambda name: (hits[name], name == same), default="")
    return indexes[best] if 2 * hits.get(best, 0) >= len(ids) else indexes.get(same)


def _match(grade: Grade, indexes: dict[str, Index | None], names: Index) -> Match:
    named = names.get(_name_key(grade.name), set())
    found = {
        kind: index.get(text, set())
        for kind, text in grade.ids.items()
        if (index := indexes[kind]) is not None
    }
    if not found.get(ROW_NUMBER, set()) & named:  # it is an id only where the name agrees
        found.pop(ROW_NUMBER, None)
    if not found:
        if len(named) == 1:
            return Match(grade, min(named))
        why = f"{len(named)} rows have this name" if named else "no row has this name"
        if grade.ids:
            why += f", and the gradebook has no {' or '.join(grade.ids)} to compare"
        return Match(grade, None, why_not=why)
    from_site = {kind: rows for kind, rows in found.items() if kind in SITE_IDS}
    rows = set().union(*(from_site or found).values())
    ids = ", ".join(f"{kind} {grade.ids[kind]}" for kind in from_site or found)
    if len(rows) != 1:
        return Match(grade, None, why_not=f"{'several rows have' if rows else 'no row has'} {ids}")
    if named and not rows <= named and not from_site:  # a student may have mistyped it
        return Match(grade, None, why_not=f"the name is in one row, and {ids} in another")
    return Match(grade, min(rows), by_id=True)


def matches(grades: Sequence[Grade], students: Sequence[Student]) -> list[Match]:
    """`grades` are those that count, so each is another student's."""
    names: Index = defaultdict(set)
    columns: dict[str, Index] = defaultdict(lambda: defaultdict(set))
    for at, student in enumerate(students):
        if key := _name_key(student.name):
            names[key].add(at)
        for kind, text in student.ids.items():
            columns[kind][text].add(at)
    kinds = {kind for grade in grades for kind in grade.ids}
    indexes = {kind: _index_for(kind, grades, columns) for kind in kinds}
    found = [_match(grade, indexes, names) for grade in grades]
    claims = defaultdict(list)
    for match in found:
        claims[match.student].append(match)

    def settled(match: Match) -> Match:
        rivals = [it for it in claims[match.student] if it is not match and it.by_id >= match.by_id]
        if match.student is None or not rivals:
            return match
        return Match(match.grade, None, why_not=f"“{rivals[0].grade.name}” fits the same row")

    return [settled(match) for match in found]
