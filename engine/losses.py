"""How wrong is an answer?

The last layer's sum z is the score: above 0 means class 1. An output unit turns it into an answer,
and a loss says how far that is from the label y.

With more than two classes there is a score for each, and the highest wins. Softmax turns them into
probabilities.

Cross-entropy is -log(the probability given to the right class). It is worked out from z, because
a probability near 1 rounds to exactly 1, and then log(1 - p) is infinite.

Squared error is ½(answer - target)². It suits an amount, and also serves for classes, whose
targets are then -1 and 1.

    >>> float(cross_entropy(np.array(-1000.0), np.array(1.0)))
    1000.0
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from engine import Array, Flags, Integers
from engine.activations import one_minus_square, sigmoid

TOLERANCE = 1e-12  # a score this close to 0 is a rounded 0


class Output(NamedTuple):
    label: str
    loss_label: str
    answer: Callable[[Array], Array]  # from z
    loss: Callable[[Array, Array], Array]  # for each point, from z and the target y
    slope: Callable[[Array, Array], Array]  # dloss/dz, from z and y
    low: float = -1.0  # the target for class 0. Class 1's is always 1.


def cross_entropy(z: Array, y: Array) -> Array:
    return np.maximum(z, 0.0) - y * z + np.log1p(np.exp(-np.abs(z)))


def log_softmax(z: Array) -> Array:
    """The log of exp(z) / sum(exp(z)). Taking the largest score from all keeps exp in range."""
    shifted = z - z.max(axis=-2, keepdims=True)
    return np.asarray(shifted - np.log(np.exp(shifted).sum(axis=-2, keepdims=True)))


def softmax(z: Array) -> Array:
    return np.exp(log_softmax(z))


OUTPUTS = {
    "sigmoid": Output(
        "Sigmoid",
        "cross-entropy",
        answer=sigmoid,
        loss=cross_entropy,
        slope=lambda z, y: sigmoid(z) - y,
        low=0.0,
    ),
    "tanh": Output(
        "tanh",
        "squared error",
        answer=np.tanh,
        loss=lambda z, y: 0.5 * (np.tanh(z) - y) ** 2,
        slope=lambda z, y: (np.tanh(z) - y) * one_minus_square(np.tanh(z)),
    ),
    "linear": Output(
        "Linear",
        "squared error",
        answer=lambda z: z,
        loss=lambda z, y: 0.5 * (z - y) ** 2,
        slope=lambda z, y: z - y,
    ),
    "softmax": Output(
        "Softmax",
        "cross-entropy",
        answer=softmax,
        loss=lambda z, y: -(y * log_softmax(z)).sum(axis=-2, keepdims=True),
        slope=lambda z, y: softmax(z) - y,
        low=0.0,
    ),
}


def is_class_one(z: Array) -> Flags:
    """A score of 0 is class 0."""
    return z > TOLERANCE


def predicted_class(z: Array) -> Integers:
    """Each point's class, from its one score or the highest of its several."""
    return is_class_one(z[..., 0, :]).astype(int) if z.shape[-2] == 1 else z.argmax(axis=-2)
