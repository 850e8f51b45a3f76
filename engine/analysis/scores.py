"""How good is it?

The loss is what training lowers; accuracy is what we care about. Both are measured without dropout
and without any penalty. The confusion table shows which kind of mistake is being made.

A regression has no accuracy. It has R²: the share of the targets' variance that it explains.

    >>> points = Points(np.array([[-1.0, 1.0, 2.0], [0.0, 0.0, 0.0]]), np.array([[0.0, 0.0, 1.0]]))
    >>> evaluate(Network(), np.array([1.0, 0.0, 0.0]), points).confusion.tolist()
    [[1.0, 1.0], [0.0, 1.0]]
"""

from typing import NamedTuple

import numpy as np

from engine import Array
from engine.data.datasets import Points
from engine.forward import score
from engine.losses import OUTPUTS, predicted_class
from engine.network import Network


class Scores(NamedTuple):
    """One of each for every run. What does not apply, or has no points to judge by, is NaN."""

    loss: Array
    accuracy: Array
    r2: Array
    confusion: Array  # (..., classes, classes): a row for each label, a column for each prediction


@np.errstate(invalid="ignore", divide="ignore")
def evaluate(network: Network, parameters: Array, points: Points) -> Scores:
    z, y = score(network, parameters, points.x), points.y[..., 0, :]
    count, classes = np.float64(y.shape[-1]), network.classes
    loss = OUTPUTS[network.output].loss(z, network.targets(points.y))[..., 0, :].sum(-1) / count
    nothing, table = np.full_like(loss, np.nan), (*np.shape(loss), classes, classes)
    if network.regression:
        variance = ((y - y.sum(axis=-1, keepdims=True) / count) ** 2).sum(axis=-1) / count
        return Scores(loss, nothing, 1 - 2 * loss / variance, np.full(table, np.nan))
    # Number the cells of all the runs' tables in one series, and count the points in each.
    corners = classes**2 * np.arange(loss.size).reshape(*loss.shape, 1)
    cell = corners + classes * y.astype(int) + predicted_class(z)
    counts = np.bincount(cell.ravel(), minlength=loss.size * classes**2)
    confusion = counts.reshape(table).astype(float)
    return Scores(loss, np.trace(confusion, axis1=-2, axis2=-1) / count, nothing, confusion)
