"""Which columns to use when nobody has said, and why. Where two would do, it is a question."""

from typing import NamedTuple

import numpy as np

from dashboard.tables.columns import MISSING, Column, non_labels
from dashboard.tables.header import ID_NAME
from dashboard.tables.rows import usual_kind
from dashboard.tables.table import Table

MAX_LABELS = 20  # in a column that is taken for classes, or offered as class 1
LABEL_NAMES = {"label", "target"}
CLASS_NAMES = {"category", "class", "kind", "outcome", "result", "species", "type", "y"}
LAST_LABEL_NAMES = CLASS_NAMES | {"amount", "cost", "price", "score", "value"}
NOT_LABEL_NAMES = {"fold", "prediction", "set", "split"}
UNCHANGING = "is the same in every row"
YES_OR_NO = ({"0", "1"}, {"-1", "1"})


class Defaults(NamedTuple):
    """Columns are positions, counting from 0."""

    inputs: tuple[int, ...]  # every column that would do, from the left
    label: int
    reasons: dict[int, str]  # why a column is passed over, or is the label
    question: str  # not empty if `label` is only one of the reasonable readings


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
        return UNCHANGING
    return "counts the rows in groups" if np.mean(steps == 1) >= 0.9 and steps.size > 2 else ""


def _could_be_label(column: Column, is_last: bool) -> bool:
    count = len(_classes(column))
    recurs = count <= max(2, column.codes.size // 2) or (is_last and not column.is_numeric)
    is_few = count <= MAX_LABELS or (
        is_last and not column.is_numeric and count <= column.codes.size // 2
    )
    return count >= 2 and is_few and recurs and not _is_two_parts(column)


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
    amounts = [at for at in numeric if usual_kind(columns[at]) == "amount"]
    named = [at for at in dict.fromkeys(possible + amounts) if names[at] in LABEL_NAMES]
    if named or (last in possible and names[last] in CLASS_NAMES):
        return named or [last]
    words = [at for at in possible if not columns[at].is_numeric]
    binary = [at for at in possible if _classes(columns[at]) in YES_OR_NO and at not in words]
    if last in amounts:
        rivals = [at for at in possible if at in words or at == first or names[at] in CLASS_NAMES]
        rivals = [at for at in rivals if at != last]
        classes = [at for at in rivals if names[at] in CLASS_NAMES]
        if names[last] in LAST_LABEL_NAMES:
            return [last, *classes]
        is_label_first = rivals == [first] and first in words + binary
        return classes or ([first] if is_label_first else [last, *rivals])
    if last in words + binary:
        # Among measurements, 0 and 1 make an ordinary input.
        rivals = words + [at for at in binary if at == first and len(numeric) > 3]
        return [last, *(at for at in rivals if at != last)]
    # Other numbers may be classes, but also years or ratings. At either end, they are considered.
    ends = [at for at in possible if at in {first, last} and at not in words + binary]
    if words + binary:
        return words + binary + [at for at in ends if at == last]
    return ends or [at for at in possible if len(_classes(columns[at])) == 2]


def _too_gappy(columns: list[Column], inputs: list[int]) -> list[int]:
    """The emptiest inputs, as many as must go for half of the rows to be complete."""
    gaps = {at: columns[at].is_missing for at in inputs}
    fullest_first = sorted(inputs, key=lambda at: gaps[at].sum())
    incomplete = np.zeros(columns[0].codes.size, bool)
    for place, at in enumerate(fullest_first):
        incomplete |= gaps[at]
        if place and incomplete.mean() > 0.5:
            return fullest_first[place:]
    return []


def _inputs(columns: list[Column], others: list[int]) -> tuple[list[int], dict[int, str]]:
    """Every measurement, or text if there is none; and why any other column is passed over."""
    texts = [at for at in others if not columns[at].is_numeric]
    inputs = [at for at in others if at not in texts]
    why = {at: words for at in inputs if (words := _says_little(columns[at]))}
    if len(inputs) - len(why) < 2:  # a column that never changes can still make a plane
        why = {at: words for at, words in why.items() if words != UNCHANGING}
    few = [at for at in texts if columns[at].has_few_values]
    why |= {at: "holds many different texts" for at in texts if at not in few}
    offered = few if inputs else []
    inputs = [at for at in inputs or few if at not in why]
    why |= dict.fromkeys(_too_gappy(columns, inputs), "would leave most rows incomplete")
    reasons = {at: f"{columns[at].quoted} {it}, so it is passed over." for at, it in why.items()}
    for at in offered:
        reasons[at] = f"{columns[at].quoted} holds text, so it is an input only if you choose it."
    return [at for at in inputs if at not in why], reasons


def _saved_answers(names: list[str]) -> range:
    """Foldlab's own CSV has a network's answers before the label. As inputs, they give it away."""
    starts = [at for at, name in enumerate(names[:-2]) if name == "set"]
    return range(starts[-1], len(names) - 1) if starts and names[-2] == "prediction" else range(0)


def defaults_for(table: Table, label: int | None = None) -> Defaults:
    """The inputs are those that go with `label`, if it is given."""
    columns, reasons, answers = table.columns, {}, _saved_answers(table.names)
    for at, column in enumerate(columns):
        if at in answers:
            reasons[at] = f"{column.quoted} is from a saved run, so it is passed over."
        elif _is_mostly_empty(column):
            reasons[at] = f"{column.quoted} is mostly empty, so it is passed over."
        elif _counts_rows(column) or (at == 0 and _are_row_names(table)):
            reasons[at] = f"{column.quoted} numbers the rows, so it is passed over."
        elif _is_two_parts(column):
            reasons[at] = column.problem
    usable = [at for at in range(len(columns)) if at not in reasons] or [len(columns) - 1]
    labels = []
    if label is None:
        labels = _reasonable_labels(table, usable, [at for at in usable if columns[at].is_numeric])
        label = labels[0] if labels else usable[-1]
    reasons.pop(label, None)
    if len(labels) == 1 and label != usable[-1]:
        last = columns[usable[-1]].quoted
        reasons[label] = f"The label is {columns[label].quoted}, not the last column, {last}."

    inputs, passed_over = _inputs(columns, [at for at in usable if at != label])
    if len(inputs) < 2:  # then a measurement that cannot be read is too much to do without
        unread = [at for at, why in reasons.items() if why == columns[at].problem]
        inputs = sorted(inputs + unread)
    options = " or ".join(columns[at].quoted for at in sorted(labels[:5]))
    question = f"Which column is the label: {options}?" if len(labels) > 1 else ""
    return Defaults(tuple(inputs), label, reasons | passed_over, question)


def _are_row_names(table: Table) -> bool:
    """Whole numbers that all differ, in the one column that the header leaves unnamed."""
    first, *others = table.columns
    is_unique = first.values.size - 1 == len(table) and not np.any(first.numbers % 1)
    return is_unique and not first.is_named and all(it.is_named for it in others)
