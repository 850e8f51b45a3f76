"""Rows of text become a table: its header found, and its columns named."""

from collections import Counter
from functools import cached_property

import pandas as pd

from dashboard.classwork.cells import MOST_CELLS, MOST_ROWS, SPARE_ROWS, TOO_LONG, Rows
from dashboard.classwork.numerals import decimal_mark, looks_numeric, numbers
from dashboard.runs.wire import RefusedError
from dashboard.settings.kinds import shorten

GLANCE = 200  # rows that show what kind of column it is


def _glance(cells: pd.DataFrame) -> pd.DataFrame:
    """Whether each cell is a number."""
    flat = looks_numeric(pd.Series(cells.to_numpy().ravel(), dtype=str))
    return pd.DataFrame(flat.to_numpy().reshape(cells.shape), cells.index, cells.columns)


def _header_and_start(cells: pd.DataFrame) -> tuple[int | None, int]:
    """The rows where the names are, if anywhere, and where the data begins."""
    top = cells.head(SPARE_ROWS)
    filled, numeric = (top != "").sum(axis=1), _glance(top).sum(axis=1)
    is_data = (numeric >= 2) & (filled >= 3)
    if not is_data.any():
        raise RefusedError(
            "No row here has two numbers and a label. A table needs a row for each point, with "
            "two columns of numbers and one of labels."
        )
    first, labels = int(is_data.to_numpy().argmax()), cells.iloc[:, -1]
    times = Counter(labels)
    wide = filled[:first] >= max(2, int(filled[is_data].median()) - 1)
    named = [row for row in range(first) if wide[row] and numeric[row] < 2]
    named = [row for row in named if times[labels[row]] == 1 or not labels[row]] or named[:1]
    if named:
        header = max(named, key=lambda row: (filled[row], row))
        return header, header + 1
    # Names can be numbers, as in "2020, 2021, kind": the last is then a label that never recurs.
    others = set(labels[first + 1 :]) - {""}
    if len(others) == 2 and labels[first] not in {*others, ""}:
        return first, first + 1
    return None, first


class Table:
    def __init__(self, rows: Rows) -> None:
        width = max(map(len, rows), default=0)
        if not 0 < len(rows) * width <= min(MOST_CELLS, 50_000 + 5 * sum(map(len, rows))):
            raise RefusedError("This table is mostly empty cells, or has too many columns.")
        cells = pd.DataFrame([row + [""] * (width - len(row)) for row in rows], dtype=object)
        header, start = _header_and_start(cells)
        body = cells.iloc[start:]
        if len(body) > MOST_ROWS:
            raise RefusedError(TOO_LONG)
        self.cells = body.loc[:, (body != "").any()]
        given = (
            [""] * self.cells.shape[1] if header is None else cells.iloc[header][self.cells.columns]
        )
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
        first = self.column(0).head(GLANCE).tolist()
        counts = any(first == [str(n + k) for n in range(len(first))] for k in (0, 1))
        mostly[0] &= not (counts and len(mostly) > 3 and not self.given_names[0])
        return [position for position, found in enumerate(mostly) if found]

    def kinds(self, position: int) -> int:
        """How many different things a column holds."""
        return len({text.casefold() for text in set(self.cells.iloc[:, position])} - {""})

    def measurements(self, position: int) -> pd.Series:
        cells = self.column(position)
        everything = pd.Series(self._sample.to_numpy().ravel(), dtype=str)
        mark = decimal_mark(cells) or decimal_mark(everything)
        unsure = cells[cells.str.contains(",", regex=False)]
        if not mark and looks_numeric(unsure).any():
            raise RefusedError(
                f"In “{shorten(self.names[position])}”, the comma in “{shorten(unsure.iloc[0])}” "
                "could mark decimals or thousands. Save the numbers without thousands separators, "
                "or with a decimal point."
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
