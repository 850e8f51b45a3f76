"""A class list as /mark shows it, read in the isolated process."""

import hashlib
from functools import partial
from typing import Annotated, NamedTuple

from pydantic import Field

from dashboard.marking.free_text import NamesCome
from dashboard.marking.list_cells import MAX_CELLS
from dashboard.marking.marks import Words, assignment_of
from dashboard.marking.roster import Entry, entries_of, read_roster
from dashboard.playback.messages import Message
from dashboard.settings.kinds import shorten
from dashboard.tables.isolation import read_isolated

ROWS_SHOWN = 40

Positions = Annotated[list[Annotated[int, Field(ge=0, lt=MAX_CELLS)]], Field(max_length=2000)]


class Choices(Message):
    """What the teacher's controls hold. Whatever is empty is chosen from the list itself."""

    names: Positions = Field(default=[])
    links: Positions = Field(default=[])
    header_row: int | None = Field(default=None, ge=0, le=1000)
    names_come: NamesCome | None = None


class Reading(Message):
    """How a list was read unaided. Columns that differ from these are the teacher's choice."""

    digest: str = Field(max_length=64)
    header: list[Words] = Field(default=[], max_length=MAX_CELLS)
    names: Positions = Field(default=[])
    links: Positions = Field(default=[])


class Listing(NamedTuple):
    reading: Reading
    choices: Choices  # with the columns in use
    first_rows: list[list[str]]
    row_count: int
    is_free_text: bool
    words: str
    entries: list[Entry]


def digest_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _read(assignment: str, choices: Choices, before: Reading | None, content: bytes) -> Listing:
    roster = read_roster(content, header_row=choices.header_row, names_come=choices.names_come)
    header, names, links = roster.header, roster.name_columns, roster.link_columns
    reading = Reading(digest=digest_of(content), header=header, names=names, links=links)
    if before and before.header == header:
        roster = roster.with_columns(
            choices.names if choices.names != before.names else (),
            choices.links if choices.links != before.links else (),
        )
    return Listing(
        reading,
        choices.model_copy(update={"names": roster.name_columns, "links": roster.link_columns}),
        [[shorten(cell.text, 60) for cell in row] for row in roster.rows[:ROWS_SHOWN]],
        len(roster.rows),
        roster.is_free_text,
        " ".join([roster.words, *roster.notices]),
        entries_of(roster, assignment_of(assignment)),
    )


def read_listing(
    content: bytes, assignment: str, choices: Choices, before: Reading | None
) -> Listing:
    """The teacher's columns hold while the header does. Call it outside the work queue."""
    return read_isolated(partial(_read, assignment, choices, before), content)
