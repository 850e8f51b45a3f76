"""What does training walk down?

Let one or two parameters vary, and hold the rest. Every choice of them has a loss, and together
those losses make a landscape. Training starts somewhere on it and steps downhill.

For a straight line with squared error the landscape is a bowl, and its steepest curvature decides
which rates work. A step multiplies the distance from the bottom, along a direction of curvature c,
by 1 - rate * c. So the distance shrinks exactly when the rate is below 2 / c.

    >>> points = Points(np.array([[-1.0, 1.0]]), np.array([[-2.0, 2.0]]))
    >>> bowl = Surface(LINE, np.zeros(2), points, free=(0,))
    >>> bowl.descend(np.zeros(1), Hyperparameters("sgd", lr=0.5), steps=2).ravel().tolist()
    [0.0, 1.0, 1.5]
    >>> bowl.largest_stable_rate()
    2.0
"""

from itertools import chain, count, islice
from typing import NamedTuple

import numpy as np

from engine import Array
from engine.analysis.scores import evaluate
from engine.backward import gradient
from engine.batches import batches
from engine.data.datasets import Points
from engine.network import Network
from engine.resuming import DIVERGENCE_LIMIT
from engine.state import Hyperparameters, initial_state
from engine.training import update

LINE = Network(features=("x1",), output="linear", regression=True)


class Surface(NamedTuple):
    """A place on it is a value for each free parameter: (..., free)."""

    network: Network
    parameters: Array
    points: Points
    free: tuple[int, ...]  # the positions of the parameters that vary

    def parameters_at(self, places: Array) -> Array:
        parameters = np.tile(self.parameters, (*places.shape[:-1], 1))
        parameters[..., self.free] = places
        return parameters

    def loss(self, places: Array) -> Array:
        return evaluate(self.network, self.parameters_at(places), self.points).loss

    def slope(self, places: Array, points: Points | None = None) -> Array:
        x, y = points or self.points
        whole = gradient(self.network, self.parameters_at(places), x, self.network.targets(y))
        return whole[..., self.free]

    def descend(self, start: Array, hyper: Hyperparameters, steps: int) -> Array:
        """The start and the place after each step. A path that diverges ends early."""
        state, path = initial_state(start, hyper), [start]
        epochs = (batches(self.points, hyper.batch, 0, epoch) for epoch in count())
        for batch in islice(chain.from_iterable(epochs), steps):
            state = update(self.network, self.slope(state.parameters, batch), hyper, state)
            if np.abs(state.parameters).max() > DIVERGENCE_LIMIT:
                break
            path.append(state.parameters)
        return np.array(path)

    # The rest are for a straight line with squared error.

    def _inputs(self) -> Array:
        """What each free parameter multiplies. For the bias that is 1."""
        x = self.points.x
        return np.vstack([x, np.ones(x.shape[1])])[list(self.free)]

    def largest_stable_rate(self) -> float:
        x = self._inputs()
        return float(2 / np.linalg.eigvalsh(x @ x.T / x.shape[1]).max())

    def bottom(self) -> Array:
        """The place of least loss, if the other parameters are 0."""
        return np.asarray(np.linalg.lstsq(self._inputs().T, self.points.y[0])[0])
