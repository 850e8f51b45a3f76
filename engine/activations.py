"""Where does the bend come from?

Multiplying and shifting keep straight lines straight. The activation a = f(z) is the only part of
a network that can bend one. Learning needs its slope too, which for all of these can be read from
the output a.

    >>> ACTIVATIONS["relu"].value(np.array([-2.0, 3.0])).tolist()
    [0.0, 3.0]
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from engine import Array

LEAK = 0.1


class Activation(NamedTuple):
    label: str
    value: Callable[[Array], Array]  # a, from z
    slope: Callable[[Array], Array]  # da/dz, from a
    rectifies: bool = False  # whether it silences about half of its inputs


def sigmoid(z: Array) -> Array:
    """1 / (1 + exp(-z)), in a form that cannot overflow."""
    return 0.5 + 0.5 * np.tanh(0.5 * z)


def one_minus_square(a: Array) -> Array:
    square = a * a
    return np.subtract(1.0, square, out=square)


ACTIVATIONS = {
    "linear": Activation(
        "Linear",
        value=lambda z: z,
        slope=np.ones_like,
    ),
    "relu": Activation(
        "ReLU",
        value=lambda z: np.maximum(z, 0.0),
        slope=lambda a: (a > 0).astype(float),
        rectifies=True,
    ),
    "leaky": Activation(
        "Leaky",
        value=lambda z: np.maximum(z, LEAK * z),
        slope=lambda a: np.where(a > 0, 1.0, LEAK),
        rectifies=True,
    ),
    "tanh": Activation(
        "tanh",
        value=np.tanh,
        slope=one_minus_square,
    ),
    "sigmoid": Activation(
        "Sigmoid",
        value=sigmoid,
        slope=lambda a: a * (1.0 - a),
    ),
}
