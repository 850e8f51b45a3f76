"""Which columns to use when nobody has said, and why. Where two would do, it is a question."""

from typing import NamedTuple

import numpy as np

from dashboard.settings.kinds import shorten
from dashboard.tables.columns import MISSING, Column, non_labels
from dashboard.tables.header import ID_NAME
from dashboard.tables.table import Table

MAX_LABELS = 20
LABEL_NAMES = {"label", "target"}
LAST_LABEL_NAMES = {"category", "class", "kind", "outcome", "result", "species", "type", "y"}
NOT_LABEL_NAMES = {"fold", "prediction", "set", "split"}
YES_OR_NO = ({"0", "1"}, {"-1", "1"})


class Defaults(NamedTuple):
    """Columns are positions, counting from 0."""

    inputs: tuple[int, ...]  # every column that would do, from the left
    label: int
    reasons: dict[int, str]  # why a column is passed over, or is the label
    question: str  # not empty if `label` is only one of the reasonable readings


def _name(column: Column) -> str:
    return f"“{shorten(column.name)}”"


def _classes(column: Column) -> set[str]:
    counts = column.label_counts()
    return set(counts).difference(*non_labels(counts))


def _is_mostly_empty(column: Column) -> bool:
    counts = column.label_counts()
    # Beside one other label, a word such as "NA" or "-" is itself a class.
    missing = non_labels(counts)[0] if not column.is_numeric else MISSING
    return bool(2 * (column.is_empty.sum() + sum(counts[it] for it in missing)) > column.codes.size)


def _counts_rows(column: Column) -> bool:
    """Whole numbers that name the rows: in a column called id, or in a run with few gaps."""
    numbers = column.numbers[~np.isnan(column.numbers)]
    if not column.is_numeric or numbers.size < 4 or np.any(numbers % 1):
        return False
    different, steps = np.unique(numbers), np.diff(numbers)
    if ID_NAME.search(column.name) and different.size > 2:
        return True
    is_run = np.mean(np.diff(different) == 1) >= 0.9 if different.size > 1 else False
    is_in_order = np.all(steps > 0) and np.median(steps) <= 2 and numbers.size >= 10
    return bool(different.size >= 0.9 * numbers.size and (is_run or is_in_order))


def _says_little(column: Column) -> str:
    """Why a column of numbers comes after the others, if it does."""
    steps = np.diff(column.numbers[~np.isnan(column.numbers)])
    if not steps.any():
        return "is the same in every row"
    return "counts the rows in groups" if np.mean(steps == 1) >= 0.9 else ""


def _could_be_label(column: Column, is_last: bool) -> bool:
    count = len(_classes(column))
    recurs = count <= max(2, column.codes.size // 2) or (is_last and not column.is_numeric)
    return 2 <= count <= MAX_LABELS and recurs and not _is_two_parts(column)


def _is_two_parts(column: Column) -> bool:
    return bool(column.problem) and not column.is_numeric


def _reasonable_labels(table: Table, usable: list[int], numeric: list[int]) -> list[int]:
    """The likeliest first. One alone needs no question."""
    columns, first, last = table.columns, usable[0], usable[-1]
    names = [column.name.casefold() for column in columns]
    possible = [
        at
        for at in reversed(usable)
        if _could_be_label(columns[at], at == last)
        and (len(set(numeric) - {at}) >= 2 or not columns[at].is_numeric or at == last)
    ]
    possible = [at for at in possible if names[at] not in NOT_LABEL_NAMES] or possible
    named = [at for at in possible if names[at] in LABEL_NAMES]
    if named or (last in possible and names[last] in LAST_LABEL_NAMES):
        return named or [last]
    words = [at for at in possible if not columns[at].is_numeric]
    binary = [at for at in possible if _classes(columns[at]) in YES_OR_NO and at not in words]
    if last in words + binary:
        # Among measurements, 0 and 1 make an ordinary input.
        rivals = words + [at for at in binary if at == first and len(numeric) > 3]
        return [last, *(at for at in rivals if at != last)]
    # Other numbers may be classes, but also years or ratings. At either end, they are considered.
    ends = [at for at in possible if at in {first, last} and at not in words + binary]
    if words + binary:
        return words + binary + [at for at in ends if at == last]
    return ends or [at for at in possible if len(_classes(columns[at])) == 2]


def defaults_for(table: Table) -> Defaults:
    columns, reasons = table.columns, {}
    for at, column in enumerate(columns):
        if _is_mostly_empty(column):
            reasons[at] = f"{_name(column)} is mostly empty, so it is passed over."
        elif _counts_rows(column) or (at == 0 and _are_row_names(table)):
            reasons[at] = f"{_name(column)} numbers the rows, so it is passed over."
        elif _is_two_parts(column):
            reasons[at] = column.problem
    usable = [at for at in range(len(columns)) if at not in reasons] or [len(columns) - 1]
    numeric = [at for at in usable if columns[at].is_numeric]
    labels = _reasonable_labels(table, usable, numeric)
    label = labels[0] if labels else usable[-1]
    if label != usable[-1]:
        last = _name(columns[usable[-1]])
        reasons[label] = f"The label is {_name(columns[label])}, not the last column, {last}."

    inputs = [at for at in numeric if at != label]
    weak = {at: why for at in inputs if (why := _says_little(columns[at]))}
    if len(inputs) - len(weak) >= 2:
        inputs = [at for at in inputs if at not in weak]
        reasons |= {
            at: f"{_name(columns[at])} {why}, so it is passed over." for at, why in weak.items()
        }
    options = " or ".join(_name(columns[at]) for at in sorted(labels[:5]))
    question = f"Which column is the label: {options}?" if len(labels) > 1 else ""
    return Defaults(tuple(inputs), label, reasons, question)


def _are_row_names(table: Table) -> bool:
    """Whole numbers that all differ, in the one column that the header leaves unnamed."""
    first, *others = table.columns
    is_unique = first.values.size - 1 == len(table) and not np.any(first.numbers % 1)
    return is_unique and not first.is_named and all(it.is_named for it in others)
