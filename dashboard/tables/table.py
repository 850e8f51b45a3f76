"""A file's bytes become a table of named columns."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from dashboard.errors import RefusedError
from dashboard.formats import shorten
from dashboard.tables import cells, header
from dashboard.tables.cells import MAX_CELLS, MAX_ROWS, TOO_LONG, Rows
from dashboard.tables.columns import Column, decimal_mark, read_column
from dashboard.tables.isolation import read_isolated
from dashboard.tables.numerals import READERS, Release

SEPARATORS = ",;\t| "
PREVIEW_ROWS = 5
SAMPLE_ROWS = 200  # they show the table's decimal mark
LONGEST_NAME = 200
OTHER_FORMATS = {
    "a JSON file": re.compile(r'\A\s*+(?:\[\s*+[\[{]|\{\s*+")'),
    "an ARFF file": re.compile(r"^@attribute\s", re.IGNORECASE | re.MULTILINE),
    "a web page or an XML file": re.compile(r"\A\s*+<(?:\?xml|!doctype|html|table)", re.IGNORECASE),
}


@dataclass(frozen=True)
class Table:
    columns: list[Column]  # without the empty ones
    first_rows: Rows
    release: Release  # whose rules it is read by
    notices: list[str]

    def __len__(self) -> int:
        return len(self.columns[0].codes)

    @property
    def names(self) -> list[str]:
        return [column.name for column in self.columns]

    def find(self, wanted: str) -> int:
        """A column, by its name or by its number from 1."""
        names = [name.casefold() for name in self.names]
        wanted = " ".join(wanted.split()).casefold()[:LONGEST_NAME]
        for known in (names, [str(number) for number in range(1, len(names) + 1)]):
            if wanted in known:
                return known.index(wanted)
        raise RefusedError(
            f"There is no column “{shorten(wanted)}”. "
            f"The columns are: {shorten(', '.join(self.names), 300)}."
        )


def _table(rows: Rows, release: Release, numbers: int) -> Table:
    width = max(map(len, rows))
    if len(rows) * width > min(MAX_CELLS, 50_000 + 5 * sum(map(len, rows))):
        raise RefusedError("This table is mostly empty cells, or has too many columns.")
    read = READERS[release]
    rows, roles = header.without_orange_rows(rows)
    names, body = header.split_header(rows, read, numbers)
    if len(body) > MAX_ROWS:
        raise RefusedError(TOO_LONG)
    if release != "1.0":
        names, body = header.without_doubled_separators(names, body)
    if header.has_row_names(names, body):
        names = ["", *names]
    sample = body[:: -(-len(body) // SAMPLE_ROWS)]
    mark = decimal_mark((read(cell), 1) for row in sample for cell in row)
    columns: list[Column] = []
    tops: Rows = []
    notices: list[str] = []
    for at in range(width):
        texts = [row[at] if at < len(row) else "" for row in body]
        name = " ".join(names[at].split())[:LONGEST_NAME] if at < len(names) else ""
        if any(texts):
            shown = name or f"column {len(columns) + 1}"
            column = read_column(shown, bool(name), texts, mark, release)
            columns.append(replace(column, role=roles[at]) if at < len(roles) else column)
            tops.append([shorten(text) for text in texts[:PREVIEW_ROWS]])
        elif name and not notices:
            notices.append(f"“{shorten(name)}” is left out: it has no values.")
    pointed = (cell for row in sample for cell in row if "." in cell and read(cell).is_number)
    if not mark and (cell := next(pointed, "")):
        notices.append(
            f"The point in “{shorten(cell)}” is read as a decimal point. If it marks thousands, "
            "save the numbers without it."
        )
    return Table(columns, [list(row) for row in zip(*tops, strict=True)], release, notices)


def _text_rows(text: str) -> Rows:
    for kind, start in OTHER_FORMATS.items():
        if start.search(text[:100_000]):
            raise RefusedError(f"This is {kind}, which Foldlab cannot read. Save its table as CSV.")
    return cells.split_text(text, SEPARATORS)


def read_table(content: bytes, release: Release = "now") -> Table:
    """From the first sheet with two numbers to a row, or else from the longest.

    It has no limits of its own: see `table_of`.
    """
    cells.checked_size(content)
    sheets: Iterable[Rows] = []
    if cells.is_workbook(content):
        sheets = cells.workbook_sheets(content)
    elif content.strip():
        sheets = filter(None, [_text_rows(cells.text_of(content))])
    longest: Rows = []
    for rows in sheets:
        with suppress(RefusedError):
            return _table(rows, release, numbers=2)
        longest = max(longest, rows, key=len)
    if not longest:
        raise RefusedError("This table is empty.")
    with suppress(RefusedError):
        return _table(longest, release, numbers=1)
    return _table(longest, release, numbers=0)


def table_of(content: bytes, release: Release = "now") -> Table:
    """Raises RefusedError or BusyError. An earlier `release` is for its links."""
    return read_isolated(partial(read_table, release=release), content)
