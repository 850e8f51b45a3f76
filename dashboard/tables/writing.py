"""Tables written as CSV. The server does it without pandas, which would add 35 MB to a worker."""

import csv
import io
from collections.abc import Iterable, Sequence

from dashboard.messages import Json

EXCEL_MARK = "\ufeff"  # at the start of a file, it tells Excel that this is UTF-8
FORMULA = ("=", "+", "-", "@", "\t", "\r")


def as_text(cell: object) -> object:
    """A spreadsheet would run a cell that begins like a formula."""
    if isinstance(cell, list):
        cell = "; ".join(cell)
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip(" ").startswith(FORMULA) else cell


def csv_text(rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue()


def as_csv(records: Sequence[Json]) -> str:
    """Records that all have the same keys, and may hold users' text."""
    rows = [*(list(row) for row in records[:1]), *(row.values() for row in records)]
    return csv_text(map(as_text, row) for row in rows)
