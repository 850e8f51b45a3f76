"""Has it learned the noise?

The sign of overfitting is a gap: far better on the training points than on points that it has not
learned from. Every network has some gap, and a few points can show one by chance. So the gap must
be wide, and beyond chance. With classes, the network must also be too sure of itself: smaller
scores would give the new points a lower loss.

    >>> x = np.linspace(1, 2, 40)[None]
    >>> learned, new = Points(x, np.ones((1, 40))), Points(x, np.arange(40.0)[None] % 2)
    >>> network, parameters = Network(features=("x1",)), np.array([3.0, 0.0])
    >>> gap(network, parameters, learned, new).is_overfitting
    True
    >>> gap(network, parameters, learned, learned).is_overfitting
    False
"""

from typing import NamedTuple

import numpy as np

from engine import Array
from engine.analysis.scores import Scores, evaluate
from engine.data.datasets import Points
from engine.forward import score
from engine.losses import OUTPUTS
from engine.network import Network

FEWEST_POINTS = 10
LOSS_RATIO = 1.5  # of the held-out points' loss to the training points'
ACCURACY_GAP = 0.07
STANDARD_ERRORS = 2.33  # chance alone gives a wider gap 1 time in 100
R2_GAP = 0.25
SHRINKING = (0.1, 0.3, 0.6)  # factors for the scores
TOO_SURE = 1.2  # times the loss that the best of them gives


class Gap(NamedTuple):
    train: Scores
    held_out: Scores
    is_overfitting: bool


def _is_too_sure(network: Network, parameters: Array, points: Points) -> bool:
    z, targets = score(network, parameters, points.x), network.targets(points.y)
    now, *shrunk = (
        OUTPUTS[network.output].loss(factor * z, targets).sum() for factor in (1, *SHRINKING)
    )
    return bool(now > TOO_SURE * min(shrunk))


@np.errstate(all="ignore")
def gap(network: Network, parameters: Array, train: Points, held_out: Points) -> Gap:
    """For one network. `held_out` are validation or test points."""
    known, new = (evaluate(network, parameters, points) for points in (train, held_out))
    counts = np.array([train.y.size, held_out.y.size])
    if counts[1] < FEWEST_POINTS or not new.loss > LOSS_RATIO * known.loss:
        return Gap(known, new, False)
    if network.regression:
        chance = STANDARD_ERRORS * np.sqrt(np.sum(2 / counts)) * known.loss
        is_wide = bool(known.r2 > 0 and known.r2 - new.r2 > R2_GAP)
        return Gap(known, new, bool(is_wide and new.loss - known.loss > chance))
    accuracies = np.array([known.accuracy, new.accuracy])
    chance = STANDARD_ERRORS * np.sqrt(np.sum(accuracies * (1 - accuracies) / counts))
    is_wide = bool(known.accuracy - new.accuracy > max(ACCURACY_GAP, chance))
    return Gap(known, new, is_wide and _is_too_sure(network, parameters, held_out))
