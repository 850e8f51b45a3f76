"""Where does one gradient come from?

`backward` finds them all at once, in a few products of matrices. Here the same numbers are laid
out one at a time. A weight moves its unit's sum, the sum moves the unit's output, and the output
moves the loss along every weight that leaves it. Slopes along a path multiply, and paths add.

    >>> network, x, y = Network(hidden=(1,), activation="relu", output="linear"), [[2.0], [0]], 1
    >>> parameters, first = np.array([1.0, 0, 0, 3, 0]), ParameterIndex(1, 1, 1)
    >>> found = chain(network, parameters, Points(np.array(x), np.array([[y]])), first)
    >>> found.onward.item(), found.local.item(), found.input.item(), found.shares.item()
    (15.0, 1.0, 2.0, 30.0)
"""

from typing import NamedTuple

import numpy as np

from engine import Array
from engine.activations import ACTIVATIONS
from engine.backward import backward
from engine.data.datasets import Points
from engine.forward import forward
from engine.network import Network, ParameterIndex


class Chain(NamedTuple):
    """The factors of one parameter's gradient. Each but `weights` has a column for each point."""

    weights: Array  # those that leave its unit. An output unit has none.
    deltas: Array  # of the units that they lead to, a row each
    onward: Array  # dloss/d(its unit's output). For an output unit, dloss/dz.
    local: Array  # the activation's slope. For an output unit, 1.
    input: Array  # what the parameter multiplies. For a bias, 1.

    @property
    def delta(self) -> Array:
        return self.onward * self.local

    @property
    def shares(self) -> Array:
        """Each point's own gradient. Their mean is the gradient."""
        return self.delta * self.input


def chain(network: Network, parameters: Array, examples: Points, place: ParameterIndex) -> Chain:
    layers = forward(network, parameters, examples.x)
    gradients = backward(network, layers, examples.y)
    depth, unit, ones = place.layer - 1, place.unit - 1, np.ones(examples.x.shape[-1])
    source = layers[depth].input[place.source - 1] if place.source else ones
    if place.layer == len(layers):
        nothing = np.empty(0), np.empty((0, ones.size))
        return Chain(*nothing, gradients[depth].delta[unit], ones, source)
    weights, deltas = layers[depth + 1].W[:, unit], gradients[depth + 1].delta
    local = ACTIVATIONS[network.activation].slope(layers[depth].a[unit])
    return Chain(weights, deltas, weights @ deltas, local, source)


def delta_sizes(network: Network, parameters: Array, examples: Points) -> Array:
    """The root mean square of each hidden layer's deltas: (..., hidden layers)."""
    *hidden, _ = backward(network, forward(network, parameters, examples.x), examples.y)
    return np.stack([np.sqrt((delta.delta**2).mean(axis=(-2, -1))) for delta in hidden], axis=-1)


def stage_gradients(network: Network, parameters: Array, examples: Points) -> list[Array]:
    """At the inputs, and then at each hidden layer's sums and outputs: dloss/d(those numbers)."""
    layers = forward(network, parameters, examples.x)
    gradients = backward(network, layers, examples.y)
    pairs = (
        [gradient.delta, layer.W.mT @ gradient.delta]
        for layer, gradient in zip(layers, gradients, strict=True)
    )
    return [slopes for delta, before in pairs for slopes in (before, delta)][:-1]
