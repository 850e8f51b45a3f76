"""A class list's file, as sheets of cells that keep their words apart from their links."""

import html
import quopri
import re
from typing import NamedTuple

from dashboard.marking.submissions.found_links import PLACEHOLDER, FoundLink, LinkKind, set_aside
from dashboard.marking.submissions.hyperlinks import TOO_LARGE, with_links_shown
from dashboard.playback.messages import RefusedError
from dashboard.settings.kinds import shorten
from dashboard.tables.cells import Rows, checked_size, is_workbook, sheets_of, split_text, text_of

SEPARATORS = ",;\t|"
MAX_ENTRIES = 500
MAX_LINES = 20_000
MAX_CELLS = 100_000
MAX_WORKBOOK_TEXT = 2**24  # characters; any number of its cells can share one long string
MAX_TEXT = 1000  # characters kept of a cell, besides its links
TOO_MANY = f"This list is longer than the limit of {MAX_ENTRIES} rows."
TOO_WIDE = f"This list has over {MAX_CELLS:,} cells. Delete the columns that are not needed."

TAG = re.compile(r"</?([a-z][a-z0-9:]{0,20}+)[^<>]*+>", re.IGNORECASE)
HTML_PAGE = re.compile(r"\s*+<(?:!doctype|html|body|meta|table|tr|div|p|ul|ol|li)\b", re.IGNORECASE)
BREAKS = dict.fromkeys(("br", "p", "div", "li", "tr"), "\n")
JOINERS = "\u200c\u200d"  # part of the spelling of Persian and Indic names
RULE = re.compile(r"^(?:```\w*+|[ :|]*+[-=_]{3}[-=_ :|]*+)$", re.MULTILINE)  # a line that is no row
AROUND_LINKS = " \t,;:|<>()[]–—-“”‘’«»\"'!"


class Cell(NamedTuple):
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


EMPTY = Cell()
Sheet = list[list[Cell]]


class FreeText(NamedTuple):
    """Lines that are no table. A blank one is EMPTY."""

    lines: list[Cell]


def _one_line(text: str) -> str:
    text = shorten(text, MAX_TEXT)
    if not text.isprintable():
        text = "".join(c if c.isprintable() or c in JOINERS else " " for c in text)
    return " ".join(text.split())


def plain_cell(text: str) -> Cell:
    return Cell(words := _one_line(text), words)


def _without_tags(text: str) -> str:
    """A link inside a tag is kept."""

    def replacement(tag: re.Match[str]) -> str:
        links = "".join(f" {link[0]} " for link in PLACEHOLDER.finditer(tag[0]))
        ends_cell = tag[0].lower().startswith(("</td", "</th>"))
        return links + ("\t" if ends_cell else BREAKS.get(tag[1].lower(), ""))

    return html.unescape(TAG.sub(replacement, re.sub(r"&#(?=\d{8})", "", text)))


def _page_as_text(page: str) -> str:
    """A row of a table becomes a line, whatever breaks its cells hold."""
    rows = re.split("</tr>", page.replace("\n", " "), flags=re.IGNORECASE)
    if len(rows) == 1:
        return _without_tags(rows[0])
    return "\n".join(_without_tags(row).replace("\n", " ") for row in rows)


def _cell(text: str, found: list[FoundLink]) -> Cell:
    if not text:
        return EMPTY
    if "\ue000" in text and re.search("href=|</p>|<br", text):
        text = _without_tags(text)
    pieces = PLACEHOLDER.split(text)
    if len(pieces) == 1:
        return plain_cell(text)
    links = [found[number] for number in map(int, pieces[1::2]) if number < len(found)]
    before = _one_line(pieces[0]).strip(AROUND_LINKS)
    after = _one_line(" ".join(pieces[2::2])).lstrip(AROUND_LINKS + ".").rstrip(AROUND_LINKS)
    unique = tuple(dict.fromkeys(links))
    shown = " ".join([before, *(link.text[:MAX_TEXT] for link in unique[:5]), after])
    return Cell(_one_line(shown), before, after, unique)


def _sheet(rows: Rows, found: list[FoundLink]) -> Sheet:
    if len(rows) * max(map(len, rows), default=0) > MAX_CELLS:
        raise RefusedError(TOO_MANY if len(rows) > MAX_ENTRIES else TOO_WIDE)
    return [[_cell(text, found) for text in row] for row in rows]


def _from_workbook(content: bytes) -> list[Sheet]:
    found: list[FoundLink] = []
    sheets: list[Sheet] = []
    cells = characters = 0
    for rows in sheets_of(with_links_shown(content)):
        characters += sum(len(text) for row in rows for text in row)
        if characters > MAX_WORKBOOK_TEXT:
            raise RefusedError(TOO_LARGE)
        if not any("/" in text or "?" in text for row in rows for text in row):
            sheets.append([[EMPTY]])  # it has no links, so it is only counted
            continue
        if (cells := cells + sum(map(len, rows))) > MAX_CELLS:
            raise RefusedError(TOO_MANY if len(rows) > MAX_ENTRIES else TOO_WIDE)
        sheets.append(_sheet([[set_aside(text, found) for text in row] for row in rows], found))
    return sheets


def _is_table(rows: Rows, text: str) -> bool:
    """Whether at least half of the rows that have a link have another cell, even an empty one."""
    linked = [row for row in rows if any("\ue000" in cell for cell in row)]
    before_separator = len(re.findall(r"\ue000\"?[,;\t|]", text))
    return 2 * max(sum(len(row) > 1 for row in linked), before_separator) >= len(linked)


def _separators(text: str) -> str:
    """Names and questions hold commas too. So one that the header has as often is preferred."""
    first, last = text.lstrip().partition("\n")[0], text.rstrip("\n").rpartition("\n")[2]
    agreeing = [it for it in SEPARATORS if 0 < first.count(it) == last.count(it)]
    return "".join(agreeing) if "\ue000" not in first and agreeing else SEPARATORS


def decoded(content: bytes) -> str:
    if (
        b"?result=3D1" in content or b"?handed=3D1" in content
    ):  # a mail that was saved as it travelled
        content = quopri.decodestring(content)
    text = text_of(content) if content.strip() else ""
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("&nbsp;", " ")


def read_cells(content: bytes) -> list[Sheet] | FreeText:
    checked_size(content)
    if is_workbook(content):
        return _from_workbook(content)
    found: list[FoundLink] = []
    text = set_aside(decoded(content), found)
    if not found:
        return []
    text = _page_as_text(text) if HTML_PAGE.match(text) else RULE.sub("", text)
    if text.strip().count("\n") > MAX_LINES:
        raise RefusedError(TOO_MANY)
    rows = split_text(text, _separators(text))
    if _is_table(rows, text):
        return [_sheet(rows, found)]
    return FreeText([_cell(line.lstrip("> ").strip(), found) for line in text.strip().split("\n")])
