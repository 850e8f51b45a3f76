"""What do they all share?

Each has named arrays of weights, a forward pass that gives scores, and a backward pass. The loss
is cross-entropy, and the optimizers and batches are those of the dense network.

    >>> network = Classifier({"W": (2, 3), "b": (2, 1)}, forward=None, backward=None)
    >>> network.size, network.weights(np.arange(8.0))["b"].tolist()
    (8, [[6.0], [7.0]])
"""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.random import RandomState

from engine import Array, Integers
from engine.data.datasets import Points
from engine.losses import log_softmax
from engine.optimizers import OPTIMIZERS
from engine.randomness import Purpose, Seeds, draw
from engine.state import Hyperparameters, State

Weights = dict[str, Array]
CHUNK = 128  # points that are scored at a time, so that they stay in the processor's cache


@dataclass(frozen=True, eq=False)
class Classifier:
    shapes: Mapping[str, tuple[int, ...]]  # of each array. A bias's name begins with b.
    forward: Callable[[Weights, Any], tuple[Array, Any]]  # the scores, and what `backward` needs
    backward: Callable[[Weights, Any, Array], Weights]  # from those and delta, each array's slopes

    @cached_property
    def _slices(self) -> dict[str, slice]:
        found, end = {}, 0
        for name, shape in self.shapes.items():
            found[name] = slice(end, end := end + math.prod(shape))
        return found

    @property
    def size(self) -> int:
        return sum(map(math.prod, self.shapes.values()))

    def weights(self, parameters: Array) -> Weights:
        """They are views: writing to one writes to `parameters`."""
        return {
            name: parameters[at].reshape(self.shapes[name]) for name, at in self._slices.items()
        }


def initial_parameters(network: Classifier, seed: int) -> Array:
    """Biases are 0. A weight has variance 1/n, where n is the length of its row."""

    def sample(random: RandomState) -> Array:
        parameters = np.zeros(network.size)
        for name, part in network.weights(parameters).items():
            if not name.startswith("b"):
                part[:] = random.randn(*part.shape) / np.sqrt(part[0].size)
        return parameters

    return draw(seed, Purpose.WEIGHTS, sample)


def scores(network: Classifier, parameters: Array, x: Any) -> Array:
    """(classes, points)"""
    w, starts = network.weights(parameters), range(0, max(1, x.shape[-1]), CHUNK)
    return np.hstack([network.forward(w, x[..., start : start + CHUNK])[0] for start in starts])


def losses(z: Array, labels: Integers) -> Array:
    """For each point, -log(the probability that it gives to the right class)."""
    return -log_softmax(z)[labels, np.arange(len(labels))]


def loss_slope(z: Array, labels: Integers) -> Array:
    """Of the mean loss, along each score: the probability, less 1 for the right class."""
    delta = np.exp(z - z.max(axis=0))
    delta /= delta.sum(axis=0)
    delta[labels, np.arange(len(labels))] -= 1
    return np.asarray(delta / max(1, len(labels)))


def gradient(network: Classifier, parameters: Array, batch: Points) -> Array:
    w = network.weights(parameters)
    z, kept = network.forward(w, batch.x)
    slopes = network.backward(w, kept, loss_slope(z, batch.y[0].astype(int)))
    return np.concatenate([slopes[name].ravel() for name in w])


def step(
    network: Classifier, batch: Points, hyper: Hyperparameters, state: State, _seeds: Seeds
) -> State:
    slopes, steps = gradient(network, state.parameters, batch), state.steps + 1
    move, memory = OPTIMIZERS[hyper.optimizer].update(slopes, state.memory, hyper.lr, steps)
    return State(state.parameters + move, memory, steps)
