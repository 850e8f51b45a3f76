"""Numbers as people write them: 1234.5, 1,234.5, 1.234,5, 1 234,5, $5, (5.00), 12% or 3 cm."""

import math
import re
from collections.abc import Callable
from typing import Literal, NamedTuple

from dashboard.settings.own import LARGEST

LONGEST = 400  # characters
ASCII = str.maketrans("−０１２３４５６７８９．，－％\u00a0\u202f’", "-0123456789.,-%  '")
SPACERS = str.maketrans("", "", " '")
CURRENCY = r"(?:[A-Z]{0,3}[$¢£¤¥₠-₿]|[A-Z]{3} |kr\.? )"
UNIT = r"(?:[%‰$¢£¤¥₠-₿]|°[CF]?|(?!(?:st|nd|rd|th)$)[^\W\d_]{1,4}(?:/[^\W_]{1,3})?\.?)"
WRITTEN = re.compile(
    rf"(?P<sign>[+-]?) ?(?P<currency>{CURRENCY}?) ?"
    rf"(?P<digits>[+-]?[0-9.,]++(?:[ '][0-9]{{3}}(?![0-9])[0-9.,]*+)*+(?:[eE][+-]?[0-9]++)?)"
    rf" ?(?P<unit>{UNIT}?)"
)
# Feet and inches, hours and minutes, or a fraction.
TWO_PARTS = re.compile(r"""[0-9]++(?: [0-9]++)? ?(['′:/]|ft) ?[0-9.:]*+ ?(?:["″”]|''|in)?""")


def _pattern(point: str, group: str) -> re.Pattern[str]:
    whole = rf"(?:[1-9][0-9]{{0,2}}(?:[{group}][0-9]{{3}})+|[0-9]+)"
    return re.compile(
        rf"[+-]?(?:{whole}(?:[{point}][0-9]*)?|[{point}][0-9]+)(?:[eE][+-]?[0-9]{{1,3}})?"
    )


POINT, COMMA = _pattern(".", ","), _pattern(",", ".")


class Numeral(NamedTuple):
    """A cell's value with a decimal point, and with a decimal comma. NaN where it has none."""

    with_point: float = math.nan
    with_comma: float = math.nan
    unit: str = ""
    is_money: bool = False
    inner_mark: str = ""  # what joins its two parts, as in 5'9

    @property
    def is_number(self) -> bool:
        return not (math.isnan(self.with_point) and math.isnan(self.with_comma))

    def value(self, mark: str) -> float:
        """Infinite if it is too large to use."""
        number = self.with_point if mark == "." else self.with_comma
        return math.inf if abs(number) > LARGEST else number + 0.0


def _numeral(digits: str, unit: str = "", is_money: bool = False) -> Numeral:
    digits = digits.translate(SPACERS)
    point = float(digits.replace(",", "")) if POINT.fullmatch(digits) else math.nan
    comma = (
        float(digits.replace(".", "").replace(",", ".")) if COMMA.fullmatch(digits) else math.nan
    )
    return Numeral(point, comma, unit, is_money)


def read_numeral(text: str) -> Numeral:
    if len(text) > LONGEST:
        return Numeral()
    text = text if text.isascii() else text.translate(ASCII)
    if text.startswith("(") and text.endswith(")") and not text[1:-1].isdigit():
        text = f"-{text[1:-1]}"  # an accountant's negative; a bare (1) numbers an item
    if text.endswith("-"):
        text = f"-{text[:-1]}"  # as some accounting programs write it
    written = WRITTEN.fullmatch(text)
    if written:
        sign, currency, digits, unit = written.groups()
        is_money = bool(currency or (unit and re.fullmatch(CURRENCY, unit)))
        return _numeral(sign + digits, currency.strip() + unit, is_money)
    two_parts = TWO_PARTS.fullmatch(text)
    return Numeral(inner_mark=two_parts[1]) if two_parts else Numeral()


def _read_as_2_0(text: str) -> Numeral:
    """Release 2.0 knew no minus sign after a number."""
    return Numeral() if text.translate(ASCII).endswith("-") else read_numeral(text)


def _read_as_1_0(text: str) -> Numeral:
    """Release 1.0 knew no units, and passed over every space and apostrophe."""
    return _numeral(text.translate(ASCII)) if len(text) <= LONGEST else Numeral()


# A link that names a file has the fingerprint of its points, as its own release read them.
Release = Literal["1.0", "2.0", "now"]
NumeralReader = Callable[[str], Numeral]
READERS: dict[Release, NumeralReader] = {
    "1.0": _read_as_1_0,
    "2.0": _read_as_2_0,
    "now": read_numeral,
}
