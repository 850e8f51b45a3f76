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

from engine.data.datasets import Points
from engine.randomness import Purpose, Seeds, draw

ORDERS = {"shuffled": "Shuffled", "fixed": "Fixed"}


def batch_starts(points: int, size: int | None, order: str) -> range:
    size = min(points, size or points)
    return range(points % size if order == "fixed" else 0, points, size)


def batches(
    points: Points, size: int | None, seeds: Seeds, epoch: int, order: str = "shuffled"
) -> list[Points]:
    """One epoch's batches. No size means one batch of everything."""
    count = points.y.shape[-1]
    if size is None or size >= count:
        return [points]
    shuffle = 0 if order == "fixed" else epoch
    picks = draw(seeds, Purpose.BATCHES, lambda random: random.permutation(count), shuffle)
    runs = picks.shape[:-1]
    x, y = (
        np.take_along_axis(np.broadcast_to(rows, runs + rows.shape[-2:]), picks[..., None, :], -1)
        for rows in points
    )
    edges = [0, *batch_starts(count, size, order)[1:], count]
    return [Points(x[..., i:j], y[..., i:j]) for i, j in pairwise(edges)]
