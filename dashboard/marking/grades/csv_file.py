"""A CSV file whose cells can be replaced, while every other byte stays as it was.

>>> file = CsvFile(b'a;"b;c"\\r\\n1;""\\r\\n')
>>> file.rows, file.with_cells({(1, 1): "7,5"})
([['a', 'b;c'], ['1', '']], b'a;"b;c"\\r\\n1;"7,5"\\r\\n')
"""

import codecs
import re
from collections import Counter
from collections.abc import Iterator, Mapping

from dashboard.playback.messages import RefusedError
from dashboard.tables.cells import encoding_of, is_workbook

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


def _separator(text: str) -> str:
    """The one that the first lines hold equally often, outside quotation marks."""
    lines = re.sub(r'"[^"]*+"', "", text).splitlines()[:20]

    def regularity(separator: str) -> int:
        counts = Counter(line.count(separator) for line in lines)
        return max((count * times**2 for count, times in counts.items()), default=0)

    return max(",;\t", key=regularity)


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
        self.separator = _separator(self.text)
        self._spans = list(_records(self.text, self.separator))
        if self._spans[-1] == [(len(self.text),) * 2]:  # after the last line's end
            self._spans.pop()
        self.rows = [[_unquoted(self.text[a:b]) for a, b in row] for row in self._spans]

    def with_cells(self, cells: Mapping[tuple[int, int], str]) -> bytes:
        """`cells` are by row and column, at most one a row, and hold no quotation marks."""
        pieces, done = [], 0
        for (row, column), new in sorted(cells.items()):
            spans = self._spans[row]
            missing = max(0, column + 1 - len(spans))  # a spreadsheet may leave a row short
            start, end = (spans[-1][1],) * 2 if missing else spans[column]
            start = end - len(self.text[start:end].lstrip(" "))
            quote = '"' * (self.separator in new or self.text[start:end].startswith('"'))
            pieces += [self.text[done:start], self.separator * missing, quote, new, quote]
            done = end
        return "".join([*pieces, self.text[done:]]).encode(self.encoding, errors="surrogateescape")
