"""Softmax on scores that were set by hand, with its working."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from engine.losses import softmax


class Working(NamedTuple):
    powers: list[float]
    shares: list[float]


def softmax_working(scores: Sequence[float]) -> Working:
    column = np.array(scores)[:, None]
    return Working(np.exp(column).ravel().tolist(), softmax(column).ravel().tolist())
