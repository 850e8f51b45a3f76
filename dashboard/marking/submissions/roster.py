"""A class list as a table, with the columns that hold its names and its links.

>>> roster = read_roster(b"Id,Name,Link\\n7,Student One,/playground?epoch=5")
>>> roster.header, roster.name_columns, roster.link_columns
(['Id', 'Name', 'Link'], [1], [2])
>>> roster.with_columns(names=["id"]).name_columns
[0]
"""

from collections.abc import Sequence
from typing import Self

from pydantic import Field

from dashboard.marking.submissions import headings, identity
from dashboard.marking.submissions.free_text import NamesCome, rows_of
from dashboard.marking.submissions.list_cells import (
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
from dashboard.playback.messages import Json, Message, RefusedError
from dashboard.settings.kinds import shorten

NO_LINKS = "There are no links in this list. Give a name and a link on each line."


class Roster(Message):
    """Every row is as long as the header, whose names all differ. Columns count from 0."""

    header: list[str]
    rows: list[list[Cell]]
    name_columns: list[int]
    link_columns: list[int]
    id_columns: dict[int, str] = Field(default={})  # each with its kind of id
    time_columns: list[int] = Field(default=[])  # several if lists were stacked
    header_row: int = 0  # among the first sheet's filled rows, from 1; 0 if it has no header
    is_free_text: bool = False
    is_files: bool = False  # whether its rows are all students' own files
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
        self,
        names: Sequence[str | int] = (),
        links: Sequence[str | int] = (),
        id: str | None = None,
        time: str | None = None,
    ) -> Self:
        """Whatever is not given stays. An `id` or a `time` of "0" means that there is none."""
        chosen = {"name_columns": names, "link_columns": links}
        changes: Json = {key: [*map(self.find, given)] for key, given in chosen.items() if given}
        if id is not None:
            found = [] if id == "0" else [self.find(id)]
            kinds = {at: self.header[at].casefold() for at in found} | self.id_columns
            changes["id_columns"] = {at: kinds[at] for at in found}
        if time is not None:
            changes["time_columns"] = [] if time == "0" else [self.find(time)]
        return self.model_copy(update=changes)

    @property
    def words(self) -> str:
        names, links, ids, times = (
            ", ".join(f"“{shorten(self.header[at])}”" for at in columns)
            for columns in (
                self.name_columns,
                self.link_columns,
                self.id_columns,
                self.time_columns,
            )
        )
        count = f"{len(self.rows)} row{'s' * (len(self.rows) != 1)}"
        names, links = names or "no column", links or "no column"
        return (
            f"{count}, with names from {names} and links from {links}."
            + f" Students are told apart by {ids or 'name'}."
            + f" Times are from {times}." * bool(times)
        )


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
    times = headings.time_columns(header, [it for it in body if any(it[at].links for at in links)])
    untimed = [[EMPTY] * len(it) if at in times else it for at, it in enumerate(columns)]
    names = headings.name_columns(header, untimed, links)
    texts = [[cell.text for cell in column] for column in columns]
    ids = identity.id_columns([cell.text for cell in header], texts, names) if body else {}
    if identity.is_anonymous(texts, ids) and not headings.named_columns(header):
        names = [0]
    return Roster.model_construct(
        header=_distinct(header),
        rows=body,
        name_columns=names,
        link_columns=links,
        # A form numbers its responses, and not its students.
        id_columns={at: it for at, it in ids.items() if not (times and it == identity.ROW_NUMBER)},
        time_columns=times,
        header_row=start,
        notices=[f"Left out, as it is above the header: {shorten(titles, 300)}"] if titles else [],
    )


def stacked(tables: list[Roster]) -> Roster:
    """One table under another, with columns matched by their names."""
    if sum(len(table.rows) for table in tables) > MAX_ENTRIES:
        raise RefusedError(TOO_MANY)
    if len(tables) == 1:
        return tables[0]
    header = list(dict.fromkeys(name for table in tables for name in table.header))
    if sum(len(table.rows) for table in tables) * len(header) > MAX_CELLS:
        raise RefusedError(TOO_WIDE)
    rows = []
    ids: dict[int, str] = {}
    names: set[int] = set()
    links: set[int] = set()
    times: set[int] = set()
    place_of = {name: at for at, name in enumerate(header)}
    for table in tables:
        places = [place_of[name] for name in table.header]
        names.update(places[at] for at in table.name_columns)
        links.update(places[at] for at in table.link_columns)
        times.update(places[at] for at in table.time_columns)
        ids |= {places[at]: kind for at, kind in table.id_columns.items()}
        for row in table.rows:
            cells = dict(zip(table.header, row, strict=True))
            rows.append([cells.get(name, EMPTY) for name in header])
    return Roster.model_construct(
        header=header,
        rows=rows,
        name_columns=sorted(names),
        link_columns=sorted(links),
        # Each table numbers its rows from 1.
        id_columns={at: kind for at, kind in ids.items() if kind != identity.ROW_NUMBER},
        time_columns=sorted(times),
        header_row=tables[0].header_row,
        notices=list(dict.fromkeys(notice for table in tables for notice in table.notices))[:10],
    )


def read_roster(
    content: bytes,
    *,
    wanted: Sequence[str] = (),
    header_row: int | None = None,
    names_come: NamesCome | None = None,
) -> Roster:
    """The list in a file or in pasted text. Whatever is not given is chosen from what it holds.

    `wanted` are columns that the teacher has named, which help to find the header.
    """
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
        roster = stacked([_table(sheet, header_row, wanted) for sheet in sheets])
        if len(sheets) < len(found):
            roster.notices.append(
                f"Sheets with no links were left out: {len(found) - len(sheets)}."
            )
    if len(roster.rows) > MAX_ENTRIES:
        raise RefusedError(TOO_MANY)
    return roster
