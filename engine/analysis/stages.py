"""What does each operation do to space?

Send a whole grid through the forward pass and stop after every operation. Multiplying by W turns
and stretches it, adding b slides it, and the activation bends it. The output unit moves nothing:
it makes one straight cut through whatever the last hidden layer left.

    >>> network, parameters = Network(hidden=(1,), activation="relu"), np.array([2.0, 0, -3, 1, 0])
    >>> [(it.operation, it.x.item()) for it in stages(network, parameters, np.eye(2, 1))[1:]]
    [('multiply', 2.0), ('shift', -1.0), ('activate', 0.0), ('cut', 0.0)]
"""

from typing import NamedTuple

import numpy as np

from engine import Array
from engine.data.datasets import Window
from engine.forward import trace
from engine.network import Network


class Stage(NamedTuple):
    operation: str
    layer: int
    x: Array  # where each point now is: (the layer's width, points)


def stages(network: Network, parameters: Array, x: Array) -> list[Stage]:
    *hidden, last = layers = trace(network, parameters, x)
    found = [Stage("input", 0, layers[0].input)]
    for number, layer in enumerate(hidden, 1):
        found += [
            Stage("multiply", number, layer.product),
            Stage("shift", number, layer.z),
            Stage("activate", number, layer.a),
        ]
    return [*found, Stage("cut", len(hidden), last.input)]


def grid_lines(window: Window, cells: int, fineness: int) -> Array:
    """Grid lines, with `fineness` points to a cell's side: first those across, then those up."""
    along, between = np.meshgrid(
        np.linspace(0, 1, cells * fineness + 1), np.linspace(0, 1, cells + 1)
    )
    across = window.left + (window.right - window.left) * np.append(along, between)
    up = window.bottom + (window.top - window.bottom) * np.append(between, along)
    return np.stack([across, up])
