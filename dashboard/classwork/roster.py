"""A teacher's list of names and links, as a spreadsheet or as lines of text."""

import re
from typing import NamedTuple

from dashboard.classwork.cells import is_workbook, split_text, split_workbook, text_of
from dashboard.runs.wire import RefusedError
from dashboard.settings.kinds import shorten

MOST_ENTRIES = 500
MOST_NAME = 120

RUN = re.compile(r'(?:https?://|(?<![\w/])/[a-z]+(?=[?#])|(?<!\w)\?(?=\w+=))[^\s"<>|]+|/playground')
LAST_KEY = re.compile(r".*[?&#](?:amp;)?(\w+)=")
LIST_KEYS = {"hidden", "features", "changes", "columns", "networkshape", "hide", "lock", "goal"}
ITEMS = re.compile(r"[^,;]*(,(\d|x[12]|sinx|\w+%3[CE])[^,;]*)*")
PLACE = re.compile("\ue000([0-9]+)\ue000")  # stands for a link while the table is split
HEADING = re.compile(r"name|student|pupil|link|url", re.IGNORECASE)
NAMING = re.compile(r"name|student|pupil", re.IGNORECASE)


class Entry(NamedTuple):
    name: str
    link: str


def _link_in(run: str) -> str:
    """A link has commas of its own, and a list may not quote it. So see where it really ends."""
    key = LAST_KEY.match(run)
    start = key.end() if key else 0
    value = (ITEMS if key and key[1].lower() in LIST_KEYS else re.compile("[^,;]*")).match(
        run, start
    )
    link = run[: value.end() if value else None].rstrip(".)]")
    if key and key[1].lower() in {"hide", "lock"}:
        return run[:start] + re.split("[^a-z0-9_,]", run[start:])[0].rstrip(",")
    return link


def _names(rows: list[list[str]]) -> tuple[int, list[int]]:
    """The first row after any title and header, and the columns that the header calls names."""
    for number, row in enumerate(rows):
        if PLACE.search("".join(row)):
            break
        if sum(bool(HEADING.search(cell)) for cell in row) >= min(2, max(map(len, rows))):
            return number + 1, [at for at, cell in enumerate(row) if NAMING.search(cell)]
    return 0, []


def entries_of(content: bytes) -> list[Entry]:
    found: list[str] = []

    def set_aside(match: re.Match[str]) -> str:
        found.append(_link_in(match[0]))
        if len(found) > 4 * MOST_ENTRIES:
            raise RefusedError(f"This list is longer than the limit of {MOST_ENTRIES} links.")
        return f"\ue000{len(found) - 1}\ue000{match[0][len(found[-1]) :]}"

    def without_links(text: str) -> str:
        return RUN.sub(set_aside, text.replace("\ue000", ""))

    if is_workbook(content):
        rows = [[without_links(cell) for cell in row] for row in split_workbook(content)]
    else:
        rows = split_text(without_links(text_of(content))) if content.strip() else []
    if not found:
        raise RefusedError("There are no links in this list. Give a name and a link on each line.")
    start, named = _names(rows)
    if len(rows) - start > MOST_ENTRIES:
        raise RefusedError(f"This list is longer than the limit of {MOST_ENTRIES} links.")

    entries = []
    for number, row in enumerate(rows[start:], 1):
        before, *rest = PLACE.split(" ".join(row), maxsplit=1)
        given = " ".join(row[at] for at in named if at < len(row) and not PLACE.search(row[at]))
        words = (
            given
            or before.rstrip(" \t,;:<([–-")
            or PLACE.sub("", "".join(rest[1:])).lstrip(" ,;:>")
        )
        name = " ".join("".join(c if c.isprintable() else " " for c in words[:1000]).split())
        link = found[int(rest[0])] if rest else ""
        entries.append(Entry(shorten(name, MOST_NAME) or f"Row {number}", link))
    return entries
