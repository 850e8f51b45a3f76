"""What an experiment learns from, and what can be scored on it without learning."""

from collections.abc import Sequence

import numpy as np

from dashboard.dense.experiments import own_of
from dashboard.formats import percent
from dashboard.messages import Json
from dashboard.settings import training as s
from dashboard.settings.own import Own
from dashboard.settings.setting import Values
from dashboard.settings.sources import class_names, data_credit, input_names, name_on_page, table_in
from engine.data.datasets import Data
from engine.data.tables import FULL_INK

DATA_NAMES = ("inputs", "label", "classes", "rows", "baseline_accuracy")
NAMED = 6  # inputs
LOPSIDED = 0.9  # a baseline accuracy that a network could be praised for


def _commonest_class(data: Data) -> int:
    return int(np.bincount(data.train.y.astype(int).ravel()).argmax())


def baseline_accuracy(data: Data) -> float | None:
    """Of always naming the commonest training class, on the test points."""
    return float(np.mean(data.test.y == _commonest_class(data))) if data.test.y.size else None


def data_summary(values: Values, data: Data) -> Json:
    """The public readouts of DATA_NAMES."""
    table, classes = table_in(values), class_names(values)
    return {
        "inputs": list(input_names(values)),
        "label": (table and table.label) or None,
        "classes": list(classes) or None,
        "rows": data.size,
        "baseline_accuracy": baseline_accuracy(data) if classes else None,
    }


def _baseline_words(classes: Sequence[str], data: Data) -> list[str]:
    accuracy = baseline_accuracy(data) if classes else None
    if accuracy is None:
        return []
    name = classes[_commonest_class(data)]
    return [f"Always answering “{name}” scores {percent(accuracy)} on the test points."]


def data_warnings(values: Values, data: Data) -> list[str]:
    """Where a high test accuracy on a table would mislead."""
    classes = class_names(values)
    accuracy = baseline_accuracy(data) if classes and table_in(values) else None
    if accuracy is None:
        return []
    untested = [
        f"No test point is of class “{name}”, so test accuracy says nothing about it."
        for k, name in enumerate(classes)
        if not np.any(data.test.y == k)
    ]
    return [*untested, *_baseline_words(classes, data)] if untested or accuracy >= LOPSIDED else []


def copies_words(own: Own | None) -> list[str]:
    if not (own and own.copies_together):
        return []
    count = len(own.y) - np.unique(np.vstack(own.points), axis=1).shape[1]
    copies = "1 row is a copy of another" if count == 1 else f"{count:,} rows are copies of others"
    return [f"{copies}. Copies stay together, so that no test row was trained on."]


def _leak_words(own: Own | None) -> list[str]:
    names = own.leaks if own else ()
    return [f"“{name}” is left out, because it gives the label away." for name in names]


def _inputs_in_words(values: Values) -> str:
    *first, last = names = [f"“{name_on_page(values, name)}”" for name in input_names(values)]
    if len(names) > NAMED:
        return f"{len(names)} inputs, {names[0]} to {last}"
    return f"{', '.join(first)} and {last}" if first else last


def describe_table(values: Values, data: Data) -> str:
    """For a page, or nothing for generated data. It holds users' text, so it is never markup."""
    table, own = table_in(values), own_of(values)
    if not table:
        return ""
    count, unit = table.points.y.size, "rows" if table.label else "points"
    used = (
        f"{count:,} of {own.rows:,} rows, sampled at random"
        if own and own.rows
        else f"{count:,} {unit}"
    )
    label = f"“{table.label}”" if table.label else "the class"
    scaling = f"centred and divided by {FULL_INK}" if table.side else "standardised"
    scaled = scaling if values[s.SCALE] else "in their own units"
    if own:
        source = "Send the file with the link." if values[s.FILE] else "They travel in the link."
    else:
        source = f"Data: {data_credit(values)}."
    scores = data_warnings(values, data) or _baseline_words(class_names(values), data)
    return " ".join(
        [
            f"{used}: learning {label} from {_inputs_in_words(values)}, {scaled}.",
            source,
            *_leak_words(own),
            *copies_words(own),
            *scores,
        ]
    )
