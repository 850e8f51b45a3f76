"""A text file or a workbook, as rows of text.

Its libraries are imported on first use: most servers never need them, and each weighs on a worker.
"""
# ruff: noqa: PLC0415

import csv
import io
import re
import zipfile
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice

from dashboard.errors import RefusedError
from dashboard.tables.isolation import read_isolated

MAX_BYTES = 5 * 2**20
MAX_ROWS = 50_000
MAX_COLUMNS = 1000
MAX_CELLS = 2_700_000  # more than a text file within the limit can hold
MAX_UNZIPPED = 30 * 2**20
SPARE_ROWS = 100  # for a title and a header
TOO_BIG = "This file is larger than the limit of 5 MB. Delete the columns that are not needed."
TOO_LONG = f"This table has more rows than the limit of {MAX_ROWS:,}."
NOT_A_TABLE = "This file is not a table that Foldlab can read. Save it as CSV or XLSX."
ZIP, OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"  # how such files begin
# What spreadsheets save text in. Rarer encodings would only add wrong guesses.
ENCODINGS = (
    "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "mac_roman", "cp874",
    "cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257",
    "cp932", "cp949", "big5", "gb18030",
)  # fmt: skip
LINE = re.compile(r"[^\r\n]*+[\r\n]*+")  # with any blank ones after it
SAMPLE_LINES, SAMPLE_CHARACTERS = 1000, 300_000  # they show the separator
OTHER_COMMA = re.compile(r"(?<![0-9]),|,(?![0-9]++(?!\S))")  # than a decimal one that ends a word
# How often a line holds each separator. Of two that do equally well, the earlier is used.
SEPARATOR_COUNTS: tuple[tuple[str, Callable[[str], int]], ...] = (
    ("\t", lambda line: line.count("\t") - line.count(",\t")),
    ("\t", lambda line: len(re.findall(r"[^,\t]\t+(?=\S)", line))),  # doubled, to line columns up
    (";", lambda line: line.count(";")),
    ("|", lambda line: line.count("|")),
    (",", lambda line: line.count(",")),
    (" ", lambda line: 0 if OTHER_COMMA.search(line) else len(line.split()[1:])),
)

Rows = list[list[str]]


def is_workbook(content: bytes) -> bool:
    return content.startswith((ZIP, OLD_EXCEL))


def checked_size(content: bytes) -> int:
    """zipfile never unpacks more than a part says that it holds."""
    if len(content) > MAX_BYTES:
        raise RefusedError(TOO_BIG)
    if not content.startswith(ZIP):
        return len(content)
    try:
        size = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(content)).infolist())
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        raise RefusedError(NOT_A_TABLE) from None
    if size > MAX_UNZIPPED:
        raise RefusedError("This workbook unpacks to over 30 MB. Save its table as CSV.")
    return size


def _text(cell: object, shared: dict[str, str]) -> str:
    """Equal short cells share one string: a million of them would each take 50 bytes."""
    text = str(cell).removesuffix(".0") if type(cell) is float else str(cell).strip()
    return shared.setdefault(text, text) if len(text) <= 3 else text


def _filled(rows: Iterable[Iterable[object]]) -> Rows:
    """The rows that hold anything, without empty cells at their ends."""
    kept, cells = [], 0
    shared: dict[str, str] = {}
    for row in rows:
        texts = [_text(cell, shared) for cell in row]
        cells += len(texts)
        while texts and not texts[-1]:
            texts.pop()
        if texts:
            kept.append(texts)
        if len(kept) > MAX_ROWS + SPARE_ROWS:
            raise RefusedError(TOO_LONG)
        if len(texts) > MAX_COLUMNS or cells > 2 * MAX_CELLS:
            raise RefusedError(f"This table is too wide. The limit is {MAX_COLUMNS:,} columns.")
    return kept


def encoding_of(content: bytes) -> str:
    import chardet

    checked_size(content)
    # chardet expects prose, so it gets just the words that have a byte beyond ASCII.
    words = (word[0] for word in re.finditer(rb"[@-\xff]+", content) if not word[0].isascii())
    prose = content if b"\0" in content else b" ".join(islice(words, 10_000))
    encoding = chardet.detect(prose, include_encodings=ENCODINGS, prefer_superset=True)["encoding"]
    if not encoding:
        raise RefusedError(NOT_A_TABLE)
    return encoding


def text_of(content: bytes) -> str:
    return content.decode(encoding_of(content), errors="replace").replace("\0", "")


def separator_of(text: str, separators: str) -> str:
    """The one that the most lines hold equally often, outside quotation marks.

    >>> separator_of("size;kind\\n1,5;a\\n2,5;b", ",;")
    ';'
    """
    unquoted = re.sub(r'"[^"]*+"', "_", text[:SAMPLE_CHARACTERS])
    lines = unquoted.splitlines()[:SAMPLE_LINES]

    def agreeing_lines(way: tuple[str, Callable[[str], int]]) -> int:
        _, count = way
        return max(Counter(filter(None, map(count, lines))).values(), default=0)

    return max((way for way in SEPARATOR_COUNTS if way[0] in separators), key=agreeing_lines)[0]


def split_text(text: str, separators: str) -> Rows:
    """Any of `separators` may be the one in use. A space stands for any run of spaces and tabs."""
    separator = separator_of(text, separators)
    if separator == " ":
        text = text.replace("\t", " ")
    read = partial(csv.reader, delimiter=separator, skipinitialspace=True)
    with suppress(csv.Error):
        return _filled(read((line[0] for line in LINE.finditer(text)), strict=True))
    # A stray quote would swallow the lines after it, so each line is read alone.
    lines = (line[0] for line in LINE.finditer(text) if not line[0].isspace())
    paired = (line.replace('"', "") if line.count('"') % 2 else line for line in lines)
    try:
        return _filled(row for line in paired for row in read([line]))
    except csv.Error:
        raise RefusedError("This table has a cell of over 130,000 characters.") from None


def workbook_sheets(content: bytes) -> Iterator[Rows]:
    """Only for the isolated process: calamine allocates all that lies between a sheet's corners."""
    from python_calamine import CalamineWorkbook, SheetTypeEnum

    checked_size(content)
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        for about in book.sheets_metadata:
            if about.typ != SheetTypeEnum.WorkSheet:
                continue
            sheet = book.get_sheet_by_name(about.name, load_merged_cells=False)
            cells = sheet.iter_rows(preserve_errors=True) if sheet.start else iter(())
            rows = _filled(row for row in cells if row.count("") < len(row))
            del sheet, cells
            if rows:
                yield rows
    except (RefusedError, MemoryError, GeneratorExit):
        raise
    except BaseException:  # a damaged file can make Rust panic, which is no Exception
        raise RefusedError(NOT_A_TABLE) from None


def _all_sheets(content: bytes) -> list[Rows]:
    return list(workbook_sheets(content))


def sheets_of(content: bytes) -> list[Rows]:
    """A workbook's sheets, without the empty ones."""
    return read_isolated(_all_sheets, content)
