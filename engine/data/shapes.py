"""Where exactly does each point fall?

Each rule here takes a generator, the labels in turn (0, 1, 0, 1, ...) and the noise. It returns
a row for each measurement, and then the labels. Skim them: nothing later depends on the details.

    >>> xor4(RandomState(0), np.array([0.0, 1.0]), noise=0).T.tolist()
    [[-1.0, -1.0, 0.0], [-1.0, 1.0, 1.0]]
"""

import numpy as np
from numpy.random import RandomState

from engine import Array


def polar(radius: Array, angle: Array) -> Array:
    return np.stack([radius * np.cos(angle), radius * np.sin(angle)])


def along(random: RandomState, y: Array, classes: int = 2) -> Array:
    """For each point a place from 0 to 1 along its class's curve, leaving no long gaps."""
    return (np.arange(y.size) // classes + random.rand(y.size)) / -(-y.size // classes)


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


def spiral3(random: RandomState, y: Array, noise: float) -> Array:
    t = 0.1 + 0.9 * along(random, y, 3)
    return blurred(random, polar(t, 2 * np.pi * (0.85 * t + y / 3)), y, noise)


def blobs4(random: RandomState, y: Array, noise: float) -> Array:
    return blurred(random, polar(np.full(y.size, 0.6), np.pi * (0.15 + y / 2)), y, noise)


def rare(random: RandomState, y: Array, noise: float) -> Array:
    """Two clouds that overlap, so that no boundary can catch one class without the other."""
    return blurred(random, np.outer([0.5, 0.5], y) - 0.15, y, noise)


def wave(random: RandomState, y: Array, noise: float) -> Array:
    """One measurement, and an amount that follows a sine of it."""
    x = 6 * along(random, y, classes=1) - 3
    return np.vstack([x, 0.8 * np.sin(1.3 * x) + noise * random.randn(y.size)])


# The rest fill a window from -6 to 6. In most, noise leaves a point where it is, and takes its
# label from a place nearby.


def nearby(random: RandomState, x: Array, reach: float) -> Array:
    return x + reach * random.uniform(-1, 1, x.shape)


def disc(random: RandomState, y: Array, noise: float) -> Array:
    radius = random.uniform(np.where(y == 1, 0.0, 3.5), np.where(y == 1, 2.5, 5.0))
    x = polar(radius, 2 * np.pi * random.rand(y.size))
    return np.vstack([x, np.hypot(*nearby(random, x, 5 * noise)) < 2.5])


def quadrants(random: RandomState, y: Array, noise: float) -> Array:
    x = random.uniform(-5, 5, (2, y.size))
    x += 0.3 * np.sign(x)
    return np.vstack([x, nearby(random, x, 5 * noise).prod(axis=0) >= 0])


def gaussians(random: RandomState, y: Array, noise: float) -> Array:
    return blurred(random, np.outer([2, 2], 2 * y - 1), y, np.sqrt(0.5 + 7 * noise))


def coil(random: RandomState, y: Array, noise: float) -> Array:
    t = random.rand(y.size)
    clockwise = polar(5 * t, 3.5 * np.pi * t + np.pi * (1 - y))[::-1]
    return np.vstack([nearby(random, clockwise, noise), y])


def slope(random: RandomState, y: Array, noise: float) -> Array:
    x = random.uniform(-6, 6, (2, y.size))
    return np.vstack([x, nearby(random, x, 6 * noise).sum(axis=0) / 10])


def hills(random: RandomState, y: Array, noise: float) -> Array:
    """Three cones and three pits, of radius 2. They never overlap."""
    x = random.uniform(-6, 6, (2, y.size))
    x1, x2 = nearby(random, x, 6 * noise)
    cones = [
        sign * side * np.maximum(0, 1 - np.hypot(x1 - across, x2 - 2.5 * side) / 2)
        for across, sign in ((-4, 1), (0, -1), (4, 1))
        for side in (1, -1)
    ]
    return np.vstack([x, np.sum(cones, axis=0)])
