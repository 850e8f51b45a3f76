"""A class list as a table, with the columns that hold its names and its links.

>>> roster = read_roster(b"Id,Name,Link\\n7,Student One,/playground?epoch=5")
>>> roster.header, roster.name_columns, roster.link_columns
(['Id', 'Name', 'Link'], [1], [2])
>>> entries_of(roster.with_columns(names=["id"]))[0].name
'7'
"""

from collections.abc import Sequence
from typing import Self

from pydantic import Field

from dashboard.marking import headings
from dashboard.marking.found_links import FoundLink, LinkKind
from dashboard.marking.free_text import NamesCome, rows_of
from dashboard.marking.list_cells import (
    EMPTY,
    MAX_CELLS,
    MAX_ENTRIES,
    TOO_MANY,
    TOO_WIDE,
    Cell,
    FreeText,
    Sheet,
    read_cells,
)
from dashboard.marking.marks import NO_LINK, Words, is_assignment
from dashboard.playback.messages import Link, Message, RefusedError
from dashboard.settings.kinds import shorten
from dashboard.settings.setting import Values

MAX_NAME = 120
NO_LINKS = "There are no links in this list. Give a name and a link on each line."
OVERSIZED = "This link is far longer than any that Foldlab writes, so it was not opened."
IS_ASSIGNMENT = "This is the assignment's link, and not a result. Hand in gives a result."


class Entry(Message):
    """One link to mark. With a `problem` there is nothing to mark, and it says why."""

    name: Words
    link: Link
    cells: dict[Words, Words] = Field(default={}, max_length=2000)  # the list's own columns
    problem: Words = ""


class Roster(Message):
    """Every row is as long as the header, whose names all differ. Columns count from 0."""

    header: list[str]
    rows: list[list[Cell]]
    name_columns: list[int]
    link_columns: list[int]
    header_row: int = 0  # among the first sheet's filled rows, from 1; 0 if it has no header
    is_free_text: bool = False
    notices: list[str] = Field(default=[])

    def find(self, wanted: str | int) -> int:
        """A column by its position, or by text that is its name or its number from 1."""
        if isinstance(wanted, int):
            wanted, names = str(wanted + 1), []
        else:
            wanted, names = " ".join(wanted.split()), [name.casefold() for name in self.header]
        for known in (names, [str(number) for number in range(1, len(self.header) + 1)]):
            if wanted.casefold() in known:
                return known.index(wanted.casefold())
        listed = ", ".join(f"{at} {shorten(name)}" for at, name in enumerate(self.header, 1))
        raise RefusedError(
            f"There is no column “{shorten(wanted)}”. The columns are: {shorten(listed, 600)}."
        )

    def with_columns(
        self, names: Sequence[str | int] = (), links: Sequence[str | int] = ()
    ) -> Self:
        chosen = {"name_columns": names, "link_columns": links}
        return self.model_copy(
            update={key: [*map(self.find, wanted)] for key, wanted in chosen.items() if wanted}
        )

    @property
    def words(self) -> str:
        names, links = (
            ", ".join(f"“{shorten(self.header[at])}”" for at in columns) or "no column"
            for columns in (self.name_columns, self.link_columns)
        )
        count = f"{len(self.rows)} row{'s' * (len(self.rows) != 1)}"
        return f"{count}, with names from {names} and links from {links}."


def _distinct(header: Sequence[Cell]) -> list[str]:
    names: dict[str, str] = {}
    for number, cell in enumerate(header, 1):
        name = shorten(cell.text, 200) or f"column {number}"
        while name.casefold() in names:
            name = f"{name} ({number})"
        names[name.casefold()] = name
    return list(names.values())


def _table(sheet: Sheet, header_row: int | None, wanted: Sequence[str]) -> Roster:
    width = max(map(len, sheet))
    rows = [row + [EMPTY] * (width - len(row)) for row in sheet]
    start = headings.header_row(rows, wanted) if header_row is None else header_row
    if not 0 <= start < len(rows):
        raise RefusedError(f"This list has no rows under row {start}.")
    header = rows[start - 1] if start else [EMPTY] * width
    body = [row for row in rows[start:] if row != header]  # pasted lists repeat their header
    columns = list(zip(*body, strict=True))
    links = headings.link_columns(columns, bool(start))
    titles = "; ".join(cell.text for row in rows[: max(0, start - 1)] for cell in row if cell.text)
    return Roster.model_construct(
        header=_distinct(header),
        rows=body,
        name_columns=headings.name_columns(header, columns, links),
        link_columns=links,
        header_row=start,
        notices=[f"Left out, as it is above the header: {shorten(titles, 300)}"] if titles else [],
    )


