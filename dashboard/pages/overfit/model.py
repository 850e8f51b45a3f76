"""What a threshold makes of the network on show."""

from typing import NamedTuple

import numpy as np

from dashboard.dense.inspection import WeightsOnShow
from dashboard.messages import Json, finite
from engine import Array
from engine.activations import sigmoid
from engine.analysis.thresholds import Flagged, count_flags
from engine.forward import score


class Flagging(NamedTuple):
    z: Array  # each point's score
    y: Array
    threshold: float

    @property
    def probabilities(self) -> Array:
        return sigmoid(self.z)

    @property
    def counts(self) -> Flagged:
        return count_flags(self.z, self.y, self.threshold)

    def at_each(self, thresholds: Array) -> list[Flagged]:
        return [count_flags(self.z, self.y, threshold) for threshold in thresholds.tolist()]

    def facts(self) -> Json:
        counts = self.counts
        return counts._asdict() | {
            "precision": finite(counts.precision),
            "recall": finite(counts.recall),
            "threshold_accuracy": finite(counts.accuracy),
        }


def flagging(weights: WeightsOnShow, threshold: float) -> Flagging | None:
    """On the validation points, since a threshold is one more choice to tune.

    None if there are none, or if the network's answer is not one probability.
    """
    run, parameters = weights.unpacked()
    x, y = run.data.validation
    if run.network.output != "sigmoid" or not y.size:
        return None
    return Flagging(np.ravel(score(run.network, parameters, x)), y[0], threshold)
