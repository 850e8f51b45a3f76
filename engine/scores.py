"""How good is it?

The loss is what training lowers; accuracy is what we care about. Both are measured without dropout
and without any penalty. The four counts show which kind of mistake is being made.

A regression has no accuracy. It has R²: the share of the targets' variance that it explains.

    >>> points = Points(np.array([[-1.0, 1.0, 2.0], [0.0, 0.0, 0.0]]), np.array([[0.0, 0.0, 1.0]]))
    >>> evaluate(Network(), np.array([1.0, 0.0, 0.0]), points).confusion.tolist()
    [1.0, 1.0, 0.0, 1.0]
"""

from typing import NamedTuple

import numpy as np

from engine import Array
from engine.datasets import Points
from engine.forward import score
from engine.losses import OUTPUTS, is_class_one
from engine.network import Network


class Scores(NamedTuple):
    """One of each for every run. What does not apply, or has no points to judge by, is NaN."""

    loss: Array
    accuracy: Array
    explained: Array
    confusion: Array  # (..., 4): 0 called 0, 0 called 1, 1 called 0, 1 called 1


@np.errstate(invalid="ignore", divide="ignore")
def evaluate(network: Network, parameters: Array, points: Points) -> Scores:
    z = score(network, parameters, points.x)[..., 0, :]
    y = points.y[..., 0, :]
    count = np.float64(y.shape[-1])
    loss = OUTPUTS[network.output].loss(z, network.targets(y)).sum(axis=-1) / count
    nothing = np.full_like(loss, np.nan)
    if network.regression:
        variance = ((y - y.sum(axis=-1, keepdims=True) / count) ** 2).sum(axis=-1) / count
        return Scores(loss, nothing, 1 - 2 * loss / variance, np.stack([nothing] * 4, axis=-1))
    kind = 2 * (y == 1) + is_class_one(z)
    confusion = np.stack([(kind == k).sum(axis=-1, dtype=float) for k in range(4)], axis=-1)
    return Scores(loss, (confusion[..., 0] + confusion[..., 3]) / count, nothing, confusion)
