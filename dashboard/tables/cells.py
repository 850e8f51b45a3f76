"""A CSV, TSV or XLSX file, as rows of text.

Its libraries are imported on first use: most servers never need them, and each weighs on a worker.
"""
# ruff: noqa: PLC0415

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice

from dashboard.playback.messages import RefusedError

MAX_BYTES = 5 * 2**20
MAX_ROWS = 50_000
MAX_COLUMNS = 1000
MAX_CELLS = 2_700_000  # more than a text file within the limit can hold
MAX_UNZIPPED = 30 * 2**20
SPARE_ROWS = 100  # for a title and a header
TOO_BIG = "This file is larger than the limit of 5 MB. Delete the columns that are not needed."
TOO_LONG = f"This table has more rows than the limit of {MAX_ROWS:,}."
NOT_A_TABLE = "This file is not a table that Foldlab can read. Save it as CSV or XLSX."

Rows = list[list[str]]


def is_workbook(content: bytes) -> bool:
    return content.startswith(b"PK\x03\x04")


def checked_size(content: bytes) -> int:
    """zipfile never unpacks more than a part says that it holds."""
    if len(content) > MAX_BYTES:
        raise RefusedError(TOO_BIG)
    if not is_workbook(content):
        return len(content)
    try:
        size = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(content)).infolist())
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        raise RefusedError(NOT_A_TABLE) from None
    if size > MAX_UNZIPPED:
        raise RefusedError("This workbook unpacks to over 30 MB. Save its table as CSV.")
    return size


def is_large(content: bytes) -> bool:
    """Whether reading it may take more than a moment. A file past the limits is refused."""
    return checked_size(content) > (250_000 if is_workbook(content) else 50_000)


def _filled(rows: Iterable[Iterable[object]]) -> Rows:
    """The rows that hold anything, without empty cells at their ends."""
    kept, cells = [], 0
    for row in rows:
        texts = ["" if cell is None else str(cell).strip() for cell in row]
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


def text_of(content: bytes) -> str:
    import chardet

    checked_size(content)
    # Among numbers and links, a few accented letters are taken for another script.
    words = re.sub(rb"[!-~]{40,}", b"", content).translate(None, b"0123456789.,;\t\r\n")
    encoding = chardet.detect(words, max_bytes=MAX_BYTES)["encoding"]
    if not encoding:
        raise RefusedError(NOT_A_TABLE)
    return content.decode(encoding, errors="replace").replace("\0", "")


def split_text(text: str, separators: str = ",;\t|") -> Rows:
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
        return _filled(reader(io.StringIO(text, newline=""), strict=True))
    # A stray quote would swallow the lines after it, so each line is read alone.
    lines = [line.replace('"', "") if line.count('"') % 2 else line for line in text.splitlines()]
    try:
        return _filled(row for line in lines if line for row in reader([line], strict=False))
    except csv.Error:
        raise RefusedError("This table has a cell of over 130,000 characters.") from None


def _workbook(content: bytes) -> Iterator[Rows]:
    import openpyxl

    checked_size(content)
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles, which are not read
            book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
        for sheet in book.worksheets:
            sheet.reset_dimensions()  # some programs write the wrong size
            with warnings.catch_warnings(action="ignore"):
                rows = _filled(islice(sheet.values, 2**20))
            yield rows
    except RefusedError:
        raise
    except Exception:  # openpyxl passes on whatever a damaged file makes its parsers raise
        raise RefusedError(NOT_A_TABLE) from None


def sheets_of(content: bytes) -> Iterable[Rows]:
    """A text file is one sheet. Empty sheets are left out."""
    if is_workbook(content):
        return filter(None, _workbook(content))
    return filter(None, [split_text(text_of(content), ",;\t| ")] if content.strip() else [])
