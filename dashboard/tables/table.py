"""Rows of text become a table: its header found, and its columns named."""

from collections import Counter
from functools import cached_property

import pandas as pd

from dashboard.playback.messages import RefusedError
from dashboard.settings.kinds import shorten
from dashboard.tables.cells import MAX_CELLS, MAX_ROWS, SPARE_ROWS, TOO_LONG, Rows, sheets_of
from dashboard.tables.numerals import decimal_mark, doubtful, looks_numeric, numbers

GLANCE = 200  # rows that show what kind of column it is


def _glance(cells: pd.DataFrame) -> pd.DataFrame:
    """Whether each cell is a number."""
    flat = looks_numeric(pd.Series(cells.to_numpy().ravel(), dtype=str))
    return pd.DataFrame(flat.to_numpy().reshape(cells.shape), cells.index, cells.columns)


def _header_and_start(cells: pd.DataFrame) -> tuple[int | None, int]:
    """The rows where the names are, if anywhere, and where the data begins."""
    top, labels = cells.head(SPARE_ROWS), cells.iloc[:, -1].tolist()
    filled, numeric = (top != "").sum(axis=1), _glance(top).sum(axis=1)
    data = [row for row in top.index if numeric[row] >= 2 and filled[row] >= 3]
    if not data:
        raise RefusedError(
            "No row here has two numbers and a label. A table needs a row for each point, with "
            "two columns of numbers and one of labels."
        )
    times, width = Counter(labels), int(filled[data].median())
    wordy = [row for row in top.index if filled[row] >= max(2, width - 1) and numeric[row] < 2]
    unique = [row for row in wordy if times[labels[row]] == 1 or not labels[row]]
    # A title can look like data, as "Survey, 3, 2026" does. Then a row of words comes just after.
    if times[labels[data[0]]] == 1 or filled[data[0]] != width:
        after = range(data[0] + 1, min(data[1:2] or [0]))
        data = data[any(row in unique and not numeric[row] for row in after) :]
    first = data[0]
    named = [row for row in unique if row < first] or [row for row in wordy[:1] if row < first]
    if named:
        words = {row: sum(any(map(str.isalpha, cell)) for cell in top.iloc[row]) for row in named}
        header = max(named, key=lambda row: (words[row], row))
        return header, header + 1
    # Names can be numbers, as in "2020, 2021, kind": the last is then a label that never recurs.
    others = set(labels[first + 1 :]) - {""}
    if len(others) == 2 and labels[first] not in {*others, ""}:
        return first, first + 1
    return None, first


def _counts_rows(cells: pd.Series) -> bool:
    first = cells.head(GLANCE).tolist()
    return any(first == [str(n + k) for n in range(len(first))] for k in (0, 1))


class Table:
    def __init__(self, rows: Rows) -> None:
        width = max(map(len, rows), default=0)
        if not 0 < len(rows) * width <= min(MAX_CELLS, 50_000 + 5 * sum(map(len, rows))):
            raise RefusedError("This table is mostly empty cells, or has too many columns.")
        cells = pd.DataFrame([row + [""] * (width - len(row)) for row in rows], dtype=object)
        header, start = _header_and_start(cells)
        body = cells.iloc[start:]
        if len(body) > MAX_ROWS:
            raise RefusedError(TOO_LONG)
        filled = (body != "").any()
        self.cells = body.loc[:, filled]
        names = [""] * width if header is None else cells.iloc[header].tolist()
        if not names[-1] and _counts_rows(body[0]) and names[0] and width > 3:
            names = ["", *names[:-1]]  # R leaves the row numbers out of its header
        given = [name for name, used in zip(names, filled, strict=True) if used]
        self.given_names = [" ".join(str(name).split()) for name in given]
        self.names = [name or f"column {at}" for at, name in enumerate(self.given_names, 1)]

    def column(self, position: int) -> pd.Series:
        return self.cells.iloc[:, position].astype(str)

    @cached_property
    def _sample(self) -> pd.DataFrame:
        return self.cells.iloc[:: -(-len(self.cells) // GLANCE)]

    @cached_property
    def numeric(self) -> list[int]:
        """The columns that mostly hold numbers. An unnamed one that counts the rows is not."""
        mostly = (2 * _glance(self._sample).sum() > (self._sample != "").sum()).tolist()
        counts = _counts_rows(self.column(0))
        mostly[0] &= not (counts and len(mostly) > 3 and not self.given_names[0])
        return [position for position, found in enumerate(mostly) if found]

    def kinds(self, position: int) -> int:
        """How many different things a column holds."""
        return len({text.casefold() for text in set(self.cells.iloc[:, position])} - {""})

    def measurements(self, position: int) -> pd.Series:
        cells = self.column(position)
        everything = pd.Series(self._sample.to_numpy().ravel(), dtype=str)
        mark = decimal_mark(cells) or decimal_mark(everything)
        unsure = None if mark else doubtful(cells)
        if unsure:
            raise RefusedError(
                f"In “{shorten(self.names[position])}”, the mark in “{shorten(unsure)}” could be "
                "for decimals or thousands. Save the numbers without thousands separators, and "
                "with a decimal point."
            )
        return numbers(cells, mark or ".")

    def find(self, wanted: str) -> int:
        """A column, by its name or by its number from 1."""
        names = [name.casefold() for name in self.names]
        wanted = " ".join(wanted.split()).casefold()
        for known in (names, [str(number) for number in range(1, len(names) + 1)]):
            if wanted in known:
                return known.index(wanted)
        raise RefusedError(
            f"There is no column “{shorten(wanted)}”. "
            f"The columns are: {shorten(', '.join(self.names), 300)}."
        )


def table_of(content: bytes) -> Table:
    """From the first sheet that holds one."""
    refusals = []
    for rows in sheets_of(content):
        try:
            return Table(rows)
        except RefusedError as error:
            refusals.append((len(rows), str(error)))
    raise RefusedError(max(refusals, default=(0, "This table is empty."))[1])
