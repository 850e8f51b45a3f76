"""`engine.forward` and `engine.backward`, for many networks of different shapes at once.

Most of a small network's step is numpy's price for each call. Here the units of every network, at
one depth, are the rows of one array. So one call adds all the biases, and one applies the
activation. Only the matrix products are made shape by shape: padding them to one size would change
the order of their sums, and with it the last bit. Every array is made once, and used at each step.
"""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np

from engine import Array, Integers
from engine.activations import ACTIVATIONS, Activation
from engine.losses import OUTPUTS
from engine.network import LayerSlices, Network
from engine.products import multiplier

Product = tuple[Callable[[Array, Array, Array], object], Array, Array, Array]  # f(x, y, out)


def _product(left: Array, right: Array, result: Array) -> Product:
    return multiplier(left, right), left, right, result


class Alike(NamedTuple):
    """Neighbours with the same network. They share even their products, along a leading axis."""

    network: Network
    starts: Integers  # of their parameters, with all networks' laid end to end

    def rows(self, table: Array, first: int, each: int) -> Array:
        """So many rows for each of them, as a view."""
        count = len(self.starts)
        found = table[first : first + count * each]
        return found.reshape(count, each, -1) if count > 1 else found

    def weights(self, vector: Array, first: int, layer: LayerSlices) -> Array:
        size = len(self.starts) * layer.units * layer.inputs
        return self.rows(vector[first : first + size].reshape(-1, layer.inputs), 0, layer.units)

    def places(self, part: slice) -> Integers:
        return (self.starts[:, None] + np.arange(part.start, part.stop)).ravel()


class Layer(NamedTuple):
    """One depth of every network that has it, or else every output layer."""

    z: Array  # the sums, which a hidden layer's outputs then overwrite
    delta: Array
    b: Array
    db: Array
    activations: list[tuple[Activation, Array, Array]]  # each with its rows of z and of delta
    forward: list[Product]
    backward: list[Product]


class StackedNetworks:
    """The networks must have the same kind and number of outputs. Put like ones side by side.

    `parameters` holds all of theirs, layer by layer: write the weights into it. Its numbers are
    those at `order`, of the networks' own vectors laid end to end.
    """

    def __init__(self, networks: Sequence[Network]) -> None:
        starts = np.cumsum([0, *(network.size for network in networks)])
        self._groups = [
            Alike(network, starts[list(places)])
            for network, places in groupby(range(len(networks)), networks.__getitem__)
        ]
        self._depths = [
            [
                (n, group.network.layer_slices[depth])
                for n, group in enumerate(self._groups)
                if depth < len(group.network.hidden)
            ]
            for depth in range(max(len(network.hidden) for network in networks))
        ]
        self._depths.append(
            [(n, group.network.layer_slices[-1]) for n, group in enumerate(self._groups)]
        )
        self.order = np.concatenate(
            [
                self._groups[n].places(getattr(slices, part))
                for members in self._depths
                for part in ("weights", "biases")
                for n, slices in members
            ]
        )
        self.is_weight = np.concatenate([network.is_weight for network in networks])[self.order]
        self.parameters, self._sums = np.empty((2, len(self.order)))
        self._output_slope = OUTPUTS[networks[0].output].slope
        self._arrays: dict[tuple[int, ...], tuple[Array, list[Layer]]] = {}

    def gradient(self, x: Array, y: Array) -> Array:
        """`x` has every network's inputs as its rows, and `y` is (networks, outputs, points)."""
        if x.shape not in self._arrays:
            # Its rows lie as far apart as those of `x`: BLAS's order of sums can depend on that.
            room = np.empty((len(x), x.strides[0] // x.itemsize))
            self._arrays[x.shape] = self._lay_out(room[:, : x.shape[1]])
        inputs, layers = self._arrays[x.shape]
        inputs[...] = x
        for z, _, b, _, activations, products, _ in layers:
            for multiply, left, right, result in products:
                multiply(left, right, result)
            np.add(z, b, out=z)
            for activation, rows, _ in activations:
                if isinstance(activation.value, np.ufunc):
                    activation.value(rows, out=rows)
                else:
                    rows[...] = activation.value(rows)
        scores = layers[-1].z.reshape(y.shape)
        layers[-1].delta.reshape(y.shape)[...] = self._output_slope(scores, y)
        for _, delta, _, db, activations, _, products in reversed(layers):
            for activation, a, rows in activations:
                np.multiply(rows, activation.slope(a), out=rows)
            np.add.reduce(delta, -1, out=db)
            for multiply, left, right, result in products:
                multiply(left, right, result)
        return np.asarray(self._sums / float(x.shape[-1]))

    def _lay_out(self, x: Array) -> tuple[Array, list[Layer]]:
        """The arrays for batches of one size, and each network's views of them."""
        below: list[tuple[Array, Array | None]] = []  # each group's latest outputs, and their delta
        first = 0
        for group in self._groups:
            below.append((group.rows(x, first, group.network.widths[0]), None))
            first += len(group.starts) * group.network.widths[0]
        layers, first = [], 0
        for members in self._depths:
            layers.append(self._layer(members, below, first, x.shape[-1]))
            first += sum(
                len(self._groups[n].starts) * slices.units * (slices.inputs + 1)
                for n, slices in members
            )
        return x, layers

    def _layer(
        self,
        members: list[tuple[int, LayerSlices]],
        below: list[tuple[Array, Array | None]],
        first: int,
        points: int,
    ) -> Layer:
        """Its parameters begin at `first`. It takes its inputs from `below`, and their place."""
        units = sum(len(self._groups[n].starts) * slices.units for n, slices in members)
        z, delta = np.empty((2, units, points))
        forward: list[Product] = []
        backward: list[Product] = []
        spans: list[tuple[str, int, int]] = []  # of rows with one activation
        row = 0
        for n, slices in members:
            group, (inputs, delta_below) = self._groups[n], below[n]
            W, dW = (
                group.weights(vector, first, slices) for vector in (self.parameters, self._sums)
            )
            own_z, own_delta = (group.rows(table, row, slices.units) for table in (z, delta))
            forward.append(_product(W, inputs, own_z))
            backward.append(_product(own_delta, inputs.mT, dW))
            if delta_below is not None:
                backward.append(_product(W.mT, own_delta, delta_below))
            below[n], name = (own_z, own_delta), group.network.activation
            top = spans.pop()[1] if spans and spans[-1][0] == name else row
            first, row = first + W.size, row + own_z.size // points
            spans.append((name, top, row))
        is_hidden = members is not self._depths[-1]
        activations = [(ACTIVATIONS[name], z[i:j], delta[i:j]) for name, i, j in spans if is_hidden]
        b, db = self.parameters[first : first + units, None], self._sums[first : first + units]
        return Layer(z, delta, b, db, activations, forward, backward)
