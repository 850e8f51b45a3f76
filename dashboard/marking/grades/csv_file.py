"""A CSV file whose cells can be replaced, while every other byte stays as it was.

>>> file = CsvFile(b'a;"b;c"\\r\\n1;""\\r\\n')
>>> file.rows, file.with_cells({(1, 1): "7,5"})
([['a', 'b;c'], ['1', '']], b'a;"b;c"\\r\\n1;"7,5"\\r\\n')
"""

import codecs
import re
from collections.abc import Collection, Iterator, Mapping

from dashboard.errors import RefusedError
from dashboard.tables.cells import encoding_of, is_workbook, separator_of

MAX_CELLS = 300_000
NOT_CSV = "This gradebook is not a CSV file. Give it as it was downloaded from Moodle or Canvas."
TOO_MANY_CELLS = f"This gradebook has more cells than the limit of {MAX_CELLS:,}."
# Python's own names for these would write the mark anew, and perhaps in another byte order.
MARKED = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}

Span = tuple[int, int]


def _records(text: str, separator: str) -> Iterator[list[Span]]:
    """The csv module does not say where in the text a cell is."""
    cell = re.compile(rf'((?: *+"(?:[^"]++|"")*+")?[^{separator}\r\n]*+)({separator}|\r\n?|\n|\Z)')
    record = []
    for count, found in enumerate(cell.finditer(text, text.startswith("\ufeff"))):
        if count > MAX_CELLS:
            raise RefusedError(TOO_MANY_CELLS)
        record.append(found.span(1))
        if found[2] != separator:
            yield record
            record = []


def _unquoted(cell: str) -> str:
    cell = cell.strip()
    is_quoted = len(cell) > 1 and cell[0] == cell[-1] == '"'
    return cell[1:-1].replace('""', '"').strip() if is_quoted else cell


class CsvFile:
    def __init__(self, content: bytes) -> None:
        if is_workbook(content) or not content.strip():
            raise RefusedError(NOT_CSV)
        marked = [name for mark, name in MARKED.items() if content.startswith(mark)]
        try:
            self.encoding = marked[0] if marked else encoding_of(content)
            self.text = content.decode(self.encoding, errors="surrogateescape")
        except ValueError:
            raise RefusedError(NOT_CSV) from None
        self.separator = separator_of(self.text, ",;\t")
        self._spans = list(_records(self.text, self.separator))
        if self._spans[-1] == [(len(self.text),) * 2]:  # after the last line's end
            self._spans.pop()
        self.rows = [[_unquoted(self.text[a:b]) for a, b in row] for row in self._spans]

    def with_cells(
        self, cells: Mapping[tuple[int, int], str], only: Collection[int] | None = None
    ) -> bytes:
        """`cells` are by row and column. If `only` is given, other columns are left out."""
        rows = [[self.text[start:end] for start, end in spans] for spans in self._spans]
        for (number, column), new in cells.items():
            row = rows[number]
            row += [""] * (column + 1 - len(row))  # a spreadsheet may leave a row short
            old = row[column].lstrip(" ")
            quote = '"' if old.startswith('"') or self.separator in new or '"' in new else ""
            row[column] = row[column].removesuffix(old) + quote + new.replace('"', '""') + quote
        pieces, done, kept = [], 0, set(only or ())
        for row, spans in zip(rows, self._spans, strict=True):
            texts = [text for at, text in enumerate(row) if not kept or at in kept]
            pieces += [self.text[done : spans[0][0]], self.separator.join(texts)]
            done = spans[-1][1]
        return "".join([*pieces, self.text[done:]]).encode(self.encoding, errors="surrogateescape")
