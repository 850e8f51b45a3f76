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


class Place(NamedTuple):
    """One parameter, counting from 1. `source` is the input that it weighs, or 0 for the bias."""

    layer: int
    unit: int
    source: int


class Slot(NamedTuple):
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

    @cached_property
    def widths(self) -> tuple[int, ...]:
        return (len(self.features), *self.hidden, 1)

    @cached_property
    def slots(self) -> list[Slot]:
        slots, end = [], 0
        for inputs, units in pairwise(self.widths):
            start, middle, end = end, end + units * inputs, end + units * (inputs + 1)
            slots.append(Slot(units, inputs, slice(start, middle), slice(middle, end)))
        return slots

    @cached_property
    def size(self) -> int:
        return int(self.slots[-1].biases.stop)

    @cached_property
    def places(self) -> dict[Place, int]:
        """Each parameter's position in the vector, in order."""
        order: list[Place] = []
        for layer, slot in enumerate(self.slots, 1):
            units, sources = range(1, slot.units + 1), range(1, slot.inputs + 1)
            order += [Place(layer, unit, source) for unit in units for source in sources]
            order += [Place(layer, unit, 0) for unit in units]
        return {place: index for index, place in enumerate(order)}

    @cached_property
    def is_weight(self) -> Flags:
        return np.array([place.source > 0 for place in self.places])

    def targets(self, y: Array) -> Array:
        """What the output unit should answer for these labels."""
        return y if self.regression else np.where(y == 1, 1.0, OUTPUTS[self.output].low)

    def layers(self, parameters: Array) -> list[tuple[Array, Array]]:
        """Each layer's W and b. They are views: writing to one writes to `parameters`."""
        runs = parameters.shape[:-1]
        return [
            (parameters[..., weights].reshape(*runs, units, inputs), parameters[..., biases, None])
            for units, inputs, weights, biases in self.slots
        ]
