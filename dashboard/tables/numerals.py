"""Numbers as spreadsheets write them: 1234.5, 1,234.5, 1234,5, 1.234,5 or 1 234,5."""

import pandas as pd

from dashboard.settings.own import LARGEST

PLAIN = str.maketrans("−０１２３４５６７８９．，－", "-0123456789.,-", " \u00a0\u202f'’")


def _pattern(point: str, group: str) -> str:
    whole = rf"(?:[1-9][0-9]{{0,2}}(?:[{group}][0-9]{{3}})+|[0-9]+)"
    return rf"[+-]?(?:{whole}(?:[{point}][0-9]*)?|[{point}][0-9]+)(?:[eE][+-]?[0-9]{{1,3}})?"


# By decimal mark: the other mark groups thousands.
GROUPERS = {".": ",", ",": "."}
PATTERNS = {point: _pattern(point, group) for point, group in GROUPERS.items()}


def _fits(cells: pd.Series) -> pd.DataFrame:
    plain = cells.str.translate(PLAIN)
    return pd.DataFrame({mark: plain.str.fullmatch(shape) for mark, shape in PATTERNS.items()})


def looks_numeric(cells: pd.Series) -> pd.Series:
    return _fits(cells).any(axis=1)


def decimal_mark(cells: pd.Series) -> str | None:
    """The mark that more of the cells can only be read with, if any."""
    counts = _fits(cells).sum()
    return None if counts["."] == counts[","] else str(counts.idxmax())


def numbers(cells: pd.Series, mark: str) -> pd.Series:
    """NaN for whatever is not a number of a usable size."""
    plain = cells.str.translate(PLAIN)
    digits = plain.str.replace(GROUPERS[mark], "").str.replace(mark, ".")
    read = digits.where(plain.str.fullmatch(PATTERNS[mark]), "nan").astype(float)
    return read.where(read.abs() <= LARGEST) + 0.0


def doubtful(cells: pd.Series) -> str | None:
    """In a column that fits both marks: a cell that cannot safely be read with a decimal point.

    1,234 never can. 1.234 can, unless whole numbers beside it, such as 950, make it look too small.
    """
    read = numbers(cells, ".").abs()
    commas, points = (read.notna() & cells.str.contains(mark, regex=False) for mark in ",.")
    dwarfed = read[~points].median() > max(100, 10 * read[points].max())
    return next(iter(cells[commas | (points & dwarfed)]), None)
