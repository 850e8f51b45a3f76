"""Finding the links in a text, and undoing what mail, HTML and filters have done to them.

The text is a stranger's, so every pattern here reads it in linear time: `++` and `*+` never give
back what they took, and a pattern that may start anywhere looks only a bounded way ahead.
"""

import base64
import html
import re
import string
from enum import IntEnum
from itertools import islice
from typing import NamedTuple
from urllib.parse import unquote

from dashboard.errors import RefusedError
from dashboard.formats import shorten
from dashboard.replay import form_of
from dashboard.settings.assignment import PARTS
from dashboard.settings.changes import MAX_CHANGES
from dashboard.settings.goals import MEASURES
from dashboard.settings.links import MAX_CHARACTERS, path_of, with_hash
from dashboard.settings.worksheets import ANSWERS_PATH

MAX_FOUND = 10_000  # a list also holds questions, profiles and each link's display text
MAX_COMMAS = 2 * MAX_CHANGES
MAX_CELLS_AFTER = 900  # more commas than this after a link are not a table's
MAIL_WIDTHS = range(64, 81)

# An address, a path with or without its host, or a bare query.
START = re.compile(
    r"https?://(?:\[[\w:]{1,45}\])?|(?<![\w/.-])(?:"
    r"(?:[\w.-]{1,200}+(?::\d{1,5})?)?(?:/[\w.-]{1,200}+){1,5}+(?=[?#]\w{1,40}+=)"
    r"|\?(?=\w{1,40}+=)|/(?=playground))",
    re.IGNORECASE,
)
# All that could be part of it. It stops at a separator that another address follows.
BODY = re.compile(
    r"""(?:[^\s"'<>|“”‘’«»\[\],;&]++|&(?!nbsp;|quot;|gt;(?!=))|[,;](?![\w.:-]{0,100}+/)"""
    r"|[<>](?:=|%3D)(?=[\d.]))*+"
)
RESULT_END = re.compile(r"(?:weights=\d{1,5}\.|work=)[\w-]++\.(?:end|diverged)")
KEY = re.compile(r"[?&#](?:amp;)?(\w{1,40}+)=")
# A link has commas of its own, and a list may not quote it. Its last key says which they are.
ITEMS = {
    **dict.fromkeys(("hidden", "networkShape", "columns"), r"[1-9]\d?(?![^,;.)!])"),
    **dict.fromkeys(("features", "hide", "lock"), rf"(?:{'|'.join(PARTS)})(?![^,;.)!])"),
    "goal": rf"(?:{'|'.join(MEASURES)})[%<>=&]",
    "changes": r"\d{1,5}:[a-z]",
}
LISTS = {key: re.compile(rf"[^,;]*+(?:,(?={item})[^,;]*+)*+") for key, item in ITEMS.items()}
ONE_VALUE = re.compile("[^,;]*+")

GAP = r"[\s>]*+"  # a line break, and any marks of a quoted mail
WRAPPED_END = re.compile(
    rf"[\w.,:;%&=#?/~+\s>-]*?\.{GAP}(?:{GAP.join('end')}|{GAP.join('diverged')})\b", re.ASCII
)
NEXT_LINE = re.compile(r" *+\n[> ]*+([\w.,:;%&=#?/~+*!$-]++)>? *+$", re.ASCII | re.MULTILINE)
BROKEN_ADDRESS = re.compile(
    r"(https?://[\w./:-]{0,200}+)\n[> ]{0,20}+(?!https?:)(?=[\w./:-]{0,200}+\?(?:result|handed)=)"
)

# Moodle's worksheet drops the break between two links.
RUN_TOGETHER = re.compile(r"(?<=[a-z0-9])(?=https?://)")

ENTITY = re.compile(r"&(?:amp|gt|lt|#\d{1,7}|#x[0-9a-f]{1,6});", re.IGNORECASE)
ESCAPED_ADDRESS = re.compile(r"[=/](https?%3A[^&]++)|[?&]\w{1,10}+=(https?://[^&]++)", re.I)
PROOFPOINT_2 = re.compile(r"/v2/url\?u=([^&]++)")
PROOFPOINT_3 = re.compile(r"https://urldefense\.[\w.]{1,30}/v3/__(\S+?)__;([\w-]*+)![^\s$]*+\$?")
RUN_LENGTHS = string.ascii_uppercase + string.ascii_lowercase + string.digits + "-_"  # from 2

PLACEHOLDER = re.compile("\ue000([0-9]{1,5})\ue000")  # stands for a link while a list is split


class LinkKind(IntEnum):
    """In order of how surely it is something that a student handed in."""

    OTHER = 0
    UNTRAINED = 1
    TRAINED = 2
    OVERSIZED = 3
    RESULT = 4


class FoundLink(NamedTuple):
    text: str
    kind: LinkKind


