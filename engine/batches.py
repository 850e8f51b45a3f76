"""Which points does a step look at?

All of them, or a small batch: a rougher guess at downhill, but many more steps for the same work.
An epoch is one pass through all the training points.

    >>> x, y = np.zeros((2, 10)), np.zeros((1, 10))
    >>> [batch.y.size for batch in batches(Points(x, y), size=4, seeds=0, epoch=0)]
    [4, 4, 2]
"""

import numpy as np

from engine.datasets import Points
from engine.randomness import Purpose, Seeds, draw


def batch_starts(points: int, size: int | None) -> range:
    return range(0, points, size or points)


def batches(points: Points, size: int | None, seeds: Seeds, epoch: int) -> list[Points]:
    """One epoch's batches, freshly shuffled. No size means one batch of everything."""
    count = points.y.shape[-1]
    if size is None or size >= count:
        return [points]
    order = draw(seeds, Purpose.BATCHES, lambda random: random.permutation(count), epoch)
    runs = order.shape[:-1]
    x, y = (
        np.take_along_axis(np.broadcast_to(rows, runs + rows.shape[-2:]), order[..., None, :], -1)
        for rows in points
    )
    return [Points(x[..., i : i + size], y[..., i : i + size]) for i in batch_starts(count, size)]
