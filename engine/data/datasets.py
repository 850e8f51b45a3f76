"""What is there to learn?

A dataset is a rule for scattering labelled points on the plane. Training and test points follow
the same rule but are drawn separately, so a test point is always new to the network.

    >>> data = generate("spiral", points=200, test_points=50)
    >>> data.train.x.shape, data.test.y.shape, float(data.train.y.mean())
    ((2, 200), (1, 50), 0.5)
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.random import RandomState

from engine import Array
from engine.data import shapes
from engine.data.scaling import Scale, no_scale
from engine.randomness import Purpose, Seeds, draw


class Points(NamedTuple):
    x: Array  # (..., measurements, points)
    y: Array  # (..., 1, points)

    def none(self) -> "Points":
        """An empty set of the same kind."""
        return Points(self.x[..., :0], self.y[..., :0])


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
    window: Window  # of the first two measurements
    scale: Scale = field(default_factory=lambda: no_scale(2))  # from measurements to x
    amounts: Scale = field(default_factory=lambda: no_scale(1))  # from a regression's labels to y
    set_aside: Points | None = None  # from the training points, for validation

    @property
    def validation(self) -> Points:
        return self.set_aside or self.train.none()

    @property
    def sets(self) -> dict[str, Points]:
        """Training points teach, validation points guide our choices, and test points judge."""
        return {"train": self.train, "validation": self.validation, "test": self.test}

    @property
    def size(self) -> int:
        return sum(points.y.shape[-1] for points in self.sets.values())

    @property
    def fairest(self) -> str:
        """The name of the set to judge by: of those with any points, the least used."""
        return next(name for name, points in reversed(self.sets.items()) if points.y.size)


@dataclass(frozen=True)
class Dataset:
    label: str
    rule: Callable[[RandomState, Array, float], Array]
    window: Window
    noise: float = 0.0  # used when none is asked for
    size: int | None = None  # for a set that always has the same number of points
    family: str = "shapes"
    classes: int = 2
    inputs: int = 2
    one_in: int = 0  # if class 1 is rare, one point in this many has it

    def labels(self, count: int) -> Array:
        """What the rule is asked for, when this many points are wanted."""
        places = np.arange(self.size if self.size and count else count, dtype=float)
        return (places % self.one_in == 0) * 1.0 if self.one_in else places % self.classes


DATASETS = {
    "rings": Dataset("Rings", shapes.rings, square(1.2)),
    "circles": Dataset("Circles", shapes.circles, square(1.5), noise=0.05),
    "moons": Dataset("Moons", shapes.moons, Window(-1.3, 2.3, -1.55, 2.05), noise=0.08),
    "xor": Dataset("XOR", shapes.xor, square(1.2)),
    "xor4": Dataset("XOR 4", shapes.xor4, square(1.5), size=4),
    "spiral": Dataset("Spiral", shapes.spiral, square(1.2), noise=0.03),
    "blobs": Dataset("Blobs", shapes.blobs, square(1.2), noise=0.2),
    "spiral3": Dataset("3 arms", shapes.spiral3, square(1.2), 0.03, family="classes", classes=3),
    "blobs4": Dataset("4 blobs", shapes.blobs4, square(1.2), 0.18, family="classes", classes=4),
    "rare": Dataset("Rare", shapes.rare, square(1.4), 0.35, family="classes", one_in=20),
    "disc": Dataset("Disc", shapes.disc, square(6.0), family="wide"),
    "quadrants": Dataset("Quadrants", shapes.quadrants, square(6.0), family="wide"),
    "gaussians": Dataset("Gaussians", shapes.gaussians, square(6.0), family="wide"),
    "coil": Dataset("Coil", shapes.coil, square(6.0), family="wide"),
    "slope": Dataset("Slope", shapes.slope, square(6.0), family="regression"),
    "hills": Dataset("Hills", shapes.hills, square(6.0), family="regression"),
    "wave": Dataset(
        "Wave", shapes.wave, Window(-3.3, 3.3, -1.6, 1.6), 0.25, family="regression", inputs=1
    ),
}


def generate(
    name: str,
    points: int,
    test_points: int,
    noise: float | None = None,
    seeds: Seeds = 0,
    test_seed: int | None = None,
) -> Data:
    """With a `test_seed` of their own, the test points cannot be worked out from `seeds`."""
    dataset = DATASETS[name]
    spread = dataset.noise if noise is None else noise

    def scatter(count: int, source: Seeds, purpose: Purpose) -> Points:
        labels = dataset.labels(count)
        rows = draw(source, purpose, lambda random: dataset.rule(random, labels, spread))
        return Points(rows[..., :-1, :], rows[..., -1:, :])

    train = scatter(points, seeds, Purpose.TRAINING_POINTS)
    test = scatter(test_points, seeds if test_seed is None else test_seed, Purpose.TEST_POINTS)
    return Data(train, test, dataset.window, no_scale(dataset.inputs))
