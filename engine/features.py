"""What does the network get to see?

A point is two measurements, x1 and x2. A feature is any number worked out from them. A good one
can do a hidden layer's job: x1 * x2 alone solves XOR.

    >>> expand(("x1", "x1x2"), np.array([[2.0], [3.0]])).ravel().tolist()
    [2.0, 6.0]
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from engine import Array


class Feature(NamedTuple):
    label: str
    value: Callable[[Array, Array], Array]


FEATURES = {
    "x1": Feature("x₁", lambda x1, x2: x1),
    "x2": Feature("x₂", lambda x1, x2: x2),
    "x1sq": Feature("x₁²", lambda x1, x2: x1 * x1),
    "x2sq": Feature("x₂²", lambda x1, x2: x2 * x2),
    "x1x2": Feature("x₁x₂", lambda x1, x2: x1 * x2),
    "sinx1": Feature("sin x₁", lambda x1, x2: np.sin(x1)),
    "sinx2": Feature("sin x₂", lambda x1, x2: np.sin(x2)),
}


def expand(names: tuple[str, ...], x: Array) -> Array:
    """Points (..., 2, points) as the network's inputs (..., features, points)."""
    x1, x2 = x[..., 0, :], x[..., 1, :]
    return np.stack([FEATURES[name].value(x1, x2) for name in names], axis=-2)
