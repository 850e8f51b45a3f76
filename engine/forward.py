"""How does a point become an answer?

Layer by layer: multiply by W, shift by b, apply the activation. The last layer skips the
activation, and its sum is the score. The pass keeps every value, for `backward` to read.

    >>> x = np.array([[0.5], [0.5]])
    >>> score(Network(), np.array([1.0, 1.0, -0.5]), x).tolist()
    [[0.5]]
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from engine import Array
from engine.activations import ACTIVATIONS
from engine.data.features import expand
from engine.network import Network
from engine.products import product


@dataclass(slots=True)
class LayerValues:
    """What one layer did. `input`, `z` and `a` have a column for each point."""

    W: Array
    b: Array
    input: Array
    z: Array
    a: Array

    @property
    def product(self) -> Array:
        return self.W @ self.input


def forward(
    network: Network, parameters: Array, inputs: Array, masks: Sequence[Array] = ()
) -> list[LayerValues]:
    """Each layer's values. With dropout, `masks` scale the hidden outputs on their way on."""
    activate = ACTIVATIONS[network.activation].value
    layers: list[LayerValues] = []
    for depth, (W, b) in enumerate(network.layers(parameters)):
        is_hidden = depth < len(network.hidden)
        z = product(W, inputs)  # W @ inputs
        z += b
        a = activate(z) if is_hidden else z
        layers.append(LayerValues(W, b, inputs, z, a))
        inputs = a * masks[depth] if masks and is_hidden else a
    return layers


def trace(network: Network, parameters: Array, x: Array) -> list[LayerValues]:
    """The same for points as they were measured, before their features are worked out."""
    return forward(network, parameters, expand(network.features, x))


def score(network: Network, parameters: Array, x: Array) -> Array:
    """The score of each point, (..., outputs, points)."""
    return np.asarray(trace(network, parameters, x)[-1].z)
