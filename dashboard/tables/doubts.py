"""Cells that may not mean what they seem to: -999, NA, and numbers that are codes."""

import re
from dataclasses import replace
from typing import Literal

import numpy as np

from dashboard.settings.kinds import number_text
from dashboard.tables.columns import MISSING, Column

NINES = re.compile(r"-?99+(\.9+)?")
CODE_WORDS = {"id", "code", "zip", "zipcode", "postcode", "phone", "telephone", "ticket", "isbn"}
COMMON = 0.05  # of the rows; what is rarer may be a slip
EMPTY = "(empty)"

NaMeaning = Literal["class", "missing"]
PlaceholderMeaning = Literal["number", "missing"]


def placeholders(column: Column) -> list[str]:
    """Numbers that likely stand for a missing one: nines far from the rest, or -1 among sizes."""
    different = np.unique(column.values[np.isfinite(column.values) & column.is_numeric])
    ends = {number_text(end): end for end in map(float, [*different[:3], *different[-3:]])}
    suspects = {text: end for text, end in ends.items() if NINES.fullmatch(text) or end == -1}
    others = np.setdiff1d(different, [*suspects.values()])
    if others.size < 2:
        return []
    low, high = others[0], others[-1]

    def stands_apart(number: float) -> bool:
        if number == -1:
            return bool(low > 1 and np.sum(column.numbers == -1) > 1)
        return bool(number < -1 < low or max(low - number, number - high) > high - low)

    return [text for text, number in suspects.items() if stands_apart(number)]


def without_placeholders(column: Column) -> Column:
    found = placeholders(column)
    if not found:
        return column
    is_placeholder = np.isin(column.values, [*map(float, found)])
    return replace(
        column,
        values=np.where(is_placeholder, np.nan, column.values),
        missing_words=column.missing_words | {*found},
        placeholders=" or ".join(found),
        is_placeholder=is_placeholder[column.codes],
    )


def holds_codes(column: Column) -> bool:
    """Whole numbers that name things: by the column's name, or as in 007 or PC 17599."""
    numbers = column.numbers[~np.isnan(column.numbers)]
    if not column.is_numeric or np.any(numbers % 1) or np.unique(numbers).size <= 2:
        return False
    is_named_so = not CODE_WORDS.isdisjoint(column.words[-1:])
    is_numbered = column.words[-1:] in (["no"], ["number"]) and numbers.min() >= 1000
    return is_named_so or is_numbered or column.code_cells > max(2, COMMON * column.codes.size)


def as_input(column: Column) -> Column:
    """A few codes are read as text. A common gap in text is one more value, and costs no rows."""
    if column.is_numeric and not (column.has_few_values and holds_codes(column)):
        return column
    least = max(2, COMMON * column.codes.size)
    common = {label for label, count in column.label_counts().items() if count >= least}
    texts = column.label_texts
    if texts and column.is_empty.sum() >= least:
        texts = (EMPTY, *texts[1:])
    missing_words = column.missing_words - (common & MISSING)
    return replace(column, is_numeric=False, label_texts=texts, missing_words=missing_words)


def na_words(label: Column) -> list[str]:
    """Labels such as NA, which could be a class or could mean that there is none."""
    return [] if label.is_numeric else sorted(label.non_labels()[0])


def usual_na(label: Column) -> NaMeaning | None:
    """NA is a class beside EU and AS, and missing if it is rare. Otherwise it is a question."""
    words, counts = na_words(label), label.label_counts()
    shapes = {(len(text), text.isupper()) for text in map(label.spelling, [*label.classes, *words])}
    if words == ["na"] and len(shapes) == 1:
        return "class"
    is_rare = sum(counts[word] for word in words) < max(3, 2 * COMMON * counts.total())
    return "missing" if is_rare else None


def as_label(label: Column, na: NaMeaning | None) -> Column:
    return replace(label, missing_words=frozenset()) if na == "class" and na_words(label) else label
