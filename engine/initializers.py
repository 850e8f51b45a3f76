"""Where do the weights begin?

At random, so that units differ, and at a size that keeps the signal's variance steady from layer
to layer. A sum of n inputs has n times their variance, so the weights get variance 1/n. ReLU then
zeroes half of the signal, and 2/n makes up for that.

    >>> initialize(Network(), "constant", seeds=0).tolist()
    [0.5, 0.5, 0.0]
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.random import RandomState

from engine import Array
from engine.activations import ACTIVATIONS
from engine.network import Network
from engine.randomness import Purpose, Seeds, draw


class Initializer(NamedTuple):
    label: str
    weights: Callable[[RandomState, int, int], Array]  # from a generator, units and inputs
    bias: float = 0.0


INITIALIZERS = {
    "he": Initializer(
        "He, √(2/n)", lambda random, units, n: random.randn(units, n) * np.sqrt(2 / n)
    ),
    "lecun": Initializer(
        "LeCun, √(1/n)", lambda random, units, n: random.randn(units, n) / np.sqrt(n)
    ),
    "zeros": Initializer("All 0", lambda random, units, n: np.zeros((units, n))),
    "constant": Initializer("All 0.5", lambda random, units, n: np.full((units, n), 0.5)),
    "uniform": Initializer(
        "Uniform, ±0.5", lambda random, units, n: random.rand(units, n) - 0.5, 0.1
    ),
}


def initialize(network: Network, name: str, seeds: Seeds) -> Array:
    """The first parameters. The name "auto" picks the scale that suits the activation."""
    suited = "he" if ACTIVATIONS[network.activation].rectifies else "lecun"
    chosen = INITIALIZERS[suited if name == "auto" else name]

    def sample(random: RandomState) -> Array:
        parameters = np.empty(network.size)
        for W, b in network.layers(parameters):
            W[:] = chosen.weights(random, *W.shape)
            b[:] = chosen.bias
        return parameters

    return draw(seeds, Purpose.WEIGHTS, sample)
