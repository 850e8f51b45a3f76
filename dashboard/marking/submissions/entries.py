"""A class list's rows as entries: who handed in which link, and when."""

from itertools import chain
from typing import Annotated

from pydantic import Field

from dashboard.coursework.hand_ins import hand_in_of
from dashboard.marking.submissions.found_links import FoundLink, LinkKind
from dashboard.marking.submissions.identity import Ids, id_in, students_of
from dashboard.marking.submissions.list_cells import MAX_ENTRIES, Cell
from dashboard.marking.submissions.roster import Roster
from dashboard.playback.messages import Link, Message, RefusedError
from dashboard.settings.kinds import shorten
from dashboard.settings.links import path_of
from dashboard.settings.worksheets import ANSWERS_PATH

MAX_NAME = 120
NO_LINK = "There is no link in this row."
OVERSIZED = "This link is far longer than any that Foldlab writes, so it was not opened."

Words = Annotated[str, Field(max_length=1000)]


class Entry(Message):
    """One submission. With a `problem` there is nothing to mark, and it says why."""

    name: Words
    link: Link
    student: Words = ""  # the same in all of one student's entries
    ids: dict[Words, Words] = Field(default={}, max_length=50)  # by kind
    time: Words = ""  # as the list has it
    cells: dict[Words, Words] = Field(default={}, max_length=2000)  # the list's own columns
    problem: Words = ""


def _signature(link: str) -> tuple[str, str]:
    """The name and the time that a link with answers has inside it."""
    try:
        work = hand_in_of(link) if path_of(link) == ANSWERS_PATH else None
    except RefusedError:
        work = None
    return (work.name, f"{work.time:%Y-%m-%d %H:%M:%S %z}") if work else ("", "")


def _name(roster: Roster, row: list[Cell]) -> str:
    parts = dict.fromkeys(row[at].words for at in roster.name_columns)
    beside_link = (row[at].words for at in roster.link_columns if not roster.header_row)
    signed = (_signature(it.text)[0] for at in roster.link_columns for it in row[at].links[:1])
    given = " ".join(filter(None, parts)) or next(filter(None, chain(beside_link, signed)), "")
    return shorten(given, MAX_NAME)


def _handed_in(cells: list[Cell]) -> list[FoundLink]:
    """Beside a result may be the assignment's link, or a shortened copy to display."""
    links = [link for cell in cells if not cell.is_question for link in cell.links]
    best = max((link.kind for link in links), default=LinkKind.OTHER)
    kept = list(dict.fromkeys(it for it in links if it.kind >= min(best, LinkKind.OVERSIZED)))
    if best == LinkKind.OTHER or len(kept) > MAX_ENTRIES:
        return kept[: 1 if best == LinkKind.OTHER else None]
    whole = [link.text for link in kept if link.text.endswith((".end", ".diverged"))]
    return [
        link
        for link in kept
        if link.text in whole or not any(it.startswith(link.text.rstrip("…")) for it in whole)
    ]


def _ids(roster: Roster, row: list[Cell]) -> Ids:
    found = ((kind, id_in(row[at].text[:200], kind)) for at, kind in roster.id_columns.items())
    return {kind: text for kind, text in found if text}


def _no_link(roster: Roster, row: list[Cell]) -> str:
    if why := " ".join(filter(None, (cell.problem for cell in row))):
        return why
    elsewhere = [name for name, cell in zip(roster.header, row, strict=True) if cell.is_answer]
    if elsewhere:
        return f"There is no link in the link column, but “{elsewhere[0]}” has one."
    return NO_LINK


def entries_of(roster: Roster) -> list[Entry]:
    """An entry for each link, and one for each row that has none. Each uses its own row alone."""
    names = [at for at in roster.name_columns if roster.header[at].casefold() == "name"]
    repeats_name = roster.name_columns if names or not roster.header_row else []
    left_out = {*roster.link_columns, *(repeats_name if len(repeats_name) == 1 else ())}
    people = [(_name(roster, row), _ids(roster, row)) for row in roster.rows]
    rows = zip(roster.rows, people, students_of(people), strict=True)
    entries: list[Entry] = []
    for number, (row, (name, ids), student) in enumerate(rows, 1):
        links = _handed_in([row[at] for at in roster.link_columns])
        if len(entries) + max(1, len(links)) > MAX_ENTRIES:
            raise RefusedError(f"This list is longer than the limit of {MAX_ENTRIES} links.")
        given = [
            ("", OVERSIZED) if it.kind == LinkKind.OVERSIZED else (it.text, "") for it in links
        ]
        time = next(filter(None, (row[at].text for at in roster.time_columns)), "")
        cells = {roster.header[at]: cell.text for at, cell in enumerate(row) if at not in left_out}
        entries += [
            Entry(
                name=name or f"Row {number}", link=link, student=student, ids=ids,
                time=time or _signature(link)[1], cells=cells, problem=problem,
            )
            for link, problem in given or [("", _no_link(roster, row))]
        ]  # fmt: skip
    return entries
