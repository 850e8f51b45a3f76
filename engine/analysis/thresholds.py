"""Which mistake would you rather make?

A network gives each point a probability of class 1, and we flag those above a threshold. Lowering
it misses fewer, and raises more false alarms. When class 1 is rare, accuracy hides both.

    precision   of the points flagged, the share that are class 1
    recall      of the class 1 points, the share that are flagged

    >>> z, y = np.array([-3.0, -1.0, 1.0, 2.0]), np.array([0.0, 1.0, 0.0, 1.0])
    >>> count_flags(z, y, threshold=0.2)
    Flagged(caught=2, missed=0, false_alarms=1, cleared=1)
"""

import math
from typing import NamedTuple

import numpy as np

from engine import Array
from engine.losses import is_class_one


class Flagged(NamedTuple):
    """The confusion table of two classes. A share of no points at all is NaN."""

    caught: int
    missed: int
    false_alarms: int
    cleared: int

    @property
    def precision(self) -> float:
        return _share(self.caught, self.caught + self.false_alarms)

    @property
    def recall(self) -> float:
        return _share(self.caught, self.caught + self.missed)

    @property
    def accuracy(self) -> float:
        return _share(self.caught + self.cleared, sum(self))


def _share(part: int, whole: int) -> float:
    return part / whole if whole else math.nan


def score_at(threshold: float) -> float:
    """The score whose sigmoid is this probability. No score reaches 0 or 1."""
    if threshold in {0, 1}:
        return math.inf if threshold else -math.inf
    return math.log(threshold / (1 - threshold))


def count_flags(z: Array, y: Array, threshold: float) -> Flagged:
    flagged, is_one = is_class_one(z - score_at(threshold)), y == 1
    cells = flagged & is_one, ~flagged & is_one, flagged & ~is_one, ~flagged & ~is_one
    return Flagged(*(int(np.sum(cell)) for cell in cells))
