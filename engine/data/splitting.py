"""Where do a table's test points come from?

Nobody can draw new ones, so some rows are held out: the same share of each class.

    >>> points = Points(np.arange(8.0)[None], np.array([[0.0, 0, 0, 0, 1, 1, 2, 2]]))
    >>> prepare(Table(points, ("x",), "y", ("a", "b", "c")), holdout=0.5, seeds=0).test.y.tolist()
    [[0.0, 0.0, 1.0, 2.0]]
"""

import numpy as np
from numpy.random import RandomState

from engine import Array, Integers
from engine.data.datasets import Data, Points, Window
from engine.data.scaling import no_scale, pixel_scale, range_scale, standard_scale
from engine.data.tables import Table
from engine.randomness import Purpose, Seeds, draw


def _first_of_each(random: RandomState, y: Integers, counts: list[int]) -> Integers:
    """All the positions: first a random choice of so many from each class, and then the rest."""
    shuffled = random.permutation(y.size)
    chosen = np.concatenate([shuffled[y[shuffled] == k][:n] for k, n in enumerate(counts)])
    return np.argsort(~np.isin(np.arange(y.size), chosen), kind="stable")


def _classes(points: Points, regression: bool) -> Integers:
    """Amounts count as all of one class."""
    return np.zeros(points.y.size, int) if regression else points.y[0].astype(int)


def sample(points: Points, most: int, regression: bool = False) -> Points:
    """A fixed random choice of the points, with every class, and each in proportion."""
    y = _classes(points, regression)
    if y.size <= most:
        return points
    sizes = np.bincount(y)
    counts = [max(1, round(most * (size / y.size))) for size in sizes.tolist()]
    counts[int(sizes.argmax()) if len(sizes) != 2 or counts[1] == most else 0] += most - sum(counts)
    order = draw(0, Purpose.SAMPLE, lambda random: _first_of_each(random, y, counts))
    return Points(points.x[:, order[:most]], points.y[:, order[:most]])


def ranges(x: Array) -> Array:
    """For each measurement, a low and a high end that leave a margin around the points."""
    low, high = x.min(axis=1), x.max(axis=1)
    margin = 0.08 * np.where(high > low, high - low, np.maximum(1.0, np.abs(high)))
    return np.column_stack([low - margin, high + margin])


def prepare(table: Table, holdout: float, seeds: Seeds, scaled: bool = True) -> Data:
    """Split the table, and scale it by its training rows. One row of each class always trains."""
    classes, inputs = _classes(table.points, not table.classes), len(table.inputs)
    held = [max(0, min(int(holdout * n + 1e-9), n - 1)) for n in np.bincount(classes).tolist()]
    order = draw(seeds, Purpose.HOLDOUT, lambda random: _first_of_each(random, classes, held))
    rows = np.moveaxis(np.vstack(table.points)[:, order], 0, -2)
    (test_x, test_y), (x, y) = (
        np.split(part, [inputs], axis=-2) for part in np.split(rows, [sum(held)], axis=-1)
    )
    scale = (pixel_scale if table.side else standard_scale)(x) if scaled else no_scale(inputs)
    amounts = no_scale(1) if table.classes else range_scale(y)
    ends = np.reshape(table.window, (2, 2)) if table.window else ranges(table.points.x)
    first_two = np.resize(scale.apply(ends).reshape(-1, inputs, 2)[0], 4)
    return Data(
        Points(scale.apply(x), amounts.apply(y)),
        Points(scale.apply(test_x), amounts.apply(test_y)),
        Window(*first_two.tolist()),
        scale,
        amounts,
    )
