"""What does the network get to see?

A point is some measurements, x1, x2, x3 and so on. A feature is one of them, or any number worked
out from them. A good one can do a hidden layer's job: x1 * x2 alone solves XOR.

    >>> expand(("x1", "x1x2", "x3"), np.array([[2.0], [3.0], [9.0]])).ravel().tolist()
    [2.0, 6.0, 9.0]
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from engine import Array


class Feature(NamedTuple):
    label: str
    value: Callable[[Array], Array]  # from the measurements, a row each


FEATURES = {
    "x1": Feature("x₁", lambda x: x[0]),
    "x2": Feature("x₂", lambda x: x[1]),
    "x1sq": Feature("x₁²", lambda x: x[0] * x[0]),
    "x2sq": Feature("x₂²", lambda x: x[1] * x[1]),
    "x1x2": Feature("x₁x₂", lambda x: x[0] * x[1]),
    "sinx1": Feature("sin x₁", lambda x: np.sin(x[0])),
    "sinx2": Feature("sin x₂", lambda x: np.sin(x[1])),
}


def measurement_names(count: int) -> tuple[str, ...]:
    return tuple(f"x{number}" for number in range(1, count + 1))


def expand(names: tuple[str, ...], x: Array) -> Array:
    """Points (..., measurements, points) as the network's inputs (..., features, points)."""
    if len(names) > 2 and names == measurement_names(x.shape[-2]):
        return x  # a table's many inputs are not worth copying
    rows = np.moveaxis(x, -2, 0)
    features = [
        FEATURES[name].value(rows) if name in FEATURES else rows[int(name.removeprefix("x")) - 1]
        for name in names
    ]
    return np.stack(features, axis=-2)
