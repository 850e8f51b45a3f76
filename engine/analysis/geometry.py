"""Where exactly is the boundary?

A ReLU network's score is flat within each of its linear regions. There every sum is a plane, so
where it passes 0 along an edge is found by proportion, with no searching. Cut the window along each
hidden unit's zero for the creases, then along the score's zero for the boundary.

    >>> from engine.data.datasets import square
    >>> found = linear_regions(Network(), np.array([1.0, 0.0, -0.5]), square(1.0))
    >>> found.boundary[0].T.tolist()
    [[0.5, -1.0], [0.5, 1.0]]
"""

from math import isqrt
from typing import NamedTuple

import numpy as np

from engine import Array
from engine.data.datasets import Points, Window
from engine.forward import score, trace
from engine.losses import TOLERANCE
from engine.network import Network

# A polygon is its corners in order, (2, corners). A segment is a polygon with two.


class LinearRegions(NamedTuple):
    regions: tuple[list[Array], list[Array]]  # the polygons called class 0, and class 1
    creases: list[Array]
    boundary: list[Array]


def split(polygon: Array, heights: Array) -> tuple[list[Array], list[Array], list[Array]]:
    """Cut where a plane with these heights at the corners passes 0: below, above and the cut."""
    sides = np.sign(heights) * (np.abs(heights) > TOLERANCE)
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


def linear_regions(network: Network, parameters: Array, window: Window) -> LinearRegions:
    """For a network with no hidden layer, or with ReLU or leaky ones."""
    polygons, creases = [window.corners()], []
    for depth, width in enumerate(network.hidden):
        for unit in range(width):
            parts = [split(p, trace(network, parameters, p)[depth].z[unit]) for p in polygons]
            polygons = [piece for below, above, _ in parts for piece in below + above]
            creases += [segment for _, _, cut in parts for segment in cut]
    parts = [split(p, score(network, parameters, p)[0]) for p in polygons]
    zeros, ones, boundary = ([piece for part in parts for piece in part[k]] for k in range(3))
    return LinearRegions((zeros, ones), creases, boundary)


def zero_line(grid: Array, heights: Array) -> Array:
    """Where smooth heights on a square grid pass 0, as short segments: (axes, 2 * segments).

    Over a small enough triangle, they are nearly flat.
    """
    size = isqrt(heights.size)
    i = np.arange(size * size).reshape(size, size)[:-1, :-1].ravel()
    triangles = np.hstack([[i, i + 1, i + size], [i + 1, i + size + 1, i + size]]).T
    crossed = triangles[np.ptp(np.sign(heights[triangles]), axis=1) == 2]
    cuts = [cut for corners in crossed for cut in split(grid[:, corners], heights[corners])[2]]
    return np.hstack([grid[:, :0], *cuts])


def contour(network: Network, parameters: Array, window: Window, size: int = 121) -> Array:
    """A smooth network's boundary, as `zero_line` gives it."""
    grid = window.grid(size)
    return zero_line(grid, score(network, parameters, grid)[0])


def best_line(points: Points) -> tuple[Array, int]:
    """The single neuron (w1, w2, b) that gets most points right, and how many that is.

    Turning a direction changes the order of the points along it only as it passes square to a
    pair of them. So try one direction between each two such turns, and every cut along it.
    """
    x, y = points.x, points.y[0]
    first, second = np.triu_indices(y.size, 1)
    dx, dy = x[:, first] - x[:, second]
    turns = np.unique(np.arctan2(dx, -dy) % np.pi)
    turns = np.concatenate([turns, turns + np.pi, turns[:1] + 2 * np.pi])
    between = (turns[:-1] + turns[1:]) / 2
    reach = 1 + float(np.hypot(*x).max())
    # To begin with, a line that has every point on one side.
    ones = int(y.sum())
    best = np.array([1.0, 0.0, reach if 2 * ones > y.size else -reach])
    most, widest = max(ones, y.size - ones), 0.0
    for angles in np.array_split(between, 1 + between.size // 500):
        w = np.column_stack([np.cos(angles), np.sin(angles)])
        order = np.argsort(w @ x)
        heights = np.take_along_axis(w @ x, order, axis=1)
        gaps = np.diff(heights)
        right = ones + np.cumsum(1 - 2 * y[order], axis=1)[:, :-1]  # class 0 up to each cut
        right[gaps < 1e-9 * reach] = 0  # no line passes between points at the same height
        gaps *= right == right.max()
        row, cut = np.unravel_index(gaps.argmax(), gaps.shape)
        if (right.max(), gaps.max()) > (most, widest):
            best = np.append(w[row], -heights[row, cut : cut + 2].mean())
            most, widest = int(right.max()), gaps.max()
    return best, most
