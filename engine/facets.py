"""Where exactly are the creases and the boundary?

A ReLU network's score is made of flat facets. On a facet every sum is a plane, so the place where
it passes 0 along an edge is found by proportion, with no searching. Cut the window along each
hidden unit's zero for the creases, then along the score's zero for the boundary.

    >>> from engine.datasets import square
    >>> found = facets(Network(), np.array([1.0, 0.0, -0.5]), square(1.0))
    >>> found.boundary[0].T.tolist()
    [[0.5, -1.0], [0.5, 1.0]]
"""

from typing import NamedTuple

import numpy as np

from engine import Array
from engine.datasets import Window
from engine.forward import score, trace
from engine.losses import DUST
from engine.network import Network

# A polygon is its corners in order, (2, corners). A segment is a polygon with two.


class Facets(NamedTuple):
    regions: tuple[list[Array], list[Array]]  # the polygons called class 0, and class 1
    creases: list[Array]
    boundary: list[Array]


def split(polygon: Array, heights: Array) -> tuple[list[Array], list[Array], list[Array]]:
    """Cut where a plane with these heights at the corners passes 0: below, above and the cut."""
    sides = np.sign(heights) * (np.abs(heights) > DUST)
    if sides.max() <= 0:
        return [polygon], [], []
    if sides.min() >= 0:
        return [], [polygon], []
    corners, marks = [], []
    for i in range(len(sides)):
        j = (i + 1) % len(sides)
        corners.append(polygon[:, i])
        marks.append(sides[i])
        if sides[i] * sides[j] < 0:
            share = heights[i] / (heights[i] - heights[j])
            corners.append(polygon[:, i] + share * (polygon[:, j] - polygon[:, i]))
            marks.append(0)
    outline, side = np.array(corners).T, np.array(marks)
    return [outline[:, side <= 0]], [outline[:, side >= 0]], [outline[:, side == 0]]


def facets(network: Network, parameters: Array, window: Window) -> Facets:
    """For a network with no hidden layer, or with ReLU or leaky ones."""
    polygons, creases = [window.corners()], []
    for depth, width in enumerate(network.hidden):
        for unit in range(width):
            parts = [split(p, trace(network, parameters, p)[depth].z[unit]) for p in polygons]
            polygons = [piece for below, above, _ in parts for piece in below + above]
            creases += [segment for _, _, cut in parts for segment in cut]
    parts = [split(p, score(network, parameters, p)[0]) for p in polygons]
    zeros, ones, boundary = ([piece for part in parts for piece in part[k]] for k in range(3))
    return Facets((zeros, ones), creases, boundary)


def contour(network: Network, parameters: Array, window: Window, size: int = 121) -> Array:
    """A smooth network's boundary, as short segments end to end: (2, 2 * segments).

    Over a small enough triangle, any score is nearly flat.
    """
    grid = window.grid(size)
    z = score(network, parameters, grid)[0]
    i = np.arange(size * size).reshape(size, size)[:-1, :-1].ravel()
    triangles = np.hstack([[i, i + 1, i + size], [i + 1, i + size + 1, i + size]]).T
    crossed = triangles[np.ptp(np.sign(z[triangles]), axis=1) == 2]
    cuts = [cut for corners in crossed for cut in split(grid[:, corners], z[corners])[2]]
    return np.hstack([np.empty((2, 0)), *cuts])
