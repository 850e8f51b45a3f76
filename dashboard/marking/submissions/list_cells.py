"""A class list's file, as sheets of cells that keep their words apart from their links."""

import quopri
import re
import unicodedata
from html.parser import HTMLParser
from typing import NamedTuple

from dashboard.errors import RefusedError
from dashboard.formats import shorten
from dashboard.marking.submissions.found_links import PLACEHOLDER, FoundLink, LinkKind, set_aside
from dashboard.marking.submissions.hyperlinks import TOO_LARGE, with_links_shown
from dashboard.tables.cells import Rows, checked_size, is_workbook, sheets_of, split_text, text_of
from dashboard.tables.isolation import time_limit

SEPARATORS = ",;\t|"
MAX_ENTRIES = 500
MAX_CELLS = 100_000
MAX_WORKBOOK_TEXT = 2**24  # characters; any number of its cells can share one long string
MAX_TEXT = 1000  # characters kept of a cell, besides its links
TIME_LIMIT = 2  # seconds for one student's file; a list has one more for each MB
UNREADABLE = "This list is damaged, or too costly to read. Save it as CSV."

HTML_PAGE = re.compile(r"\s*+<(?:!doctype|html|body|meta|table|tr|div|p|ul|ol|li)\b", re.IGNORECASE)
BLOCKS = {"br", "p", "div", "li", "tr", "td", "th", "h1", "h2", "h3", "h4", "title", "pre"}
JOINERS = "\u200c\u200d"  # part of the spelling of Persian and Indic names
RULE = re.compile(r"^(?:```\w*+|[ :|]*+[-=_]{3}[-=_ :|]*+)$", re.MULTILINE)  # a line that is no row
AROUND_LINKS = " \t,;:|<>()[]–—-“”‘’«»\"'!"


class ListCell(NamedTuple):
    """`text` is all of it, to show; `before` and `after` are the words around its links."""

    text: str = ""
    before: str = ""
    after: str = ""
    links: tuple[FoundLink, ...] = ()
    problem: str = ""  # why a student's file gave no link

    @property
    def words(self) -> str:
        return self.before or self.after

    @property
    def kind(self) -> LinkKind:
        return max((link.kind for link in self.links), default=LinkKind.OTHER)

    @property
    def is_question(self) -> bool:
        """A sentence about a link in which nothing has been trained."""
        is_sentence = (self.before and self.after) or len(self.words.split()) > 5
        return self.kind == LinkKind.UNTRAINED and bool(is_sentence)

    @property
    def is_answer(self) -> bool:
        return self.kind >= LinkKind.TRAINED


EMPTY = ListCell()
Sheet = list[list[ListCell]]


class FreeText(NamedTuple):
    """Lines that are no table."""

    lines: list[ListCell]


def _one_line(text: str) -> str:
    text = shorten(unicodedata.normalize("NFC", text[: 2 * MAX_TEXT]), MAX_TEXT)
    if not text.isprintable():
        text = "".join(char if char.isprintable() or char in JOINERS else " " for char in text)
    return " ".join(text.split())


def plain_cell(text: str) -> ListCell:
    return ListCell(words := _one_line(text), words)


class _Page(HTMLParser):
    """A row of a table becomes a line with tabs, whatever breaks its cells hold."""

    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self.is_in_row = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.pieces += ["\n" if tag == "tr" or not self.is_in_row else " "] if tag in BLOCKS else []
        self.pieces += [f" {value} " for name, value in attrs if name == "href"]
        self.is_in_row |= tag == "tr"

    def handle_endtag(self, tag: str) -> None:
        self.is_in_row &= tag not in {"tr", "table"}
        if tag in BLOCKS:
            self.pieces.append("\t" if tag in {"td", "th"} else " " if self.is_in_row else "\n")

    def handle_data(self, data: str) -> None:
        self.pieces.append(re.sub(r"\s+", " ", data))


