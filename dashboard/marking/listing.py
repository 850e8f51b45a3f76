"""A class list as /mark shows it, read in the isolated process."""

import hashlib
from collections.abc import Sequence
from functools import partial
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from dashboard.marking.submissions.archives import File
from dashboard.marking.submissions.entries import Entry, Words, entries_of
from dashboard.marking.submissions.files import read_files, read_files_isolated
from dashboard.marking.submissions.free_text import NamesCome
from dashboard.marking.submissions.list_cells import MAX_CELLS
from dashboard.playback.caching import digest
from dashboard.playback.messages import Message
from dashboard.settings.kinds import shorten

ROWS_SHOWN = 40

Positions = Annotated[list[Annotated[int, Field(ge=0, lt=MAX_CELLS)]], Field(max_length=2000)]


class Choices(Message):
    """What the teacher's controls hold. Whatever is empty is chosen from the list itself."""

    names: Positions = Field(default=[])
    links: Positions = Field(default=[])
    header_row: int | None = Field(default=None, ge=0, le=1000)
    names_come: NamesCome | None = None
    id_column: Words | None = None  # its number from 1, or "0" for none
    time_column: Words | None = None


class Reading(Message):
    """How a list was read unaided. Columns that differ from these are the teacher's choice."""

    digest: str = Field(max_length=64)
    header: list[Words] = Field(default=[], max_length=MAX_CELLS)
    names: Positions = Field(default=[])
    links: Positions = Field(default=[])


class Listing(NamedTuple):
    reading: Reading
    choices: Choices  # with the columns in use
    uses: dict[str, list[int]]  # the columns that each thing is taken from
    first_rows: list[list[str]]
    row_count: int
    shape: Literal["table", "text", "files"]
    words: str
    entries: list[Entry]


def digest_of(files: Sequence[File]) -> str:
    return digest([(file.path, hashlib.sha256(file.content).digest()) for file in files]).hex()


def _read(choices: Choices, before: Reading | None, files: list[File]) -> Listing:
    roster = read_files(files, header_row=choices.header_row, names_come=choices.names_come)
    header, names, links = roster.header, roster.name_columns, roster.link_columns
    reading = Reading(digest=digest_of(files), header=header, names=names, links=links)
    if before and before.header == header:
        roster = roster.with_columns(
            choices.names if choices.names != before.names else (),
            choices.links if choices.links != before.links else (),
            choices.id_column,
            choices.time_column,
        )
    else:
        choices = choices.with_changes(id_column=None, time_column=None)
    names, links = roster.name_columns, roster.link_columns
    return Listing(
        reading,
        choices.with_changes(names=names, links=links),
        {"names": names, "links": links, "ids": [*roster.id_columns], "times": roster.time_columns},
        [[shorten(cell.text, 60) for cell in row] for row in roster.rows[:ROWS_SHOWN]],
        len(roster.rows),
        "files" if roster.is_files else "text" if roster.is_free_text else "table",
        " ".join([roster.words, *roster.notices]),
        entries_of(roster),
    )


def read_listing(files: Sequence[File], choices: Choices, before: Reading | None) -> Listing:
    """The teacher's columns hold while the header does. Call it outside the work queue."""
    return read_files_isolated(partial(_read, choices, before), files)
