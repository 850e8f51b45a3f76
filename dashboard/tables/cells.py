"""A text file or a workbook, as rows of text.

Its libraries are imported on first use: most servers never need them, and each weighs on a worker.
"""
# ruff: noqa: PLC0415

import csv
import io
import re
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice

from dashboard.playback.messages import RefusedError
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
WESTERN, WESTERN_WEIGHT = "Windows-1252", 1.7  # the commonest, so it wins a close contest
LINE = re.compile(r"[^\r\n]*+(?:\r\n?|\n|\Z)")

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
    # Only words with a byte beyond ASCII are evidence. Text with zero bytes is UTF-16, or no text.
    words = (word[0] for word in re.finditer(rb"[@-\xff]+", content) if not word[0].isascii())
    evidence = content if b"\0" in content else b" ".join(islice(words, 10_000))
    guesses = chardet.detect_all(
        evidence, ignore_threshold=True, include_encodings=ENCODINGS, prefer_superset=True
    )
    encoding = max(
        guesses,
        key=lambda it: it["confidence"] * (WESTERN_WEIGHT if it["encoding"] == WESTERN else 1),
    )["encoding"]
    if not encoding:
        raise RefusedError(NOT_A_TABLE)
    return encoding


def text_of(content: bytes) -> str:
    return content.decode(encoding_of(content), errors="replace").replace("\0", "")


def split_text(text: str, separators: str) -> Rows:
    import clevercsv

    # The end of the file shows its dialect best: any title or header is at the top.
    lines = text.rstrip(separators + "\r\n")[-4000:].splitlines()
    sample = "\n".join(lines[len(lines) > 1 :][-30:])
    dialect = clevercsv.Sniffer().sniff(sample, delimiters=list(separators))
    separator = (dialect and dialect.delimiter) or separators[0]

    def reader(lines: Iterable[str], strict: bool) -> Iterable[list[str]]:
        return filter(
            None, csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)
        )

    with suppress(csv.Error):
        return _filled(reader((line[0] for line in LINE.finditer(text)), strict=True))
    # A stray quote would swallow the lines after it, so each line is read alone.
    lines = [line.replace('"', "") if line.count('"') % 2 else line for line in text.splitlines()]
    try:
        return _filled(row for line in lines if line for row in reader([line], strict=False))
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
