"""A teacher's list of names and links, as a spreadsheet or as lines of text."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import unquote

from dashboard.playback.messages import RefusedError
from dashboard.playback.replay import form_of
from dashboard.settings.kinds import shorten
from dashboard.settings.links import MAX_CHARACTERS
from dashboard.tables.cells import Rows, is_workbook, sheets_of, split_text, text_of

MAX_ENTRIES = 500
MAX_NAME = 120
TOO_MANY = f"This list is longer than the limit of {MAX_ENTRIES} links."

# An address, a path with or without its host, or a bare query; and all up to the next space.
RUN = re.compile(
    r"(?:https?://|(?<![\w/.-])"
    r"(?:(?:[\w.-]+(?::\d+)?)?(?:/[\w.-]+){1,5}(?=[?#]\w+=)|\?(?=\w+=)|/(?=playground)))"
    r'(?:(?![,;]https?://)[^\s"<>|“”])+'
)
WRAPPED = re.compile(r"[?&](?:url|q|u)=(https?(?:%3A|:)[^&]+)", re.IGNORECASE)  # by a mail filter
RESULT_END = re.compile(r"weights=[\w.-]+?\.(end|diverged)\b")
LAST_KEY = re.compile(r".*[?&#](?:amp;)?(\w+)=")
# A link has commas of its own, and a list may not quote it. Its last value says where it ends.
ONE_VALUE = re.compile("[^,;]*")
LISTS = dict.fromkeys(
    ("hidden", "features", "changes", "columns", "networkShape", "goal"),
    re.compile(r"[^,;]*(,(\d|x[12]|sinx|\w+%3[CDE])[^,;]*)*"),
) | dict.fromkeys(("hide", "lock"), re.compile(r"[a-z0-9_]*(,[a-z0-9_]+)*"))
PLACE = re.compile("\ue000([0-9]+)\ue000")  # stands for a link while the table is split
NAMING = re.compile(r"\D*(name|student|pupil)(?!.*(link|url|id\b|number|mail))\D*", re.IGNORECASE)


class Entry(NamedTuple):
    name: str
    link: str


def _link_in(run: str) -> str:
    if end := RESULT_END.search(run):
        return run[: end.end()]
    key = LAST_KEY.match(run)
    value = LISTS.get(key[1] if key else "", ONE_VALUE).match(run, key.end() if key else 0)
    return run[: value.end() if value else None].rstrip(".)]!'")


def _usable(link: str) -> str:
    if len(link) > MAX_CHARACTERS:
        return f"a text of {len(link):,} characters"
    wrapped = WRAPPED.search(link)
    return unquote(wrapped[1]) if wrapped and not form_of(link) else link


def _to_mark(links: list[str]) -> list[str]:
    """A row may also hold the assignment's link, or a link to something else."""
    results = [link for link in links if "result=" in link]
    return list(dict.fromkeys(results or [*filter(form_of, links)] or links[:1]))


def _header(rows: Rows) -> tuple[int, list[int]]:
    """The first row after any title and header, and the columns that the header calls names."""
    for number, row in enumerate(rows):
        if PLACE.search("".join(row)):
            break
        named = [at for at, cell in enumerate(row) if NAMING.fullmatch(cell)]
        if named and len(row) >= min(2, max(map(len, rows))):
            return number + 1, named
    return 0, []


def _name(row: list[str], named: list[int]) -> str:
    before, *rest = PLACE.split(" ".join(row), maxsplit=1)
    given = " ".join(row[at] for at in named if at < len(row) and not PLACE.search(row[at]))
    after = PLACE.sub("", "".join(rest[1:])).lstrip(" ,;:>")
    words = given or before.rstrip(" \t,;:<([–-“'") or after
    printable = "".join(c if c.isprintable() else " " for c in words[:1000])
    return shorten(" ".join(printable.split()), MAX_NAME)


def _entries(rows: Rows, found: list[str]) -> Iterator[Entry]:
    start, named = _header(rows)
    waiting = ""  # a name with no link, which may be on the next line
    for number, row in enumerate(rows[start:], 1):
        name, links = _name(row, named), [found[int(n)] for n in PLACE.findall(" ".join(row))]
        if waiting and (name or not links):
            yield Entry(waiting, "")
        name, waiting = name or waiting or f"Row {number}", "" if links else name
        yield from (Entry(name, link) for link in _to_mark(links))
    if waiting:
        yield Entry(waiting, "")


def entries_of(content: bytes) -> list[Entry]:
    """An entry for each link, and one with no link for each student who has none."""
    found: list[str] = []

    def set_aside(match: re.Match[str]) -> str:
        link = _link_in(match[0])
        found.append(_usable(link))
        if len(found) > 4 * MAX_ENTRIES:
            raise RefusedError(TOO_MANY)
        return f"\ue000{len(found) - 1}\ue000{match[0][len(link) :]}"

    def without_links(text: str) -> str:
        return RUN.sub(set_aside, text.replace("\ue000", ""))

    if is_workbook(content):
        sheets = [[[*map(without_links, row)] for row in rows] for rows in sheets_of(content)]
    else:
        sheets = [split_text(without_links(text_of(content)))] if content.strip() else []
    if not found:
        raise RefusedError("There are no links in this list. Give a name and a link on each line.")
    listed = [rows for rows in sheets if any(PLACE.search("".join(row)) for row in rows)]
    entries = [entry for rows in listed for entry in _entries(rows, found)]
    if len(entries) > MAX_ENTRIES:
        raise RefusedError(TOO_MANY)
    return entries
