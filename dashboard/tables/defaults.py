"""Which columns to use when nobody has said, and why the others are left out."""

from typing import NamedTuple

import numpy as np

from dashboard.tables.columns import MAX_VALUES, TOO_LARGE, Column
from dashboard.tables.doubts import as_input, as_label, holds_codes, usual_na
from dashboard.tables.header import ID_NAME
from dashboard.tables.labels import NOT_DATA_NAMES, reasonable_labels
from dashboard.tables.leaks import is_worked_out, restates
from dashboard.tables.table import Table
from engine.data.tables import MAX_INPUTS

MOST_OPTIONS = 6  # in a question


class Defaults(NamedTuple):
    """Columns are positions, counting from 0."""

    inputs: tuple[int, ...]  # every column that would do, from the left
    label: int
    reasons: dict[int, str]  # why a column is left out, or is the label
    question: str  # not empty if `label` is only one of the reasonable readings


def _is_mostly_empty(column: Column) -> bool:
    gaps = column.is_empty if column.is_too_large.any() else column.is_missing
    return bool(gaps.mean() > 0.5)


def _is_id(column: Column) -> bool:
    return bool(ID_NAME.search(column.name)) and holds_codes(column)


def _counts_rows(column: Column) -> bool:
    """Whole numbers that name the rows: in a column called id, or in a run with few gaps."""
    numbers = column.numbers[~np.isnan(column.numbers)]
    if not column.is_numeric or numbers.size < 4 or np.any(numbers % 1):
        return False
    different, steps = np.unique(numbers), np.diff(numbers)
    if ID_NAME.search(column.name) and different.size > min(MAX_VALUES, numbers.size // 2):
        return True
    is_run = np.mean(np.diff(different) == 1) >= 0.9 if different.size > 1 else False
    is_in_order = np.all(steps > 0) and np.median(steps) <= 2 and numbers.size >= 10
    return bool(different.size >= 0.9 * numbers.size and (is_run or is_in_order))


def _are_row_names(table: Table) -> bool:
    """Whole numbers that all differ, in the one column that the header leaves unnamed."""
    first, *others = table.columns
    is_unique = first.values.size - 1 == len(table) and not np.any(first.numbers % 1)
    return is_unique and not first.is_named and all(other.is_named for other in others)


def _saved_answers(names: list[str]) -> range:
    """Foldlab's own CSV has a network's answers before the label. As inputs, they give it away."""
    starts = [at for at, name in enumerate(names[:-2]) if name == "set"]
    return range(starts[-1], len(names) - 1) if starts and names[-2] == "prediction" else range(0)


def _why_unusable(table: Table, at: int) -> str:
    """Why a column is neither an input nor the label, if that is so."""
    column = table.columns[at]
    if column.role == "ignored":
        return "the file marks it as not for learning"
    if _is_mostly_empty(as_label(column, usual_na(column))):
        return f"it is mostly {column.placeholders or 'empty'}"
    if _counts_rows(column) or (at == 0 and _are_row_names(table)):
        return "it numbers the rows"
    return ""


def _why_no_input(column: Column) -> str:
    if column.name.casefold() in NOT_DATA_NAMES and not column.is_numeric:
        return "it seems to be from an earlier run"
    if not column.is_numeric:
        recur = len(column.classes) <= max(2, column.codes.size // 2)
        return "" if column.has_few_values and recur else "it holds many different texts"
    if column.is_too_large.mean() > 0.5:
        return f"it is {TOO_LARGE}. Write it in a larger unit"
    if holds_codes(column):
        return "its numbers seem to be codes, and not amounts"
    steps = np.diff(column.numbers[~np.isnan(column.numbers)])
    return "it counts the rows in groups" if steps.size > 2 and np.mean(steps == 1) >= 0.9 else ""


def _never_changes(column: Column) -> bool:
    return np.unique(column.comparable[~column.is_missing]).size == 1


def _too_gappy(inputs: dict[int, Column]) -> list[int]:
    """The emptiest inputs, as many as must go for half of the rows to be complete."""
    fullest_first = sorted(inputs, key=lambda at: inputs[at].is_missing.sum())
    incomplete = np.zeros(1, bool)
    for place, at in enumerate(fullest_first):
        incomplete = incomplete | inputs[at].is_missing
        if place and incomplete.mean() > 0.5:
            return fullest_first[place:]
    return []


def _too_many(inputs: dict[int, Column]) -> list[int]:
    """The columns of text with the most values, as many as must go for the rest to fit."""
    counts = {at: len(column.classes) for at, column in inputs.items() if not column.is_numeric}
    room, fewest_first = (
        MAX_INPUTS - len(inputs) + len(counts),
        sorted(counts, key=counts.__getitem__),
    )
    needed = np.cumsum([counts[at] if counts[at] > 2 else 1 for at in fewest_first])
    return fewest_first[int(np.sum(needed <= room)) :]


def _inputs(others: dict[int, Column], label: Column) -> tuple[list[int], dict[int, str]]:
    """Those to use, and why any other is left out."""
    inputs = {at: as_input(column) for at, column in others.items()}
    whys: dict[int, str] = {}

    def leave_out(positions: list[int], why: str) -> None:
        for at in positions:
            whys[at] = why
            del inputs[at]

    for at, column in list(inputs.items()):
        if why := _why_no_input(column):
            leave_out([at], why)
    # Alone, such a column is the task itself, as in learning Fahrenheit from Celsius.
    leaks = [at for at in inputs if len(inputs) > 1 and restates(others[at], label)]
    leave_out(leaks, f"it says the same as the label, {label.quoted}, and would give it away")
    leaks = [at for at in inputs if len(inputs) > 2 and is_worked_out(inputs[at], label)]
    if len(inputs) - len(leaks) >= 2:
        leave_out(
            leaks, f"{label.quoted} can be read from it alone, so it would give the label away"
        )
    unchanging = [at for at in inputs if _never_changes(inputs[at])]
    if len(inputs) - len(unchanging) < 2:  # then a number that never changes can still make a plane
        unchanging = [at for at in unchanging if len(inputs) > 1 and not inputs[at].is_numeric]
    leave_out(unchanging, "it is the same in every row")
    leave_out(_too_gappy(inputs), "too few rows would be complete with it")
    leave_out(_too_many(inputs), f"its values would make more than {MAX_INPUTS} inputs")
    return list(inputs), whys


def defaults_for(table: Table, label: int | None = None) -> Defaults:
    """The inputs are those that go with `label`, if it is given."""
    columns = dict(enumerate(table.columns))
    whys = {at: why for at in columns if (why := _why_unusable(table, at))}
    whys |= dict.fromkeys(_saved_answers(table.names), "it is from a saved run")
    unread = [at for at in columns if columns[at].problem and not columns[at].is_numeric]
    usable = {at: columns[at] for at in columns if at not in whys and at not in unread}
    labels = []
    if label is None:
        not_ids = [column for column in usable.values() if not _is_id(column)]
        labels = reasonable_labels(not_ids or table.columns[-1:])
        label = table.columns.index(labels[0])

    others = {at: column for at, column in usable.items() if at != label}
    inputs, more_whys = _inputs(others, columns[label])
    reasons = {
        at: f"{columns[at].quoted} is left out: {why}." for at, why in (whys | more_whys).items()
    }
    reasons |= {at: columns[at].problem for at in unread}
    reasons.pop(label, None)
    if len(labels) == 1 and label != (last := max(usable, default=label)):
        reasons[label] = (
            f"The label is {labels[0].quoted}, not the last column, {columns[last].quoted}."
        )
    if len(inputs) < 2:  # then a measurement that cannot be read is too much to do without
        inputs = sorted({*inputs, *unread} - {label, *whys})
    options = " or ".join(
        column.quoted for column in table.columns if column in labels[:MOST_OPTIONS]
    )
    question = f"Which column is the label: {options}?" if len(labels) > 1 else ""
    return Defaults(tuple(inputs), label, reasons, question)
