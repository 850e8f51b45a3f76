"""Did it find its pattern anywhere?

Max pooling keeps the largest value of each map, and forgets where that was. So a shape gives the
same number wherever it is. Only the winning place affects the loss, so only it gets a slope.

    >>> largest, place = max_pool(np.array([[[1.0, 5.0, 2.0]]]))
    >>> largest.tolist(), place.tolist()
    ([[5.0]], [[1]])
"""

import numpy as np

from engine import Array, Integers


def max_pool(maps: Array) -> tuple[Array, Integers]:
    """Each map's largest value, and its place. Both are (filters, points)."""
    place = maps.argmax(axis=-1)
    first = maps.shape[-1] * np.arange(place.size).reshape(place.shape)
    return maps.take(first + place), place


def filter_slopes(patches: Array, place: Integers, delta: Array) -> Array:
    """(filters, size * size). As for any neuron, it is delta times the inputs: those that won."""
    winners = patches[np.arange(len(patches)), place]
    return np.vecmat(delta, winners)  # type: ignore[no-any-return]
