"""A column of text, read both ways: as numbers, and as labels."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import isnan
from typing import Literal, NamedTuple
from unicodedata import normalize

import numpy as np
from numpy.typing import NDArray

from dashboard.formats import shorten
from dashboard.settings.kinds import NUMBER, number_text
from dashboard.settings.own import LARGEST
from dashboard.tables.numerals import READERS, Numeral, NumeralReader, Release
from engine import Array

PLAIN = re.compile(r"-?[0-9]{1,14}(?:\.[0-9]{1,30})?")
CODE = re.compile(r"0[0-9]{2,}$|[^\W\d_].*[0-9]|[0-9]+[+A-Za-z]")  # as in 007, PC 17599 or 3+
WORD = re.compile(r"[A-Z]?[a-z]+|[^\W_a-z]+(?![a-z])")  # as in SalePrice, or ZIP_code
MISSING = frozenset({"na", "n/a", "#n/a", "nan", "null", "?", "-"})
MAX_VALUES = 12  # in a column of text that is an input
TOO_LARGE = f"larger than the limit of {LARGEST:,.0f}"

Mask = NDArray[np.bool_]
Role = Literal["", "label", "ignored"]


@dataclass(frozen=True, eq=False)
class Column:
    """Each different text is read once. `codes` says which one a row has; 0 is the empty text."""

    name: str
    is_named: bool
    codes: NDArray[np.uint16]
    values: Array  # by code; NaN for what is no number, and infinite for one that is too large
    label_texts: tuple[str, ...]  # by code; none if the texts are far too many to be classes
    spellings: dict[str, str]  # how a label is usually written, where that is otherwise
    is_numeric: bool  # most of it is written as numbers
    code_cells: int  # how many cells are written as codes
    problem: str  # why it cannot be read as numbers, although it looks like them
    role: Role = ""  # if the file itself says
    missing_words: frozenset[str] = MISSING
    placeholders: str = ""  # numbers such as -999 that are taken as missing, in words
    is_placeholder: Mask | None = None  # by row

    @property
    def quoted(self) -> str:
        return f"“{shorten(self.name)}”"

    @property
    def words(self) -> list[str]:
        return [word.casefold() for word in WORD.findall(self.name)]

    @property
    def numbers(self) -> Array:
        return np.where(np.isinf(self.values), np.nan, self.values)[self.codes]

    @property
    def is_empty(self) -> Mask:
        return np.equal(self.codes, 0)

    @property
    def is_too_large(self) -> Mask:
        return np.isinf(self.values)[self.codes]

    @property
    def is_missing(self) -> Mask:
        """Where a row has nothing that an input could use."""
        if self.is_numeric:
            return np.isnan(self.numbers)
        return self.has_label({"", *self.non_labels()[0]}) if self.label_texts else self.is_empty

    @property
    def comparable(self) -> Array:
        """Its numbers, or a number for each of its labels. NaN where it is missing."""
        if self.is_numeric or not self.label_texts:
            return self.numbers
        places = np.unique(self.label_texts, return_inverse=True)[1]
        return np.where(self.is_missing, np.nan, places[self.codes])

    @cached_property
    def classes(self) -> set[str]:
        return set(self.label_counts()).difference(*self.non_labels())

    @cached_property
    def has_few_values(self) -> bool:
        return bool(self.label_texts) and len(set(self.label_texts[1:]) - MISSING) <= MAX_VALUES

    def spelling(self, label: str) -> str:
        return self.spellings.get(label, label)

    def label_counts(self) -> Counter[str]:
        counts: Counter[str] = Counter()
        for label, count in zip(self.label_texts, np.bincount(self.codes).tolist(), strict=False):
            counts[label] += count
        del counts[""]
        return counts

    def has_label(self, labels: Iterable[str]) -> Mask:
        wanted = set(labels)
        return np.array([text in wanted for text in self.label_texts])[self.codes]

    def non_labels(self, positive: str = "") -> tuple[set[str], set[str]]:
        """Words for a missing label, and strays such as "Total": but only if two labels remain.

        Where one label is set against several, a stray is simply one of the several.
        """
        counts, missing = self.label_counts(), self.missing_words - {positive}
        real = Counter({label: n for label, n in counts.items() if label not in missing})
        if len(real) < 2:
            return set(), set()
        strays = {label for label, n in real.items() if n == 1 and label != positive}
        recurring = len(real) - len(strays)
        are_few = (recurring == 2 if positive else recurring >= 2) and 10 * len(
            strays
        ) <= real.total()
        return set(counts) - set(real), strays if are_few else set()


def label_of(text: str) -> str:
    """The same for "Yes" and "yes", and for "1" and "1,0"."""
    text = " ".join(text.split()).casefold()[:100]
    number = text.replace("−", "-").replace(",", ".")
    return number_text(float(number)) if NUMBER.fullmatch(number) else text


def in_order(labels: Iterable[str]) -> list[str]:
    """The last is class 1, unless another is chosen: 1 after 0, and ripe after unripe."""
    known = set(labels)

    def place(label: str) -> tuple[bool, float, str]:
        root = re.sub(r"^(un|in|not?|non)[ _-]?", "", label)
        negates = root != label and root in known
        return not negates, float(label) if NUMBER.fullmatch(label) else 0.0, label

    return sorted(known, key=place)


def decimal_mark(numerals: Iterable[tuple[Numeral, int]]) -> str | None:
    """The mark that more of these cells can only be read with, if any. Each comes with a count."""
    # NaN is the one value that differs from itself.
    lead = sum(n * ((cell[0] == cell[0]) - (cell[1] == cell[1])) for cell, n in numerals)
    return None if lead == 0 else "." if lead > 0 else ","


def _doubtful(texts: Sequence[str], values: Array, counts: Sequence[int]) -> str | None:
    """In a column that fits both marks: a cell that cannot safely be read with a decimal point.

    1,234 never can. 1.234 can, unless whole numbers beside it, such as 950, make it look too small.
    """
    size, known = np.abs(values), np.isfinite(values)
    commas, points = (known & np.array([mark in text for text in texts]) for mark in ",.")
    whole = np.repeat(size[known & ~points], np.array(counts)[known & ~points])
    dwarfed = whole.size and points.any() and np.median(whole) > max(100, 10 * size[points].max())
    doubtful = np.flatnonzero(commas | (points & bool(dwarfed)))
    return texts[doubtful[0]] if doubtful.size else None


class _Numbers(NamedTuple):
    values: Array
    numerals: int  # how many cells are written as numbers
    problem: str = ""


def _plain_numbers(texts: list[str], counts: list[int], table_mark: str | None) -> _Numbers | None:
    """The usual column, which leaves nothing to decide, is read ten times as fast."""
    joined = ";".join(texts)
    if ("." in joined and table_mark != ".") or not all(map(PLAIN.fullmatch, texts[1:])):
        return None
    return _Numbers(np.array([np.nan, *map(float, texts[1:])]) + 0.0, sum(counts[1:]))


def _written_numbers(
    texts: list[str], counts: list[int], table_mark: str | None, read: NumeralReader
) -> _Numbers:
    numerals = [read(text) for text in texts]
    counted = list(zip(numerals, counts, strict=True))

    units = Counter[str]()
    for numeral, count in counted:
        if numeral.is_number:
            units[numeral.unit] += count
    unit = max(units, key=units.__getitem__, default="")
    mark = decimal_mark(counted) or table_mark
    # Among bare numbers, "5k" or "12a" is left out. "$5" is 5.
    values = np.array(
        [
            numeral.value(mark or ".") if numeral.unit in {unit, ""} or numeral.is_money else np.nan
            for numeral in numerals
        ]
    )

    def first(test: Callable[[Numeral], object]) -> str:
        return shorten(
            next(text for text, numeral in zip(texts, numerals, strict=True) if test(numeral))
        )

    def has_other_unit(numeral: Numeral) -> bool:
        """A bare number goes with money, and a bare 0 with anything."""
        is_bare_amount = not numeral.unit and (is_money or numeral.with_point == 0)
        return numeral.is_number and numeral.unit != unit and not is_bare_amount

    is_money = any(numeral.is_money and numeral.unit == unit for numeral in numerals)
    has_two_parts = 2 * sum(n for numeral, n in counted if numeral.inner_mark) > sum(counts[1:])
    problem = ""
    if has_two_parts:
        cell = first(lambda numeral: numeral.inner_mark)
        problem = (
            f"the mark {read(cell).inner_mark} in “{cell}” joins two numbers. Write each as one "
            "number, in one unit."
        )
    elif unit and any(map(has_other_unit, numerals)):
        usual = first(lambda numeral: numeral.is_number and numeral.unit == unit)
        problem = f"“{usual}” and “{first(has_other_unit)}” differ in their unit. Use one unit."
    elif not mark and (cell := _doubtful(texts, values, counts) or ""):
        problem = (
            f"the mark in “{shorten(cell)}” could be for decimals or thousands. Save the numbers "
            "without thousands separators, and with a decimal point."
        )
    return _Numbers(values, units.total(), problem)


def read_column(
    name: str, is_named: bool, cells: Sequence[str], table_mark: str | None, release: Release
) -> Column:
    """`table_mark` is the table's decimal mark, for a column that does not show its own."""
    tally = Counter({"": 0})
    tally.update(cells)
    texts, counts = list(tally), list(tally.values())
    code_of = {text: code for code, text in enumerate(texts)}
    read, as_1_0 = READERS[release], release == "1.0"
    values, count, problem = _plain_numbers(texts, counts, table_mark) or _written_numbers(
        texts, counts, table_mark, read
    )
    filled = len(cells) - sum(n for text, n in tally.items() if text.lower() in MISSING or not text)
    few_texts = texts if len(texts) <= 200 + len(cells) // 10 else []
    labels = {text: label_of(text if as_1_0 else normalize("NFKC", text)) for text in few_texts}
    rarest_first = [text for text, _ in reversed(tally.most_common()) if text in labels]
    spellings = {labels[text]: " ".join(text.split())[:100] for text in rarest_first}
    is_numeric = as_1_0 or 2 * count > filled > 0  # that release had no inputs of text
    unread = (
        text for text, value in zip(texts, values, strict=True) if text[:1] == "0" or isnan(value)
    )
    return Column(
        name,
        is_named,
        np.fromiter(map(code_of.__getitem__, cells), np.uint16),
        values,
        tuple(labels.values()),
        {} if is_numeric else {label: text for label, text in spellings.items() if text != label},
        is_numeric,
        code_cells=sum(tally[text] for text in unread if is_numeric and CODE.match(text)),
        problem=problem and f"In “{shorten(name)}”, {problem}",
    )