def page_text(markup: str) -> str:
    """The text of a web page, with the address of each of its links."""
    page = _Page()
    page.feed(markup)
    page.close()
    return "".join(page.pieces)


def check_size(rows: int, columns: int, most_rows: int = 2 * MAX_ENTRIES) -> None:
    """Before its header is known, a list may have more rows than students."""
    if rows > most_rows:
        raise RefusedError(f"This list is longer than the limit of {MAX_ENTRIES} rows.")
    if rows * columns > MAX_CELLS:
        raise RefusedError(f"This list has over {MAX_CELLS:,} cells. Delete some columns.")


def _cell(text: str, found: list[FoundLink]) -> ListCell:
    if not text:
        return EMPTY
    if "\ue000" in text and re.search("href=|</p>|<br", text):
        text = page_text(text)
    pieces = PLACEHOLDER.split(text)
    if len(pieces) == 1:
        return plain_cell(text)
    links = [found[number] for number in map(int, pieces[1::2]) if number < len(found)]
    before = _one_line(pieces[0]).strip(AROUND_LINKS)
    after = _one_line(" ".join(pieces[2::2])).lstrip(AROUND_LINKS + ".").rstrip(AROUND_LINKS)
    unique = tuple(dict.fromkeys(links))
    shown = " ".join([before, *(link.text[:MAX_TEXT] for link in unique[:5]), after])
    return ListCell(_one_line(shown), before, after, unique)


def _from_workbook(content: bytes) -> list[Sheet]:
    """A sheet that can have no link is left empty."""
    found: list[FoundLink] = []
    sheets = sheets_of(with_links_shown(content))
    if sum(len(text) for rows in sheets for row in rows for text in row) > MAX_WORKBOOK_TEXT:
        raise RefusedError(TOO_LARGE)
    sheets = [rows if any("?" in text for row in rows for text in row) else [] for rows in sheets]
    widths = [len(row) for rows in sheets for row in rows]
    check_size(len(widths), max(widths, default=0))
    return [
        [[_cell(set_aside(text, found), found) for text in row] for row in rows] for rows in sheets
    ]


def _is_table(rows: Rows, text: str) -> bool:
    """Whether at least half of the rows that have a link have another cell, even an empty one."""
    linked = [row for row in rows if any("\ue000" in cell for cell in row)]
    before_separator = len(re.findall(r"\ue000\"?[,;\t|]", text))
    return 2 * max(sum(len(row) > 1 for row in linked), before_separator) >= len(linked)


def decoded(content: bytes) -> str:
    if re.search(rb"\?(?:result|handed)=3D1", content):  # a mail that was saved as it travelled
        content = quopri.decodestring(content)
    text = text_of(content) if content.strip() else ""
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("&nbsp;", " ")


def _from_text(text: str) -> list[Sheet] | FreeText:
    found: list[FoundLink] = []
    text = set_aside(text, found)
    if not found:
        return []
    text = page_text(text) if HTML_PAGE.match(text) else RULE.sub("", text)
    rows = split_text(text, SEPARATORS)
    check_size(len(rows), max(map(len, rows), default=0), 8 * MAX_ENTRIES)
    if _is_table(rows, text):
        check_size(len(rows), 1)
        return [[[_cell(cell, found) for cell in row] for row in rows]]
    lines = [line.lstrip("> ").strip() for line in re.findall(r"[^\n]+", text)]
    return FreeText([_cell(line, found) for line in lines if line])


def read_cells(content: bytes) -> list[Sheet] | FreeText:
    checked_size(content)
    if is_workbook(content):
        return _from_workbook(content)
    try:
        with time_limit(TIME_LIMIT + len(content) / 2**20):
            return _from_text(decoded(content))
    except (
        TimeoutError,
        MemoryError,
        AssertionError,
        ValueError,
    ) as error:  # the last two: html.parser
        raise error if isinstance(error, RefusedError) else RefusedError(UNREADABLE) from None
