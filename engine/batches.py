"""Which points does a step look at?

All of them, or a small batch: a rougher guess at downhill, but many more steps for the same work.
An epoch is one pass through all the training points. They are shuffled afresh for each epoch, or in
a fixed order only once; then any left over join the first batch, so that no short batch recurs.

    >>> x, y = np.zeros((2, 10)), np.zeros((1, 10))
    >>> [batch.y.size for batch in batches(Points(x, y), size=4, seeds=0, epoch=0)]
    [4, 4, 2]
    >>> [batch.y.size for batch in batches(Points(x, y), size=4, seeds=0, epoch=0, order="fixed")]
    [6, 4]
"""

from itertools import pairwise

import numpy as np

from engine import Array
from engine.data.datasets import Points
from engine.randomness import Purpose, Seeds, draw

ORDERS = {"shuffled": "Shuffled", "fixed": "Fixed"}


def batch_starts(points: int, size: int | None, order: str) -> range:
    size = min(points, size or points)
    return range(points % size if order == "fixed" else 0, points, size)


def batch_edges(points: int, size: int | None, order: str) -> tuple[int, ...]:
    return (0, *batch_starts(points, size, order)[1:], points)


def shuffled(points: Points, seeds: Seeds, epoch: int, order: str) -> Points:
    count, shuffle = points.y.shape[-1], 0 if order == "fixed" else epoch
    picks = draw(seeds, Purpose.BATCHES, lambda random: random.permutation(count), shuffle)

    def picked(rows: Array) -> Array:
        if picks.ndim == 1:
            return rows.take(picks, axis=-1)
        for_each_run = np.broadcast_to(rows, (len(picks), *rows.shape[-2:]))
        return np.take_along_axis(for_each_run, picks[:, None], axis=-1)

    return Points(picked(points.x), picked(points.y))


def batches(
    points: Points, size: int | None, seeds: Seeds, epoch: int, order: str = "shuffled"
) -> list[Points]:
    """One epoch's batches. No size means one batch of everything."""
    if size is None or size >= points.y.shape[-1]:
        return [points]
    x, y = shuffled(points, seeds, epoch, order)
    edges = batch_edges(y.shape[-1], size, order)
    return [Points(x[..., i:j], y[..., i:j]) for i, j in pairwise(edges)]
