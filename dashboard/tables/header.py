"""Where a table begins, and which name belongs over which column."""

import re
from collections import Counter
from itertools import dropwhile
from statistics import median

from dashboard.errors import RefusedError
from dashboard.tables.cells import SPARE_ROWS, Rows
from dashboard.tables.columns import Role
from dashboard.tables.numerals import NumeralReader

NO_DATA = (
    "No table was found here. A table needs a row for each example, with a column for each input "
    "and one for the label."
)
ID_NAME = re.compile(r"(?i:(^|[ _.-])(id|index|row|serial)|^(no|nr|#|unnamed: 0)\.?)$|[a-z]I[dD]$")

# Orange's files have a row of types under the names, and then a row of flags.
ORANGE_TYPES = {"c", "continuous", "d", "discrete", "s", "string", "text", "t", "time"}
ORANGE_FLAGS: dict[str, Role] = {
    "": "", "c": "label", "class": "label",
    **dict.fromkeys(("i", "ignore", "m", "meta", "w", "weight"), "ignored"),
}  # fmt: skip


def without_orange_rows(rows: Rows) -> tuple[Rows, list[Role]]:
    """The rows without Orange's two, and what its flags say of each column."""
    types = rows[1] if len(rows) > 3 else []
    known = [cell in ORANGE_TYPES for cell in types if " " not in cell]  # or it lists the values
    if len(known) < 2 or not all(known) or all(len(cell) == 1 for cell in rows[3]):
        return rows, []
    has_flags = all(cell in ORANGE_FLAGS for cell in rows[2])
    roles = [ORANGE_FLAGS[cell] for cell in rows[2]] if has_flags else []
    return [rows[0], *rows[3 if has_flags else 2 :]], roles


def filled_cells(row: list[str]) -> int:
    return len(row) - row.count("")


def _split_words(rows: Rows) -> tuple[list[str], Rows]:
    """In a table with no numbers, the first full row is the header, unless its last word recurs."""
    usual = median(map(filled_cells, rows))
    first, *body = dropwhile(lambda row: filled_cells(row) < usual, rows)
    if usual < 2 or len(body) < 2:
        raise RefusedError(NO_DATA)
    return ([], [first, *body]) if any(row[-1] == first[-1] for row in body) else (first, body)


def split_header(rows: Rows, read: NumeralReader, numbers: int) -> tuple[list[str], Rows]:
    """The names, if there are any, and the rows of data. Titles above them are left out.

    A row of data is known by having at least so many `numbers`, and one more cell.
    """
    if not numbers:
        return _split_words(rows)
    width, top = max(map(len, rows)), rows[:SPARE_ROWS]
    labels = [row[-1] if len(row) == width else "" for row in rows]
    filled = [filled_cells(row) for row in top]
    numeric = [
        sum(cell.is_number or bool(cell.inner_mark) for cell in map(read, row)) for row in top
    ]
    data = [at for at in range(len(top)) if numeric[at] >= numbers and filled[at] > numbers]
    if not data:
        raise RefusedError(NO_DATA)
    times, usual = Counter(labels), int(median(filled[at] for at in data))
    full = [at for at in range(len(top)) if filled[at] >= max(2, usual - 1)]
    wordy = [at for at in full if numeric[at] < numbers]
    unique = [at for at in wordy if times[labels[at]] == 1 or not labels[at]]
    # A title can look like data, as "Survey, 3, 2026" does. Then a row of words comes just after.
    if times[labels[data[0]]] == 1 or filled[data[0]] != usual:
        after = range(data[0] + 1, min(data[1:2] or [0]))
        data = data[any(at in unique and not numeric[at] for at in after) :]
    first = data[0]
    named = [at for at in unique if at < first] or [at for at in wordy[:1] if at < first]
    if named:
        words = {at: sum(any(map(str.isalpha, cell)) for cell in set(top[at])) for at in named}
        header = max(named, key=lambda at: (words[at], at))
        return rows[header], rows[header + 1 :]
    # Names can be numbers, as in "2020, 2021, kind": the last is then a label that never recurs.
    others = set(labels[first + 1 :]) - {""}
    if len(others) == 2 and labels[first] not in {*others, ""}:
        return rows[first], rows[first + 1 :]
    return [], rows[first:]


def without_doubled_separators(names: list[str], body: Rows) -> tuple[list[str], Rows]:
    """A row that is too long, but has a cell for each column, was lined up with extra tabs."""
    rows = [names, *body]
    width = max(map(filled_cells, rows))
    used = len({at for row in rows for at, cell in enumerate(row) if cell}) if width else 0
    if used == width or not _is_complete(rows, width):
        return names, body
    names, *body = ([*filter(None, row)] if filled_cells(row) == width else row for row in rows)
    return names, body


def _is_complete(rows: Rows, width: int) -> bool:
    """Whether nearly every row is full. Otherwise the empty cells are values that are missing."""
    return 10 * sum(filled_cells(row) == width for row in rows if row) >= 8 * len(rows[1:])


def has_row_names(names: list[str], body: Rows) -> bool:
    """R writes a name before each row, and nothing above them: so its header is one short."""
    is_short = 10 * sum(len(row) == len(names) + 1 for row in body) >= 8 * len(body)
    if not (len(names) >= 3 and names[0] and is_short) or ID_NAME.search(names[0]):
        return False
    firsts = {row[0] for row in body}
    are_measured = all(re.fullmatch(r"-?[0-9.,]+", cell) for cell in firsts) and not all(
        map(str.isdigit, firsts)
    )
    return len(firsts) == len(body) and not are_measured
