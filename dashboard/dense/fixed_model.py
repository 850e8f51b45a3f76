"""One network, with fixed weights, and the points that it is shown on."""

from typing import NamedTuple

import numpy as np

from dashboard.formats import OutOf
from engine import Array, Flags
from engine.analysis.geometry import best_line
from engine.data.datasets import Points, Window
from engine.forward import score
from engine.losses import is_class_one
from engine.network import Network


class FixedModel(NamedTuple):
    network: Network
    parameters: Array
    points: Points
    window: Window

    @property
    def scores(self) -> Array:
        return np.asarray(score(self.network, self.parameters, self.points.x)[0])

    @property
    def predicted(self) -> Flags:
        return is_class_one(self.scores)

    @property
    def right(self) -> Flags:
        return np.asarray(self.predicted == (self.points.y[0] == 1))

    @property
    def correct(self) -> OutOf:
        return OutOf(int(self.right.sum()), self.right.size)


def best_single_neuron(points: Points, window: Window) -> FixedModel:
    """The best single neuron, scaled so that its weights have length 1."""
    return FixedModel(Network(), best_line(points)[0], points, window)
