"""What if the points are your own?

Then nobody can draw new ones for a test, so some are held out: the same share of each class.
Measurements also come in any units, while starting weights suit numbers near 0. So each is
standardised: less its mean, over its standard deviation. Both come from the training points alone,
or the test points would have leaked into training.

    >>> points = Points(np.array([[150.0, 190.0], [1.0, 3.0]]), np.array([[0.0, 1.0]]))
    >>> prepare(points, holdout=0.0, seeds=0).train.x.tolist()
    [[-1.0, 1.0], [-1.0, 1.0]]
"""

import numpy as np
from numpy.random import RandomState

from engine import Array, Integers
from engine.data.datasets import Data, Points, Window
from engine.randomness import Purpose, Seeds, draw


def _held(y: Array, share: float) -> list[int]:
    """How many to hold out of each class. One point always stays."""
    return [max(0, min(int(share * n + 1e-9), n - 1)) for n in ((y == 0).sum(), (y == 1).sum())]


def _first_of_each(random: RandomState, y: Array, counts: list[int]) -> Integers:
    """All the positions: first a random choice of so many from each class, and then the rest."""
    shuffled = random.permutation(y.size)
    chosen = np.concatenate([shuffled[y[shuffled] == k][:n] for k, n in enumerate(counts)])
    return np.argsort(~np.isin(np.arange(y.size), chosen), kind="stable")


def sample(points: Points, most: int) -> Points:
    """A fixed random choice of the points, with both classes in proportion."""
    y = points.y[0]
    if y.size <= most:
        return points
    ones = int(np.clip(round(most * y.mean()), 1, most - 1))
    order = draw(0, Purpose.SAMPLE, lambda random: _first_of_each(random, y, [most - ones, ones]))
    return Points(points.x[:, order[:most]], points.y[:, order[:most]])


def window_around(x: Array) -> Window:
    low, high = x.min(axis=1), x.max(axis=1)
    margin = 0.08 * np.where(high > low, high - low, np.maximum(1.0, np.abs(high)))
    return Window(*np.column_stack([low - margin, high + margin]).ravel().tolist())


def prepare(points: Points, holdout: float, seeds: Seeds, window: Window | None = None) -> Data:
    held = _held(points.y[0], holdout)
    order = draw(seeds, Purpose.HOLDOUT, lambda random: _first_of_each(random, points.y[0], held))
    rows = np.moveaxis(np.vstack(points)[:, order], 0, -2)
    (test_x, test_y), (x, y) = (
        np.split(part, [2], axis=-2) for part in np.split(rows, [sum(held)], axis=-1)
    )
    centre = x.mean(axis=-1, keepdims=True)
    spread = np.where(np.ptp(x, axis=-1, keepdims=True) > 0, x.std(axis=-1, keepdims=True), 1.0)
    corners = (np.reshape(window or window_around(points.x), (2, 2)) - centre) / spread
    return Data(
        Points((x - centre) / spread, y),
        Points((test_x - centre) / spread, test_y),
        Window(*corners.reshape(-1, 4)[0].tolist()),
        centre,
        spread,
    )
