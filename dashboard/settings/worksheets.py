"""The links that carry a worksheet, and a student's answers.

Each begins with its format's version and ends with `.end`. So wherever one is cut, the first is
left to say that the last is missing.
"""

import re

from dashboard.formats import shorten
from dashboard.settings.kinds import Text, UnusableError
from dashboard.settings.links import CUT_SHORT
from dashboard.settings.packing import compress, decompress
from dashboard.settings.setting import Setting

SHEET_PATH, ANSWERS_PATH = "/sheet", "/answers"
VERSION = "1"
MAX_TEXT = 40_000  # characters in a worksheet
MAX_BYTES = 4 * MAX_TEXT
SHAPE = re.compile(r"([\w-]++)\.end\W*+")  # a sentence's end may follow

WORKSHEET = Setting("worksheet", "Worksheet", Text(8), "", "The format version: 1.", "view")
TEXT = Setting(
    "text", "Text", Text(2 * MAX_BYTES), "", "The worksheet, as /write packs it.", "view", inline=0
)
HANDED = Setting("handed", "Handed in", Text(8), "", "The format version: 1.", "view")
WORK = Setting(
    "work", "Work", Text(2 * MAX_BYTES), "", "The answers, as Hand in packs them.", "view", inline=0
)


def packed(text: str) -> str:
    return f"{compress(text.encode(errors='replace'))}.end"


def unpacked(version: str, text: str, noun: str) -> str:
    """Raises UnusableError, with a sentence to show."""
    if version not in {"", VERSION}:
        raise UnusableError(
            f"This link is in format {shorten(version)}, and this Foldlab reads format {VERSION}. "
            "Upgrade Foldlab to open it."
        )
    try:
        found = SHAPE.fullmatch(text.strip())
        return decompress(found[1] if found else "", MAX_BYTES).decode(errors="replace")
    except UnusableError:
        raise UnusableError(CUT_SHORT.format(f"the end of the {noun} is missing")) from None


def sheet_link(text: str) -> str:
    return f"{SHEET_PATH}?{WORKSHEET.key}={VERSION}#{TEXT.key}={packed(text)}"
