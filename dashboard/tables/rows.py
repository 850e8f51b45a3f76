"""The rows that some columns have in full, as numbers."""

from math import prod
from typing import Literal, NamedTuple

import numpy as np

from dashboard.errors import RefusedError
from dashboard.formats import shorten
from dashboard.settings.own import HAS_VALUE, MAX_NAME
from dashboard.tables.columns import MAX_VALUES, TOO_LARGE, Column, Mask, in_order
from engine import Array
from engine.data.tables import MAX_CLASSES, MAX_INPUTS

MOST_REASONS = 6  # for leaving rows out; any others are counted together
VALUE_IN_NAME = 22  # characters

LabelKind = Literal["classes", "amount"]
Fault = tuple[str, Mask]  # what is wrong, and in which rows


class UsableRows(NamedTuple):
    names: list[str]  # of the inputs
    x: Array  # (inputs, rows)
    y: Array  # (rows,), each an amount or a place in `labels`
    labels: list[str]  # none for an amount
    notices: list[str]
    variety: float  # how many different rows these columns' values could make by chance
    usable: Mask  # which of the table's rows these are


def usual_kind(label: Column) -> LabelKind:
    """Numbers are classes if there are just two, or a few whole ones that recur."""
    if not label.is_numeric:
        return "classes"
    numbers = label.numbers[~np.isnan(label.numbers)]
    count = np.unique(numbers).size
    are_codes = count <= min(MAX_CLASSES, numbers.size // 2) and not np.any(numbers % 1)
    return "classes" if count <= 2 or are_codes else "amount"


def _left_out(faults: list[Fault]) -> tuple[Mask, list[str]]:
    """Which rows are usable, and a count of the others by their first fault."""
    usable, counts = np.ones_like(faults[0][1]), []
    for why, has_fault in faults:
        if count := int((usable & has_fault).sum()):
            counts.append((count, why))
        usable &= ~has_fault
    if others := sum(count for count, _ in counts[MOST_REASONS:]):
        counts[MOST_REASONS:] = [(others, "another column has no usable value")]
    return usable, [f"{n:,} {'rows' if n > 1 else 'row'} left out: {why}." for n, why in counts]


def _placeholder_faults(columns: list[Column]) -> list[Fault]:
    return [
        (f"{column.quoted} is {column.placeholders}, which likely means “missing”", rows)
        for column in columns
        if (rows := column.is_placeholder) is not None
    ]


def _number_faults(column: Column) -> list[Fault]:
    if column.problem:
        raise RefusedError(column.problem)
    return [
        (f"{column.quoted} is empty", column.is_empty),
        (f"{column.quoted} is {TOO_LARGE}", column.is_too_large),
        (f"{column.quoted} is not a usable number", np.isnan(column.numbers)),
    ]


def _text_faults(column: Column) -> list[Fault]:
    if column.problem:
        raise RefusedError(column.problem)
    if not column.has_few_values:
        raise RefusedError(
            f"{column.quoted} holds text, with more different values than the limit of "
            f"{MAX_VALUES} for an input."
        )
    return [(f"{column.quoted} is empty", column.is_missing)]


def _amount_faults(label: Column) -> list[Fault]:
    """A spreadsheet's last row may be a total, which would dwarf every real amount."""
    rows = np.flatnonzero(~np.isnan(label.numbers))
    above, last = label.numbers[rows[:-1]], label.numbers[rows[-1:]]
    is_total = np.zeros(label.codes.size, bool)
    if above.size >= 5 and abs(last[0]) > 2 * np.abs(above).max():
        is_total[rows[-1]] = np.isclose(last[0], above.sum(), rtol=1e-3, atol=0)
    return [*_number_faults(label), (f"{label.quoted} is the total of the rows above", is_total)]


def _too_many_classes(label: Column) -> RefusedError:
    advice = "Learn it as an amount" if label.is_numeric else "Merge some"
    return RefusedError(
        f"{label.quoted} has more different labels than the limit of {MAX_CLASSES} classes. "
        f"{advice}, or choose another column."
    )


def _class_faults(label: Column, positive: str) -> list[Fault]:
    if not label.label_texts:
        raise _too_many_classes(label)
    missing, strays = label.non_labels(positive)
    return [
        (f"{label.quoted} has no label", label.has_label({"", *missing})),
        (f"{label.quoted} has a label that no other row has", label.has_label(strays)),
    ]


def _labels_in(column: Column, usable: Mask) -> list[str]:
    return in_order(column.label_texts[code] for code in np.unique(column.codes[usable]))


def _as_inputs(column: Column, usable: Mask) -> list[tuple[str, Array]]:
    """Text gives an input of 0 or 1 for each of its values. Of two values, one says it all."""
    if column.is_numeric:
        return [(shorten(column.name, MAX_NAME), column.numbers[usable])]
    values = _labels_in(column, usable)
    start = shorten(column.name, MAX_NAME - VALUE_IN_NAME - len(HAS_VALUE))
    names = {value: shorten(column.spelling(value), VALUE_IN_NAME) for value in values}
    return [
        (start + HAS_VALUE + names[value], column.has_label([value])[usable].astype(float))
        for value in (values[1:] if len(values) == 2 else values)
    ]


def _variety(column: Column, usable: Mask) -> float:
    """Two rows have the same value with a chance of one in this many."""
    shares = np.bincount(column.codes[usable]) / usable.sum()
    return float(1 / np.sum(shares**2))


def _check_input_count(count: int, why: str = "") -> None:
    if count > MAX_INPUTS:
        raise RefusedError(
            f"These columns make {count:,} inputs{why}, and the limit is {MAX_INPUTS}. "
            "Choose fewer."
        )


def usable_rows(
    inputs: list[Column], label: Column, kind: LabelKind, positive: str = ""
) -> UsableRows:
    """With a `positive` label there will be two classes, however many labels there are."""
    _check_input_count(len(inputs))
    if kind == "amount" and not label.is_numeric:
        raise RefusedError(f"{label.quoted} does not hold numbers, so it cannot be an amount.")
    faults = _placeholder_faults([*inputs, label])
    for column in inputs:
        faults += _number_faults(column) if column.is_numeric else _text_faults(column)
    faults += _amount_faults(label) if kind == "amount" else _class_faults(label, positive)
    usable, notices = _left_out(faults)

    labels = _labels_in(label, usable) if kind == "classes" else []
    if len(labels) > MAX_CLASSES and not positive:
        raise _too_many_classes(label)
    by_code = label.values
    if kind == "classes":
        places = {text: float(place) for place, text in enumerate(labels)}
        by_code = np.array([places.get(text, np.nan) for text in label.label_texts])
    y = by_code[label.codes[usable]]
    if (count := np.unique(y).size) < 2:
        found = "only 1 different label" if count else "no labels"
        has = f"{label.quoted} has {found} in the usable rows."
        raise RefusedError(" ".join([has, "A label needs at least 2.", *notices]))

    names, x = zip(*(each for column in inputs for each in _as_inputs(column, usable)), strict=True)
    _check_input_count(len(names), ", with one for each value of a text")
    variety = prod(_variety(column, usable) for column in (*inputs, label))
    return UsableRows(list(names), np.array(x), y, labels, notices, variety, usable)