def _stacked(tables: list[Roster]) -> Roster:
    """One sheet under another, with columns matched by their names."""
    header = list(dict.fromkeys(name for table in tables for name in table.header))
    if sum(len(table.rows) for table in tables) * len(header) > MAX_CELLS:
        raise RefusedError(TOO_WIDE)
    rows, names, links = [], set(), set()
    for table in tables:
        names |= {table.header[at] for at in table.name_columns}
        links |= {table.header[at] for at in table.link_columns}
        for row in table.rows:
            cells = dict(zip(table.header, row, strict=True))
            rows.append([cells.get(name, EMPTY) for name in header])
    return Roster.model_construct(
        header=header,
        rows=rows,
        name_columns=[at for at, name in enumerate(header) if name in names],
        link_columns=[at for at, name in enumerate(header) if name in links],
        header_row=tables[0].header_row,
        notices=[notice for table in tables for notice in table.notices],
    )


def read_roster(
    content: bytes,
    *,
    names: Sequence[str | int] = (),
    links: Sequence[str | int] = (),
    header_row: int | None = None,
    names_come: NamesCome | None = None,
) -> Roster:
    """The list in a file or in pasted text. Whatever is not given is chosen from what it holds."""
    found = read_cells(content)
    if isinstance(found, FreeText):
        rows, notices = rows_of(found.lines, names_come)
        roster = Roster.model_construct(
            header=["Name", "Link"], rows=rows, name_columns=[0], link_columns=[1],
            is_free_text=True, notices=notices,
        )  # fmt: skip
    else:
        sheets = [sheet for sheet in found if any(cell.links for row in sheet for cell in row)]
        if not sheets:
            raise RefusedError(NO_LINKS)
        if sum(map(len, sheets)) > 2 * MAX_ENTRIES:
            raise RefusedError(TOO_MANY)
        wanted = [name for name in (*names, *links) if isinstance(name, str)]
        roster = _stacked([_table(sheet, header_row, wanted) for sheet in sheets])
        if len(sheets) < len(found):
            roster.notices.append(
                f"Sheets with no links were left out: {len(found) - len(sheets)}."
            )
    if len(roster.rows) > MAX_ENTRIES:
        raise RefusedError(TOO_MANY)
    return roster.with_columns(names, links)


def _name(roster: Roster, row: list[Cell]) -> str:
    parts = dict.fromkeys(row[at].words for at in roster.name_columns)
    beside_link = (row[at].words for at in roster.link_columns if not roster.header_row)
    return shorten(" ".join(filter(None, parts)) or next(filter(None, beside_link), ""), MAX_NAME)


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


def _problem(link: FoundLink, assignment: Values | None) -> str:
    if link.kind == LinkKind.OVERSIZED:
        return OVERSIZED
    return IS_ASSIGNMENT if assignment and is_assignment(link.text, assignment) else ""


def _no_link(roster: Roster, row: list[Cell]) -> str:
    elsewhere = [
        name for name, cell in zip(roster.header, row, strict=True) if cell.kind >= LinkKind.TRAINED
    ]
    return (
        f"There is no link in the link column, but “{elsewhere[0]}” has one."
        if elsewhere
        else NO_LINK
    )


def entries_of(roster: Roster, assignment: Values | None = None) -> list[Entry]:
    """An entry for each link, and one for each row that has none. Each uses its own row alone."""
    names = [at for at in roster.name_columns if roster.header[at].casefold() == "name"]
    repeats_name = roster.name_columns if names or not roster.header_row else []
    left_out = {*roster.link_columns, *(repeats_name if len(repeats_name) == 1 else ())}
    entries: list[Entry] = []
    for number, row in enumerate(roster.rows, 1):
        name = _name(roster, row) or f"Row {number}"
        cells = {roster.header[at]: cell.text for at, cell in enumerate(row) if at not in left_out}
        links = _handed_in([row[at] for at in roster.link_columns])
        if len(entries) + max(1, len(links)) > MAX_ENTRIES:
            raise RefusedError(f"This list is longer than the limit of {MAX_ENTRIES} links.")
        given = [(link.text, _problem(link, assignment)) for link in links]
        entries += [
            Entry(
                name=name, link="" if problem == OVERSIZED else link, cells=cells, problem=problem
            )
            for link, problem in given or [("", _no_link(roster, row))]
        ]
    return entries
