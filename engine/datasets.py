"""What is there to learn?

A dataset is a rule for scattering labelled points on the plane. Training and test points follow
the same rule but are drawn separately, so a test point is always new to the network.

    >>> data = generate("spiral", points=200, test_points=50)
    >>> data.train.x.shape, data.test.y.shape, float(data.train.y.mean())
    ((2, 200), (1, 50), 0.5)
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.random import RandomState

from engine import Array
from engine.randomness import Purpose, Seeds, draw


class Points(NamedTuple):
    x: Array  # (..., 2, points)
    y: Array  # (..., 1, points)


class Window(NamedTuple):
    """The part of the plane on show."""

    left: float
    right: float
    bottom: float
    top: float

    def corners(self) -> Array:
        left, right, bottom, top = self
        return np.array([[left, right, right, left], [bottom, bottom, top, top]])

    def grid(self, size: int) -> Array:
        """Evenly spread points, (2, size * size), row by row from the bottom left."""
        across, up = (
            np.linspace(self.left, self.right, size),
            np.linspace(self.bottom, self.top, size),
        )
        return np.stack([np.tile(across, size), np.repeat(up, size)])


def square(reach: float) -> Window:
    return Window(-reach, reach, -reach, reach)


@dataclass(frozen=True, eq=False)
class Data:
    train: Points
    test: Points
    window: Window


# A rule takes a generator, alternating labels 0, 1, 0, 1, ... and the noise. It returns three
# rows: x1, x2 and the label.
Rule = Callable[[RandomState, Array, float], Array]


@dataclass(frozen=True)
class Dataset:
    label: str
    rule: Rule
    window: Window
    noise: float = 0.0  # used when none is asked for
    size: int | None = None  # for a set that always has the same number of points


def polar(radius: Array, angle: Array) -> Array:
    return np.stack([radius * np.cos(angle), radius * np.sin(angle)])


def along(random: RandomState, y: Array) -> Array:
    """For each point a place from 0 to 1 along its class's curve, leaving no long gaps."""
    return (np.arange(y.size) // 2 + random.rand(y.size)) / ((y.size + 1) // 2)


def blurred(random: RandomState, x: Array, y: Array, noise: float) -> Array:
    return np.vstack([x + noise * random.randn(*x.shape), y])


def rings(random: RandomState, y: Array, noise: float) -> Array:
    inner, outer = np.where(y == 1, 0.0, 0.6), np.where(y == 1, 0.35, 0.95)
    radius = np.sqrt(random.uniform(inner**2, outer**2))  # the root spreads points evenly by area
    return blurred(random, polar(radius, 2 * np.pi * random.rand(y.size)), y, noise)


def true_circles(y: Array, turn: Array) -> Array:
    return polar(np.where(y == 1, 0.5, 1.2), 2 * np.pi * turn)


def circles(random: RandomState, y: Array, noise: float) -> Array:
    return blurred(random, true_circles(y, random.rand(y.size)), y, noise)


def moons(random: RandomState, y: Array, noise: float) -> Array:
    arc = polar(np.ones(y.size), np.pi * along(random, y))
    return blurred(random, np.where(y == 1, [[1.0], [0.5]] - arc, arc), y, noise)


def quadrant_signs(y: Array) -> Array:
    """Signs of x1 and x2: alike for class 0, different for class 1."""
    first = np.where(np.arange(y.size) % 4 < 2, -1.0, 1.0)
    return np.stack([first, first * (1 - 2 * y)])


def xor(random: RandomState, y: Array, noise: float) -> Array:
    return blurred(random, quadrant_signs(y) * random.uniform(0.1, 1, (2, y.size)), y, noise)


def xor4(random: RandomState, y: Array, noise: float) -> Array:
    return blurred(random, quadrant_signs(y), y, noise)


def spiral(random: RandomState, y: Array, noise: float) -> Array:
    t = along(random, y)
    return blurred(random, polar(0.1 + 0.9 * t, 3 * np.pi * t + np.pi * y), y, noise)


def blobs(random: RandomState, y: Array, noise: float) -> Array:
    return blurred(random, np.outer([0.5, 0.35], 2 * y - 1), y, noise)


DATASETS = {
    "rings": Dataset("Rings", rings, square(1.2)),
    "circles": Dataset("Circles", circles, square(1.5), noise=0.05),
    "moons": Dataset("Moons", moons, Window(-1.3, 2.3, -1.55, 2.05), noise=0.08),
    "xor": Dataset("XOR", xor, square(1.2)),
    "xor4": Dataset("XOR 4", xor4, square(1.5), size=4),
    "spiral": Dataset("Spiral", spiral, square(1.2), noise=0.03),
    "blobs": Dataset("Blobs", blobs, square(1.2), noise=0.2),
}


def generate(
    name: str, points: int, test_points: int, noise: float | None = None, seeds: Seeds = 0
) -> Data:
    dataset = DATASETS[name]
    spread = dataset.noise if noise is None else noise

    def scatter(count: int, purpose: Purpose) -> Points:
        labels = np.resize([0.0, 1.0], dataset.size if dataset.size and count else count)
        rows = draw(seeds, purpose, lambda random: dataset.rule(random, labels, spread))
        return Points(rows[..., :2, :], rows[..., 2:, :])

    train = scatter(points, Purpose.TRAINING_POINTS)
    test = scatter(test_points, Purpose.TEST_POINTS)
    return Data(train, test, dataset.window)
