"""What is a network made of?

Layers, each a weight matrix W and a bias column b. All of their numbers sit in one flat vector,
the parameters: W1 row by row, b1, W2, b2, ... An optimizer then moves them all in one line.

    >>> network = Network(hidden=(8, 8))
    >>> network.widths, network.size
    ((2, 8, 8, 1), 105)
"""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from engine import Array, Flags
from engine.losses import OUTPUTS


class ParameterIndex(NamedTuple):
    """One parameter, counting from 1. `source` is the input that it weighs, or 0 for the bias."""

    layer: int
    unit: int
    source: int


class LayerSlices(NamedTuple):
    """Where one layer lies in the parameters."""

    units: int
    inputs: int
    weights: slice
    biases: slice


@dataclass(frozen=True)
class Network:
    features: tuple[str, ...] = ("x1", "x2")
    hidden: tuple[int, ...] = ()
    activation: str = "tanh"
    output: str = "sigmoid"
    regression: bool = False  # whether it answers with an amount, and not a class
    outputs: int = 1  # one for two classes or an amount, and otherwise one for each class

    @property
    def classes(self) -> int:
        return max(2, self.outputs)

    @cached_property
    def widths(self) -> tuple[int, ...]:
        return (len(self.features), *self.hidden, self.outputs)

    @cached_property
    def layer_slices(self) -> list[LayerSlices]:
        layer_slices, end = [], 0
        for inputs, units in pairwise(self.widths):
            start, middle, end = end, end + units * inputs, end + units * (inputs + 1)
            layer_slices.append(
                LayerSlices(units, inputs, slice(start, middle), slice(middle, end))
            )
        return layer_slices

    @cached_property
    def size(self) -> int:
        return int(self.layer_slices[-1].biases.stop)

    @cached_property
    def places(self) -> dict[ParameterIndex, int]:
        """Each parameter's position in the vector, in order."""
        order: list[ParameterIndex] = []
        for layer, slot in enumerate(self.layer_slices, 1):
            units, sources = range(1, slot.units + 1), range(1, slot.inputs + 1)
            order += [ParameterIndex(layer, unit, source) for unit in units for source in sources]
            order += [ParameterIndex(layer, unit, 0) for unit in units]
        return {place: index for index, place in enumerate(order)}

    @cached_property
    def is_weight(self) -> Flags:
        return np.array([place.source > 0 for place in self.places])

    def targets(self, y: Array) -> Array:
        """What the output units should answer for these labels."""
        if self.outputs > 1:  # 1 from the label's own unit, and 0 from the others
            return np.asarray(y == np.arange(self.outputs)[:, None], dtype=y.dtype)
        # Taking the 1 from y keeps its precision, which is float32 for moving frames.
        return y if self.regression else np.where(y == 1, y, OUTPUTS[self.output].low)

    def layers(self, parameters: Array) -> list[tuple[Array, Array]]:
        """Each layer's W and b. They are views: writing to one writes to `parameters`."""
        runs = parameters.shape[:-1]
        return [
            (parameters[..., weights].reshape(*runs, units, inputs), parameters[..., biases, None])
            for units, inputs, weights, biases in self.layer_slices
        ]
