"""A class list as a table, with the columns that hold its names and its links.

>>> roster = read_roster(b"Id,Name,Link\\n7,Student One,/playground?epoch=5")
>>> roster.names, roster.links, roster.with_columns(names=["1"]).names
(['Name'], ['Link'], ['Id'])
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, Self

from dashboard.errors import RefusedError
from dashboard.formats import shorten
from dashboard.marking.submissions import headings
from dashboard.marking.submissions.free_text import NamesCome, rows_of
from dashboard.marking.submissions.list_cells import (
    EMPTY,
    MAX_ENTRIES,
    FreeText,
    ListCell,
    Sheet,
    check_size,
    read_cells,
)
from dashboard.marking.submissions.uses import uses_of

NO_LINKS = "There are no links in this list. Give a name and a link on each line."
WHICH = {
    "names": "Which column has the name of the student who gets the points: {}?",
    "links": "Which columns have the students' own links: {}?",
}


def _quoted(columns: Sequence[str], between: str = ", ") -> str:
    return shorten(between.join(f"“{shorten(heading)}”" for heading in columns), 600)


@dataclass(frozen=True)
class Roster:
    """Columns are known by their headings, which all differ. A row may lack some."""

    header: list[str]
    rows: list[dict[str, ListCell]]
    names: list[str]
    links: list[str]
    ids: dict[str, str] = field(default_factory=dict)  # each with its kind of id
    times: list[str] = field(default_factory=list)  # several if lists were stacked
    details: list[str] = field(default_factory=list)  # which could tell namesakes apart
    shape: Literal["table", "text", "files"] = "table"
    has_header: bool = True
    notices: list[str] = field(default_factory=list)
    # What the teacher must say before it is marked, by the choice that settles it.
    doubts: dict[str, str] = field(default_factory=dict)

    def find(self, wanted: str) -> str:
        """A column by its heading, or by its number from 1."""
        known = {str(number): heading for number, heading in enumerate(self.header, 1)}
        listed = ", ".join(f"{number} {shorten(heading)}" for number, heading in known.items())
        known |= {heading.casefold(): heading for heading in self.header}
        if found := known.get(" ".join(wanted.casefold().split())):
            return found
        raise RefusedError(
            f"There is no column “{shorten(wanted)}”. The columns are: {shorten(listed, 600)}."
        )

    def with_columns(
        self,
        names: Sequence[str] = (),
        links: Sequence[str] = (),
        id: str | None = None,
        time: str | None = None,
    ) -> Self:
        """Whatever is not given stays. An `id` or a `time` of "0" means that there is none."""
        ids, times, given = self.ids, self.times, {"names": names, "links": links}
        if id is not None:
            chosen = [] if id == "0" else [self.find(id)]
            ids = {heading: self.ids.get(heading, heading.casefold()) for heading in chosen}
        if time is not None:
            times = [] if time == "0" else [self.find(time)]
        return replace(
            self,
            names=[*map(self.find, names)] or self.names,
            links=[*map(self.find, links)] or self.links,
            ids=ids,
            times=times,
            doubts={
                choice: words for choice, words in self.doubts.items() if not given.get(choice)
            },
        )

    @property
    def words(self) -> str:
        count = "1 row" if len(self.rows) == 1 else f"{len(self.rows)} rows"
        names, links = _quoted(self.names) or "no column", _quoted(self.links) or "no column"
        times = f" Times are from {_quoted(self.times)}." if self.times else ""
        return (
            f"{count}, with names from {names} and links from {links}. "
            f"Students are told apart by {_quoted([*self.ids]) or 'name'}.{times}"
        )


def _distinct(header: Sequence[str]) -> list[str]:
    names: dict[str, str] = {}
    for number, heading in enumerate(header, 1):
        name = shorten(heading, 200) or f"column {number}"
        while name.casefold() in names:
            name = f"{name} ({number})"
        names[name.casefold()] = name
    return list(names.values())


def _table(sheet: Sheet, header_row: int | None, wanted: Sequence[str]) -> Roster:
    width = max(map(len, sheet))
    rows = [row + [EMPTY] * (width - len(row)) for row in sheet]
    start = headings.header_row(rows, wanted) if header_row is None else header_row
    top = rows[start - 1] if 0 < start < len(rows) else [EMPTY] * width
    body = [row for row in rows[start:] if row != top]  # pasted lists repeat their header
    if not body:
        raise RefusedError(f"This list has no rows under row {start}.")
    uses = uses_of([cell.text for cell in top], list(zip(*body, strict=True)))
    header = _distinct([cell.text for cell in top])
    choices = {"names": uses.names, "links": uses.links}
    sure = {use: found[0] if len(found) == 1 else [] for use, found in choices.items()}
    titles = "; ".join(cell.text for row in rows[: max(0, start - 1)] for cell in row if cell.text)
    return Roster(
        header=header,
        rows=[dict(zip(header, row, strict=True)) for row in body],
        names=[header[at] for at in sure["names"]],
        links=[header[at] for at in sure["links"]],
        ids={header[at]: kind for at, kind in uses.ids.items()},
        times=[header[at] for at in uses.times],
        details=[header[at] for at in uses.details],
        has_header=bool(start),
        notices=[f"Left out, as it is above the header: {shorten(titles, 300)}"] if titles else [],
        doubts={
            use: WHICH[use].format(_quoted([header[at] for at, *_ in found], " or "))
            for use, found in choices.items()
            if len(found) > 1
        },
    )


def stacked(tables: Sequence[Roster]) -> Roster:
    """One table under another, with columns matched by their headings."""

    def joined(part: str) -> list[str]:
        return list(dict.fromkeys(text for table in tables for text in getattr(table, part)))

    rows = [row for table in tables for row in table.rows]
    check_size(len(rows), len(joined("header")), MAX_ENTRIES)
    return replace(
        min(tables, key=lambda table: ["text", "table", "files"].index(table.shape)),
        header=joined("header"),
        rows=rows,
        names=joined("names"),
        links=joined("links"),
        ids={heading: kind for table in tables for heading, kind in table.ids.items()},
        times=joined("times"),
        details=joined("details"),
        notices=joined("notices")[:10],
        doubts={choice: words for table in tables for choice, words in table.doubts.items()},
    )


def read_roster(
    content: bytes,
    *,
    wanted: Sequence[str] = (),
    header_row: int | None = None,
    names_come: NamesCome | None = None,
) -> Roster:
    """The list in a file or in pasted text. Columns that are `wanted` help to find its header."""
    found = read_cells(content)
    if isinstance(found, FreeText):
        rows, doubts = rows_of(found.lines, names_come)
        text = Roster(["Name", "Link"], rows, ["Name"], ["Link"], shape="text", doubts=doubts)
        return stacked([replace(text, has_header=False)])
    sheets = [sheet for sheet in found if any(cell.links for row in sheet for cell in row)]
    if not sheets:
        raise RefusedError(NO_LINKS)
    roster = stacked([_table(sheet, header_row, wanted) for sheet in sheets])
    if len(sheets) < len(found):
        roster.notices.append(f"Sheets with no links were left out: {len(found) - len(sheets)}.")
    return roster
