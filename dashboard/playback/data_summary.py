"""What an experiment learns from, and what can be scored on it without learning."""

import numpy as np

from dashboard.formats import percent
from dashboard.playback.messages import Json
from dashboard.settings.own import IN_A_LINK, Own
from engine.data.datasets import Data

DATA_NAMES = ("inputs", "label", "classes", "rows", "baseline_accuracy")
LOPSIDED = 0.9  # a baseline accuracy that a network could be praised for


def class_names(own: Own | None) -> list[str]:
    return [name or str(k) for k, name in enumerate(own.classes if own else ("", ""))]


def _commonest_class(data: Data) -> int:
    return int(np.bincount(data.train.y.astype(int).ravel()).argmax())


def baseline_accuracy(data: Data) -> float | None:
    """Of always naming the commonest training class, on the test points."""
    return float(np.mean(data.test.y == _commonest_class(data))) if data.test.y.size else None


def data_summary(own: Own | None, data: Data, regression: bool) -> Json:
    """The public readouts of DATA_NAMES."""
    return {
        "inputs": list(own.names) if own else ["x1", "x2"],
        "label": own.label if own and own.label else None,
        "classes": None if regression else class_names(own),
        "rows": data.train.y.shape[-1] + data.test.y.shape[-1],
        "baseline_accuracy": None if regression else baseline_accuracy(data),
    }


def _baseline_words(own: Own, data: Data) -> list[str]:
    accuracy = baseline_accuracy(data)
    if accuracy is None:
        return []
    name = class_names(own)[_commonest_class(data)]
    return [f"Always answering “{name}” scores {percent(accuracy)} on the test points."]


def data_warnings(own: Own, data: Data) -> list[str]:
    """Where a high test accuracy would mislead."""
    accuracy = baseline_accuracy(data)
    if accuracy is None:
        return []
    untested = [
        f"No test point is of class “{name}”, so test accuracy says nothing about it."
        for k, name in enumerate(class_names(own))
        if not np.any(data.test.y == k)
    ]
    return [*untested, *_baseline_words(own, data)] if untested or accuracy >= LOPSIDED else []


def describe_own(own: Own, data: Data) -> str:
    """For a page. It holds users' text, so it is never markup."""
    count, unit = len(own.y), "rows" if own.label else "points"
    used = f"{count:,} of {own.rows:,} rows, sampled at random" if own.rows else f"{count:,} {unit}"
    inputs = " and ".join(f"“{name}”" for name in own.names)
    label = f"“{own.label}”" if own.label else "the class"
    travel = "They travel in the link." if count <= IN_A_LINK else "Send the file with the link."
    scores = data_warnings(own, data) or _baseline_words(own, data)
    return " ".join([f"{used}: learning {label} from {inputs}, standardised.", travel, *scores])
