"""The numbers behind one picture: a unit's formula, a weight's gradient, or one point's sums."""

from typing import NamedTuple

import numpy as np

from dashboard.formats import decimal, factor, figure, significant, unit_name, weighted_sum
from dashboard.playback.experiments import open_experiment
from dashboard.playback.messages import Epoch, LinkRequest, unpack
from dashboard.playback.selection import Point, Unit, symbol_of
from engine import Array
from engine.activations import ACTIVATIONS
from engine.analysis.diagnostics import health
from engine.backward import gradient
from engine.data.features import FEATURES
from engine.experiment import Experiment
from engine.forward import trace
from engine.losses import OUTPUTS, predicted_class
from engine.network import ParameterIndex
from engine.regularisers import penalty_gradient


class WeightsOnShow(LinkRequest):
    epoch: Epoch
    parameters: str
    diverged: bool = False
    exact: bool = True  # false for a moving frame, which has only float32
    start: int = 0  # these two are the RunUpdate's
    action: int = 0

    def unpacked(self) -> tuple[Experiment, Array]:
        experiment = open_experiment(self.link)
        return experiment, unpack(self.parameters, (experiment.network.size,))


class Term(NamedTuple):
    name: str  # of the weight or bias, as `select` takes it
    number: str
    symbol: str


class Formula(NamedTuple):
    opening: str
    terms: list[Term]
    remark: str


class Slope(NamedTuple):
    value: float
    gradient: str
    meaning: str


class Arithmetic(NamedTuple):
    point: str  # in the data's own units
    given: str
    verdict: str
    lines: list[str]


def formula_of(weights: WeightsOnShow, selected: Unit) -> Formula:
    (experiment, parameters), (layer, unit) = weights.unpacked(), selected
    network = experiment.network
    if layer == 0:
        return Formula("", [], "An input, as given.")

    def term(source: int) -> Term:
        number = parameters[network.places[ParameterIndex(layer, unit, source)]]
        signed = f"{'−' if number < 0 else '+'} {decimal(abs(number), 4)}"
        if not source:
            return Term(f"b{layer}.{unit}", signed, ")")
        return Term(f"w{layer}.{unit}.{source}", signed, symbol_of(network, layer - 1, source))

    remark, function = "Select a number to see its gradient or change it.", network.output
    if layer <= len(network.hidden):
        inside = health(network, parameters, experiment.examples)
        function = ACTIVATIONS[network.activation].label
        if inside.dead_units[layer - 1][unit - 1]:
            remark = "Dead (×): flat at every training point, so it cannot learn."
        elif inside.copies[layer - 1][unit - 1]:
            remark = "A copy (=): an earlier unit has the same weights."
    terms = [term(source) for source in (*range(1, network.widths[layer - 1] + 1), 0)]
    return Formula(f"{symbol_of(network, layer, unit)} = {function}(", terms, remark)


def slope_of(weights: WeightsOnShow, selected: ParameterIndex) -> Slope:
    """The slope of the mean training loss along one parameter."""
    experiment, parameters = weights.unpacked()
    network, hyper = experiment.network, experiment.hyper_at(weights.epoch)
    at = network.places[selected]
    slope = gradient(network, parameters, *experiment.examples)[at]
    penalty = penalty_gradient(network, parameters, hyper.l1, hyper.l2)[at]
    trend = "raises" if slope > 0 else "lowers" if slope < 0 else "makes no difference to"
    meaning = (
        f"At epoch {weights.epoch:,}, making it a little larger {trend} the mean training loss."
    )
    if penalty:
        meaning += f" The penalty's own gradient is {significant(penalty)}."
    return Slope(float(parameters[at]), significant(slope), meaning)


def arithmetic_of(weights: WeightsOnShow, point: Point) -> Arithmetic:
    """One point's forward pass, with every product written out."""
    experiment, parameters = weights.unpacked()
    network, data = experiment.network, experiment.data
    *hidden, last = layers = trace(network, parameters, np.array(point)[:, None])
    measured, lines = list(point), []
    if data.centre is not None and data.spread is not None:
        scales = zip(data.centre.flat, data.spread.flat, strict=True)
        for k, (centre, spread) in enumerate(scales):
            measured[k] = centre + spread * point[k]
            working = f"({figure(measured[k])} − {factor(centre)}) ÷ {figure(spread)}"
            lines.append(f"{('x₁', 'x₂')[k]} = {working} = {figure(point[k])}, standardised")
    activation = ACTIVATIONS[network.activation].label
    for depth, layer in enumerate(hidden, 1):
        for unit, (row, b) in enumerate(zip(layer.W, layer.b.flat, strict=True)):
            working = f"{activation}({weighted_sum(row, layer.input.flat, b)})"
            result = f"{activation}({figure(layer.z[unit, 0])}) = {figure(layer.a[unit, 0])}"
            lines.append(f"{unit_name(depth, unit + 1)} = {working} = {result}")
    z, answer = figure(last.z.item()), figure(OUTPUTS[network.output].answer(last.z).item())
    lines.append(f"score = {weighted_sum(last.W[0], last.input.flat, last.b.item())} = {z}")
    inputs = zip(network.features, layers[0].input.flat, strict=True)
    return Arithmetic(
        ", ".join(map(significant, measured)),
        ", ".join(f"{FEATURES[name].label} = {figure(value)}" for name, value in inputs),
        f"score {z}, output {answer}"
        if network.regression
        else f"score {z}, {network.output}({z}) = {answer}: class {predicted_class(last.z).item()}",
        lines,
    )
