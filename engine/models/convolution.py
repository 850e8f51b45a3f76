"""How can one neuron look everywhere?

A filter is a neuron whose inputs are one small square of a picture, called a patch. It is moved to
every place, with the same weights. Its sums make a new picture, called a map.

    pictures   (rows, columns, points)
    filters    (filters, size, size)
    patches    (points, places, size * size), with the places row by row from the top left
    maps       (filters, points, places)

    >>> picture = np.array([[0.0, 1, 1], [0, 1, 1]])[..., None]
    >>> convolve(np.array([[[-1.0, 1], [-1, 1]]]), patches_of(picture, size=2)).tolist()
    [[[2.0, 0.0]]]
"""

import numpy as np

from engine import Array


def patches_of(pictures: Array, size: int) -> Array:
    """The pixels under a filter, at each place where it fits."""
    rows, columns, points = pictures.shape
    numbers = np.arange(rows * columns).reshape(rows, columns)
    corners = numbers[: rows - size + 1, : columns - size + 1].reshape(-1, 1)
    under = corners + numbers[:size, :size].ravel()
    return pictures.reshape(rows * columns, points).T.take(under, axis=1)


def convolve(filters: Array, patches: Array) -> Array:
    """Each filter's weighted sum, at each place."""
    points, places, pixels = patches.shape
    sums = filters.reshape(-1, pixels) @ patches.reshape(-1, pixels).T
    return sums.reshape(len(filters), points, places)
