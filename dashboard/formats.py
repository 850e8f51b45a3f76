"""How numbers and symbols are written on a page."""

import math
import operator
import re
from collections.abc import Callable, Iterable, Sequence
from typing import Self

from engine.data.features import FEATURES
from engine.losses import TOLERANCE

MOST_PLACES = 8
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


def rounded(number: float, places: int) -> float:
    """As at school, a half goes up. Python's own `round` makes 0.125 into 0.12.

    >>> rounded(0.125, 2), rounded(-2.5, 0), rounded(1.005, 2)
    (0.13, -3.0, 1.01)
    """
    return round(number * (1 + 1e-13), places) + 0.0


def figure(number: float, places: int = 4) -> str:
    """Rounded, without trailing zeros, and with a true minus sign."""
    if abs(number) >= 1e7:
        return significant(number, max(places, 3))
    if TOLERANCE < abs(number) < 10**-places / 2:  # rounding would make it 0
        return significant(number, 2)
    text = f"{rounded(number, places):.{places}f}"
    return (text.rstrip("0").rstrip(".") if places else text).replace("-", "−")


def places_to_check(
    work_out: Callable[..., float], operands: Sequence[float], places: int = 4
) -> int:
    """The places that operands need, for a reader to get from them the result that is on show.

    >>> places_to_check(lambda w, g: w - 0.2 * g, [1.19663, 0.00104], 3)
    4
    """
    shown = figure(work_out(*operands), places)
    for more in range(places, MOST_PLACES):
        if figure(work_out(*(rounded(operand, more) for operand in operands)), places) == shown:
            return more
    return MOST_PLACES


def counted(number: int, noun: str) -> str:
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"


def percent(share: float) -> str:
    """To one place, but never rounded to all or to none: 1,999 of 2,000 is 99.9%."""
    if math.isnan(share):
        return "–"
    return f"{rounded(min(max(share, 0.001), 0.999) if 0 < share < 1 else share, 3):.1%}"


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
    given = [number for term in zip(weights, inputs, strict=True) for number in term]

    def total(added: float, *numbers: float) -> float:
        return added + sum(map(operator.mul, numbers[::2], numbers[1::2]))

    places = places_to_check(total, [bias or 0, *given], places)
    texts = [factor(number, places) for number in given]
    terms = [f"{w} × {a}" for w, a in zip(texts[::2], texts[1::2], strict=True)]
    return " + ".join(terms if bias is None else [*terms, factor(bias, places)])


def product(factors: Sequence[float], places: int = 4) -> str:
    """A multiplication, written out: 4 × (−0.5) × 2."""
    places = places_to_check(lambda *numbers: math.prod(numbers), factors, places)
    return " × ".join(factor(number, places) for number in factors)


def descent_step(weight: float, rate: float, slope: float, places: int = 3) -> tuple[str, ...]:
    """The four numbers of weight − rate × slope = next weight."""
    more = places_to_check(lambda at, steep: at - rate * steep, [weight, slope], places)
    next_weight = figure(weight - rate * slope, places)
    return figure(weight, more), figure(rate, 5), factor(slope, more), next_weight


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
