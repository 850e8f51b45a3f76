"""Numbers as people type them."""

import re
from typing import Any

from dashboard.settings.kinds import Integer, Number, OrWord, UnusableError
from dashboard.settings.setting import Setting

GROUPED = re.compile(r"[+-]?[1-9][0-9]{0,2}(,[0-9]{3}){1,4}")


class AmbiguousError(UnusableError):
    """Such as 1,000, which is a thousand in some countries and one in others."""


def read_typed(setting: Setting[Any], typed: str) -> str:
    """The text that a link would have for what was typed. Raises UnusableError."""
    kind = setting.kind.number if isinstance(setting.kind, OrWord) else setting.kind
    if not isinstance(kind, Number):
        return setting.kind.normalise(typed)
    text = typed.strip().replace("−", "-")
    if not GROUPED.fullmatch(text):
        return setting.kind.normalise(text.replace(",", "."))
    if not isinstance(kind, Integer):
        raise AmbiguousError("could mean two things: use a point for decimals, and no commas")
    return setting.kind.normalise(text.replace(",", ""))