def _proofpoint_3(address: str, packed: str) -> str:
    """Each * stands for the next of the packed characters, and each **X for a run of them."""
    whole = packed[: len(packed) - (len(packed) % 4 == 1)].encode("ascii", "replace")
    try:
        characters = iter(base64.urlsafe_b64decode(whole + b"==").decode(errors="replace"))
    except ValueError:
        return address

    def restored(star: re.Match[str]) -> str:
        return "".join(islice(characters, RUN_LENGTHS.index(star[1]) + 2 if star[1] else 1))

    return re.sub(r"\*(?:\*([\w-]))?", restored, address, flags=re.ASCII)


def _unwrapped(link: str) -> str:
    """The address inside a mail filter's or a redirector's own, or else the same link."""
    link = ENTITY.sub(lambda entity: html.unescape(entity[0]), link)
    if found := PROOFPOINT_3.match(link):
        return _proofpoint_3(found[1], found[2])
    if form_of(link) or path_of(link) == ANSWERS_PATH:
        return link
    if found := PROOFPOINT_2.search(link):
        return unquote(found[1].replace("-", "%").replace("_", "/"))
    found = ESCAPED_ADDRESS.search(link)
    return unquote(found[1] or found[2]) if found else link


def _recovered(text: str) -> FoundLink:
    if len(text) > MAX_CHARACTERS or text.count(",") + text.count("{") > MAX_COMMAS:
        return FoundLink(shorten(text, 200), LinkKind.OVERSIZED)
    link = text
    for _ in range(4):  # forwarded mail passes through several filters
        link, before = _unwrapped(link), link
        if link == before:
            break
    link = with_hash(link)
    if path_of(link) == ANSWERS_PATH:
        return FoundLink(link, LinkKind.RESULT)
    if not form_of(link):
        return FoundLink(text, LinkKind.OTHER)
    if "result=" in link:
        return FoundLink(link, LinkKind.RESULT)
    return FoundLink(link, LinkKind.TRAINED if "epoch=" in link else LinkKind.UNTRAINED)


def _length(run: str) -> int:
    """How much of a run of characters is the link, and not the cells or punctuation after it."""
    if len(run) > MAX_CHARACTERS:
        return len(run)
    if end := PROOFPOINT_3.match(run) or RESULT_END.search(run):
        length = end.end()
    else:
        key, start = "", 0
        for found in KEY.finditer(run):
            key, start = found[1], found.end()
        value = LISTS.get(key, ONE_VALUE).match(run, start)
        length = len(run[: value.end() if value else None].rstrip(".)!"))
    rest = run[length:]
    is_table = rest.rstrip(",").count(",") <= MAX_CELLS_AFTER and rest.count(",") <= 2**14
    return length if is_table else len(run)


def _joined(text: str, start: int, end: int, limit: int) -> tuple[str, int]:
    """The link from `start` to `end`, with any of it that was wrapped, and where that finishes.

    `limit` is where the next link starts.
    """
    link = text[start:end]
    if RESULT_END.search(link):
        return link, end
    tail = max(start, end - len(".diverged"))  # the break may be inside the ending
    if text[end : end + 1].isspace() and (rest := WRAPPED_END.match(text, tail, limit)):
        whole = link + re.sub(r"[\s>]+", "", text[end : rest.end()])
        if RESULT_END.search(whole):
            return whole, rest.end()
    # Any other link has no ending to look for, so only lines of a mail's full width go on.
    pieces, width = [link], end - text.rfind("\n", max(0, end - 100), end) - 1
    while width in MAIL_WIDTHS and (line := NEXT_LINE.match(text, end)) and line.end() <= limit:
        is_full = len(line[0]) - 1 == width
        if not (is_full or line[1].isdecimal() or re.search("[=&%]|^[0-9.]|\\.end$", line[1])):
            break
        if "," in line[1] and not re.search("[=&%]", line[1]):
            break  # the next row of a table
        pieces.append(line[1])
        end, width = line.end(), len(line[0]) - 1
    return "".join(pieces), end


def set_aside(text: str, found: list[FoundLink]) -> str:
    """The text with a placeholder for each link, which numbers it in `found`."""
    text = BROKEN_ADDRESS.sub(r"\1", text.replace("\ue000", "").replace("<wbr>", ""))
    text, kept, done = RUN_TOGETHER.sub(" ", text), [], 0
    start = START.search(text)
    while start:
        if len(found) >= MAX_FOUND:
            raise RefusedError(f"This list holds more than {MAX_FOUND:,} links.")
        body = BODY.match(text, start.end())
        run_end = body.end() if body else start.end()
        following = START.search(text, run_end)
        run = text[start.start() : run_end]
        end = start.start() + _length(run)
        link = text[start.start() : end]
        if not text[end:run_end].strip(".,") and len(link) <= MAX_CHARACTERS:
            limit = following.start() if following else len(text)
            whole, wrapped_end = _joined(text, start.start(), run_end, limit)
            if wrapped_end > run_end:
                link, end = whole, wrapped_end
        kept += [text[done : start.start()], f"\ue000{len(found)}\ue000"]
        found.append(_recovered(link))
        done, start = end, following
    return "".join([*kept, text[done:]])
