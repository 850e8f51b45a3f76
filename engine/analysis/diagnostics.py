"""What shape has it learned, and has anything gone wrong?

Curvature is about the score: its largest gap from the best-fitting flat plane, as a share of its
range. The boundary is about where the score is 0. They differ: one tanh unit makes a curved score
with a straight boundary.

    >>> from engine.data.datasets import square
    >>> found = shape(Network(hidden=(1,)), np.array([3.0, 1.0, 0.0, 1.0, 0.2]), square(1.0))
    >>> round(found.curvature, 1), found.boundary
    (0.3, 'line')
"""

from functools import cache, lru_cache
from typing import Literal, NamedTuple

import numpy as np

from engine import Array, Flags, Integers
from engine.activations import ACTIVATIONS
from engine.backward import gradient
from engine.data.datasets import Points, Window
from engine.forward import LayerValues, forward, score
from engine.losses import TOLERANCE, is_class_one
from engine.network import Network

GRID = 33  # points along each side of the window
LINE_TOLERANCE = 0.002  # a line strays by less than this share of the window: about one pixel
COPY_TOLERANCE = 1e-6  # rounding alone moves copies apart by about 1e-8

Status = Literal["ok", "dead", "diverged"]


class Shape(NamedTuple):
    curvature: float
    boundary: str  # "line", "curve" or "none"


class Health(NamedTuple):
    dead_units: list[Flags]  # for each hidden layer: no slope at any training point
    copies: list[Flags]  # for each hidden layer: the same weights as an earlier unit
    dead: bool  # one answer for all training points, and no gradient that could change that

    @property
    def distinct(self) -> int:
        """How many hidden units are no copy of another."""
        return sum(int((~flags).sum()) for flags in self.copies)

    def status(self, diverged: bool) -> Status:
        return "diverged" if diverged else "dead" if self.dead else "ok"


@lru_cache(maxsize=32)
def _grid_and_planes(window: Window) -> tuple[Array, Array]:
    """The grid, and three orthonormal rows that span all flat planes over it."""
    grid = window.grid(GRID)
    planes = np.vstack([grid - grid.mean(axis=1, keepdims=True), np.ones(GRID * GRID)])
    return grid, planes / np.linalg.norm(planes, axis=1, keepdims=True)


@cache
def _neighbours() -> tuple[Integers, Integers]:
    """Every pair of the grid's points that lie side by side, or one above the other."""
    index = np.arange(GRID * GRID).reshape(GRID, GRID)
    first = np.concatenate([index[:, :-1].ravel(), index[:-1].ravel()])
    return first, np.concatenate([index[:, 1:].ravel(), index[1:].ravel()])


def _is_flat(z: Array) -> bool:
    return bool(np.ptp(z) <= TOLERANCE * max(1.0, np.abs(z).max()))


def shape(network: Network, parameters: Array, window: Window) -> Shape:
    """For a network with two measurements and one output."""
    grid, planes = _grid_and_planes(window)
    z = score(network, parameters, grid)[0]
    gap = np.abs(z - (planes @ z) @ planes).max()
    curvature = 0.0 if _is_flat(z) else float(gap / np.ptp(z))
    return Shape(curvature, _boundary(network, parameters, grid, is_class_one(z)))


def _boundary(network: Network, parameters: Array, grid: Array, ones: Flags) -> str:
    """Find neighbours of different class, close in on the crossing between, and fit a line."""
    first, second = _neighbours()
    differ = ones[first] != ones[second]
    if not differ.any():
        return "none"
    near, far, near_class = grid[:, first[differ]], grid[:, second[differ]], ones[first[differ]]
    sides = np.ptp(grid, axis=1, keepdims=True)
    if _distance_from_line((near + far) / 2 / sides) > 2 / GRID:
        return "curve"  # plainly bent: no need to look closer
    for _ in range(8):
        middle = (near + far) / 2
        same = is_class_one(score(network, parameters, middle)[0]) == near_class
        near, far = np.where(same, middle, near), np.where(same, far, middle)
    return "line" if _distance_from_line(near / sides) < LINE_TOLERANCE else "curve"


def _distance_from_line(x: Array) -> float:
    """How far the furthest point lies from the line that fits them best."""
    centred = x - x.mean(axis=1, keepdims=True)
    across = np.linalg.eigh(centred @ centred.T).eigenvectors[:, 0]
    return float(np.abs(across @ centred).max())


def _copies(layer: LayerValues) -> Flags:
    units = np.hstack([layer.W, layer.b])
    gaps = np.abs(units[:, None] - units).max(axis=-1)
    alike = gaps <= COPY_TOLERANCE * max(1.0, np.abs(units).max())
    return np.asarray(alike.argmax(axis=1) < np.arange(len(units)))


def health(network: Network, parameters: Array, examples: Points) -> Health:
    """Look inside one network. `examples.x` is its inputs."""
    *hidden, last = forward(network, parameters, examples.x)
    slope = ACTIVATIONS[network.activation].slope
    dead_units = [np.asarray(~slope(layer.a).any(axis=-1)) for layer in hidden]
    dead = bool(hidden) and all(map(_is_flat, last.z))
    if dead and not any(units.all() for units in dead_units):
        dead = not gradient(network, parameters, *examples)[network.is_weight].any()
    return Health(dead_units, [_copies(layer) for layer in hidden], dead)


def collapse(network: Network, parameters: Array) -> tuple[Array, Array]:
    """The one W and one b that a linear network's layers multiply out to."""
    weights, bias = np.eye(network.widths[0]), np.zeros((network.widths[0], 1))
    for W, b in network.layers(parameters):
        weights, bias = W @ weights, W @ bias + b
    return weights, bias
