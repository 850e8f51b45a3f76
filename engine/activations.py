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


class Spelling(NamedTuple):
    """How generated programs write it. A library that has no such thing is left empty."""

    numpy: str  # of z
    numpy_slope: str  # of a
    torch: str = ""
    keras: str = ""
    sklearn: str = ""
    sklearn_note: str = ""  # if that is only the nearest that it has


class Activation(NamedTuple):
    label: str
    rule: str  # what it does to a sum, in words
    value: Callable[[Array], Array]  # a, from z
    slope: Callable[[Array], Array]  # da/dz, from a
    spelling: Spelling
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
        "keeps it",
        value=lambda z: z,
        slope=np.ones_like,
        spelling=Spelling("z", "np.ones_like(a)", "Identity()", '"linear"', "identity"),
    ),
    "relu": Activation(
        "ReLU",
        "turns negatives to 0",
        value=lambda z: np.maximum(z, 0.0),
        slope=lambda a: (a > 0).astype(float),
        spelling=Spelling("np.maximum(z, 0)", "a > 0", "ReLU()", '"relu"', "relu"),
        rectifies=True,
    ),
    "leaky": Activation(
        "Leaky",
        f"multiplies negatives by {LEAK}",
        value=lambda z: np.maximum(z, LEAK * z),
        slope=lambda a: np.where(a > 0, 1.0, LEAK),
        spelling=Spelling(
            f"np.maximum(z, {LEAK} * z)",
            f"np.where(a > 0, 1, {LEAK})",
            f"LeakyReLU({LEAK})",
            f"lambda z: keras.ops.leaky_relu(z, {LEAK})",
            "relu",
            "It has no leaky ReLU. This is the plain one.",
        ),
        rectifies=True,
    ),
    "tanh": Activation(
        "tanh",
        "squashes it between −1 and 1",
        value=np.tanh,
        slope=one_minus_square,
        spelling=Spelling("np.tanh(z)", "1 - a**2", "Tanh()", '"tanh"', "tanh"),
    ),
    "sigmoid": Activation(
        "Sigmoid",
        "squashes it between 0 and 1",
        value=sigmoid,
        slope=lambda a: a * (1.0 - a),
        spelling=Spelling(
            "0.5 + 0.5 * np.tanh(z / 2)", "a * (1 - a)", "Sigmoid()", '"sigmoid"', "logistic"
        ),
    ),
}
