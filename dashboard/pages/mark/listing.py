"""A class list as /mark shows it, read in the isolated process."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Annotated, NamedTuple

from pydantic import Field

from dashboard.caching import digest
from dashboard.marking.submissions.archives import File
from dashboard.marking.submissions.entries import Entry, entries_of
from dashboard.marking.submissions.files import read_files, read_files_isolated
from dashboard.marking.submissions.free_text import NamesCome
from dashboard.marking.submissions.identity import Words
from dashboard.marking.submissions.list_cells import MAX_CELLS
from dashboard.marking.submissions.roster import Roster, read_roster
from dashboard.messages import Message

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
    roster: Roster  # with its first rows alone
    words: str
    entries: list[Entry]  # none while the roster has a doubt


def digest_of(files: Sequence[File]) -> str:
    return digest([(file.path, hashlib.sha256(file.content).digest()) for file in files]).hex()


def _positions(roster: Roster) -> dict[str, list[int]]:
    columns = {"names": roster.names, "links": roster.links}
    return {use: sorted(map(roster.header.index, found)) for use, found in columns.items()}


def _read(choices: Choices, before: Reading | None, files: list[File]) -> Listing:
    read = partial(read_roster, header_row=choices.header_row, names_come=choices.names_come)
    roster = read_files(files, read)
    header = roster.header
    reading = Reading(digest=digest_of(files), header=header, **_positions(roster))
    if before and before.header == header:
        names, links = (
            [header[at] for at in chosen if at < len(header) and chosen != unaided]
            for chosen, unaided in ((choices.names, before.names), (choices.links, before.links))
        )
        roster = roster.with_columns(names, links, choices.id_column, choices.time_column)
    else:
        choices = choices.with_changes(id_column=None, time_column=None)
    choices = choices.with_changes(**_positions(roster))
    first_rows = replace(roster, rows=roster.rows[:ROWS_SHOWN])
    entries = [] if roster.doubts else entries_of(roster)
    return Listing(reading, choices, first_rows, " ".join([roster.words, *roster.notices]), entries)


def read_listing(files: Sequence[File], choices: Choices, before: Reading | None) -> Listing:
    """The teacher's columns hold while the header does. Call it outside the work queue."""
    return read_files_isolated(partial(_read, choices, before), files)
