"""How numbers and symbols are written on a page."""

import math
import re
from collections.abc import Iterable
from typing import Self

from engine.data.features import FEATURES
from engine.losses import TOLERANCE

SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


class OutOf(str):
    """A count that shows as "13 of 14". Logic reads its numbers."""

    part: int
    whole: int

    def __new__(cls, part: int, whole: int) -> Self:
        made = super().__new__(cls, f"{part} of {whole}")
        made.part, made.whole = part, whole
        return made


def figure(number: float, places: int = 4) -> str:
    """Rounded, without trailing zeros, and with a true minus sign."""
    if abs(number) >= 1e6:
        return f"{number:.{places}e}".replace("-", "−")
    if TOLERANCE < abs(number) < 10**-places / 2:  # rounding would make it 0
        return significant(number, 2)
    text = f"{round(number, places) + 0.0:.{places}f}"
    return (text.rstrip("0").rstrip(".") if places else text).replace("-", "−")


def counted(number: int, noun: str) -> str:
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"


def percent(share: float) -> str:
    """To one place, but never rounded to all or to none: 1,999 of 2,000 is 99.9%."""
    if math.isnan(share):
        return "–"
    return f"{min(max(share, 0.001), 0.999) if 0 < share < 1 else share:.1%}"


def probability(share: float) -> str:
    """Softmax never gives 0 or 1."""
    return "<0.1%" if share < 0.0005 else ">99.9%" if share >= 0.9995 else percent(share)


def significant(number: float, digits: int = 6) -> str:
    if not math.isfinite(number):
        return "–"
    if 10**digits <= abs(number) < 1e7:  # 4,200 reads better than 4.2e3
        return f"{float(f'{number:.{digits}g}'):,.0f}".replace("-", "−")
    return re.sub(r"e\+?(-?)0*", r"e\1", f"{number + 0.0:.{digits}g}").replace("-", "−")


def decimal(number: float, places: int = 3) -> str:
    """A fixed number of places, or an exponent where that would show nothing or far too much."""
    if 10**-places <= abs(number) < 1e4 or number == 0:
        return f"{number + 0.0:.{places}f}".replace("-", "−")
    if not math.isfinite(number):
        return "–"
    mantissa, _, exponent = f"{number:.1e}".partition("e")
    return f"{mantissa}e{int(exponent)}".replace("-", "−")


def factor(number: float, places: int = 4) -> str:
    text = figure(number, places)
    return f"({text})" if text.startswith("−") else text


def pair(numbers: Iterable[float], places: int = 4) -> str:
    return "(" + ", ".join(figure(number, places) for number in numbers) + ")"


def weighted_sum(
    weights: Iterable[float], inputs: Iterable[float], bias: float | None, places: int = 4
) -> str:
    """A neuron's arithmetic, written out: 1 × 0.5 + (−1) × 2 + 0.1."""
    terms = [
        f"{factor(w, places)} × {factor(a, places)}" for w, a in zip(weights, inputs, strict=True)
    ]
    return " + ".join(terms if bias is None else [*terms, factor(bias, places)])


def equation(neuron: Iterable[float], places: int = 3) -> str:
    """A neuron's boundary, in one unbroken piece: x₁ − 2x₂ + 0.5 = 0."""
    text = ""
    for number, symbol in zip(neuron, ("x₁", "x₂", ""), strict=True):
        if number:
            size = (
                figure(abs(number), places) if abs(number) > 0.01 else significant(abs(number), 2)
            )
            sign = ("−" if number < 0 else "") if not text else " − " if number < 0 else " + "
            text += sign + ("" if symbol and size == "1" else size) + symbol
    return f"{text or 0} = 0".replace(" ", "\N{NO-BREAK SPACE}")


def feature_label(name: str) -> str:
    return FEATURES[name].label if name in FEATURES else name.translate(SUBSCRIPTS)


def unit_name(layer: int, unit: int) -> str:
    """The output of a hidden unit, counting from 1."""
    return f"h{str(unit).translate(SUBSCRIPTS)}⁽{str(layer).translate(SUPERSCRIPTS)}⁾"


def inked(html: str, colour: str) -> str:
    """In one of the colours that lesson_format/formulas.py names."""
    return f'<span class="ink-{colour}">{html}</span>'


def shorten(text: str, most: int = 40) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"
