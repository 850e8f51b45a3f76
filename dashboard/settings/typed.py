"""Numbers as people type them."""

import re
import unicodedata
from typing import Any

from dashboard.settings.kinds import Integer, Number, OrWord, UnusableError
from dashboard.settings.setting import Setting

GROUPED = re.compile(r"[+-]?[1-9][0-9]{0,2}(,[0-9]{3}){1,4}")

SIGNS = {"−": "-", "．": ".", "。": ".", "٫": ".", "，": ",", "＋": "+"}


class AmbiguousError(UnusableError):
    """Such as 1,000, which is a thousand in some countries and one in others."""


def _plain(character: str) -> str:
    """Any script's digit, and any dash, as on an English keyboard. A power such as ² stays.

    >>> "".join(map(_plain, "–１２．５ ٣٫٥ ²"))
    '-12.5 3.5 ²'
    """
    if character.isdecimal():
        return str(int(character))
    if unicodedata.category(character) == "Pd":
        return "-"
    return SIGNS.get(character, character)


def read_typed(setting: Setting[Any], typed: str) -> str:
    """The text that a link would have for what was typed. Raises UnusableError."""
    kind = setting.kind.number if isinstance(setting.kind, OrWord) else setting.kind
    if not isinstance(kind, Number):
        return setting.kind.normalise(typed)
    text = "".join(map(_plain, typed.strip()))
    if not GROUPED.fullmatch(text):
        return setting.kind.normalise(text.replace(",", "."))
    if not isinstance(kind, Integer):
        raise AmbiguousError("could mean two things: use a point for decimals, and no commas")
    return setting.kind.normalise(text.replace(",", ""))
