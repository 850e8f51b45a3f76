"""/backprop's one point and small network: every number of the pass there and back."""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.random import RandomState

from dashboard.formats import SUBSCRIPTS, factor, figure, product, weighted_sum
from dashboard.pages.backprop import settings as s
from dashboard.settings.kinds import number_text
from dashboard.settings.setting import Values
from engine import Array
from engine.activations import ACTIVATIONS
from engine.analysis.chain_rule import chain, delta_sizes
from engine.analysis.scores import evaluate
from engine.backward import gradient
from engine.data.datasets import Points, generate
from engine.forward import forward
from engine.initializers import initialize
from engine.network import Network, ParameterIndex
from engine.state import Hyperparameters, initial_state
from engine.training import update

NUDGE = 0.001
DEPTH_SEEDS = 50
ROUND = (-2, -1, -0.5, 0.5, 1, 2)  # what a new problem's weights are drawn from


class Example(NamedTuple):
    network: Network
    parameters: Array
    point: Points

    def loss(self, parameters: Array | None = None) -> float:
        at = self.parameters if parameters is None else parameters
        return float(evaluate(self.network, at, self.point).loss)

    def stepped(self, rate: float) -> Array:
        hyper, slopes = Hyperparameters("sgd", rate), gradient(*self[:2], *self.point)
        return update(self.network, slopes, hyper, initial_state(self.parameters, hyper)).parameters


class Quantity(NamedTuple):
    """One number of the pass. The loss's slope along NAME is called dNAME."""

    operation: int
    symbol: str
    value: float
    working: str = ""
    local: float | None = None  # for a slope, its last factor
    after: str = ""  # and the name of the slope that this multiplies


def example_of(values: Values) -> Example:
    x1, x2, y = (values[setting] for setting in s.POINT)
    network = Network(
        hidden=(2,), activation=values[s.ACTIVATION], output="linear", regression=True
    )
    parameters = np.array([values[setting] for setting in s.PARAMETERS])
    return Example(network, parameters, Points(np.array([[x1], [x2]]), np.array([[y]])))


def _sub(letter: str, number: int) -> str:
    return letter + str(number).translate(SUBSCRIPTS)


def _going_forward(example: Example) -> dict[str, Quantity]:
    hidden, last = forward(example.network, example.parameters, example.point.x)
    name, y = ACTIVATIONS[example.network.activation].label, example.point.y.item()
    found = {}
    for n, (row, b, z) in enumerate(zip(hidden.W, hidden.b.flat, hidden.z.flat, strict=True), 1):
        found[f"z{n}"] = Quantity(n, _sub("z", n), z, weighted_sum(row, hidden.input.flat, b, 3))
    for n, (z, h) in enumerate(zip(hidden.z.flat, hidden.a.flat, strict=True), 1):
        found[f"h{n}"] = Quantity(3, _sub("h", n), h, f"{name}({figure(z, 3)})")
    out = last.z.item()
    found["out"] = Quantity(4, "ŷ", out, weighted_sum(last.W[0], last.input.flat, last.b.item(), 3))
    found["loss"] = Quantity(5, "L", example.loss(), f"½ × ({figure(out, 3)} − {factor(y, 3)})²")
    return found


def quantities_of(example: Example) -> dict[str, Quantity]:
    """In the order in which they are worked out."""
    network, parameters, point = example
    keys = dict(zip(network.places, s.NAMED, strict=True))
    given = zip((*s.POINT, *s.PARAMETERS), (*point.x.flat, *point.y.flat, *parameters), strict=True)
    found = {
        setting.key: Quantity(0, setting.label, value) for setting, value in given
    } | _going_forward(example)

    def add(operation: int, name: str, value: float, local: float, after: str) -> None:
        working = product([found[after].value, local], 3)
        symbol = f"the gradient of {found[name].symbol}"
        found[f"d{name}"] = Quantity(operation, symbol, value + 0.0, working, local, after)

    chains = {place: chain(network, parameters, point, place) for place in network.places}
    error = chains[ParameterIndex(2, 1, 0)].delta.item()
    difference = f"{figure(found['out'].value, 3)} − {factor(found['y'].value, 3)}"
    found["dout"] = Quantity(6, "the gradient of ŷ", error, difference, error)
    for place, its in chains.items():
        if place.layer == 2:
            add(7, keys[place], its.shares.item(), its.input.item(), "dout")
    units = {n: chains[ParameterIndex(1, n, 0)] for n in (1, 2)}
    for n, its in units.items():
        add(8, f"h{n}", its.onward.item(), its.weights.item(), "dout")
    for n, its in units.items():
        add(9, f"z{n}", its.delta.item(), its.local.item(), f"dh{n}")
    for place, its in chains.items():
        if place.layer == 1:
            add(10, keys[place], its.shares.item(), its.input.item(), f"dz{place.unit}")
    return found


def path_of(quantities: dict[str, Quantity], name: str) -> list[str]:
    """The slopes that lead back to this one from the loss, in that order."""
    after = quantities[name].after
    return [*(path_of(quantities, after) if after else []), name]


def nudged_loss(example: Example, key: str) -> float:
    return example.loss(example.parameters + NUDGE * (np.array([*s.NAMED]) == key))


def take_step(values: Values) -> dict[str, str]:
    """The settings after one step. They are rounded, so that the numbers on show are those used."""
    new = np.clip(example_of(values).stepped(values[s.RATE]), s.SMALL.low, s.SMALL.high)
    return {key: number_text(round(at, 3)) for key, at in zip(s.NAMED, new.tolist(), strict=True)}


def new_problem(values: Values) -> dict[str, str]:
    """The settings of the next exercise, whose answer is never 0.

    It is drawn afresh, so that it is neither a neighbour's nor one that has just been shown.
    """
    number = (int(values[s.EXERCISE]) + 1) % 2**32
    random = RandomState()
    while True:
        drawn = [*random.choice((-2, -1, 2, 3), 2), random.randint(-2, 3), *random.choice(ROUND, 9)]
        texts = {
            setting.key: number_text(n)
            for setting, n in zip(s.POINT + s.PARAMETERS, drawn, strict=True)
        }
        ask = f"d{random.choice([*s.NAMED][:4])}"
        found = quantities_of(example_of(values.with_changes(**texts)))
        if abs(found[ask].value) > 0.1 and found["z1"].value * found["z2"].value:
            rest = {s.ASK.key: ask, s.EXERCISE.key: str(number), s.OPERATION.key: "0"}
            return texts | rest | {s.SELECT.key: ask[1:]}


@cache
def layer_deltas(activation: str, layers: int) -> tuple[list[float], float]:
    """Medians over many starts: each layer's size of delta, and the first's over the last's."""
    network = Network(hidden=(8,) * layers, activation=activation)
    starts = initialize(network, "auto", tuple(range(DEPTH_SEEDS)))
    sizes = delta_sizes(network, starts, generate("spiral", 200, 0).train)
    return np.median(sizes, axis=0).tolist(), float(np.median(sizes[:, 0] / sizes[:, -1]))
