"""The numbers behind one picture: a unit's formula, a weight's gradient, or one point's sums."""

from typing import NamedTuple

import numpy as np

from dashboard.dense.experiments import experiment_link, experiment_of, open_experiment
from dashboard.dense.model import DenseModel
from dashboard.dense.planes import slice_of
from dashboard.dense.selection import ConfusionCell, Point, Unit, symbol_of
from dashboard.formats import (
    decimal,
    factor,
    feature_label,
    figure,
    probability,
    significant,
    unit_name,
    weighted_sum,
)
from dashboard.messages import pack
from dashboard.playback.budget import trained
from dashboard.playback.checkpoints import unpack
from dashboard.playback.reels import LinkRequest
from dashboard.settings import training as s
from dashboard.settings.setting import Values
from dashboard.settings.sources import class_names, table_in
from dashboard.settings.training import Epoch
from engine import Array
from engine.activations import ACTIVATIONS
from engine.analysis.diagnostics import health
from engine.backward import gradient
from engine.experiment import Experiment
from engine.forward import LayerValues, score, trace
from engine.losses import OUTPUTS, predicted_class
from engine.network import ParameterIndex
from engine.regularisers import penalty_gradient
from engine.state import State

LONGEST_SUM = 16  # products that are written out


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


def weights_at(link: str, state: State) -> WeightsOnShow:
    return WeightsOnShow(
        link=link,
        epoch=state.epoch,
        parameters=pack(state.parameters, "<f8"),
        diverged=state.stopped,
    )


def trained_weights(values: Values) -> WeightsOnShow:
    """What the player would show at these settings' epoch."""
    state = trained(DenseModel(experiment_of(values)), int(values[s.EPOCH]))
    return weights_at(experiment_link(values), state)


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
    probabilities: list[float]  # with more than two classes, each one's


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
    if network.outputs > 1:
        function = ""  # softmax takes all the scores together
    if layer <= len(network.hidden):
        inside = health(network, parameters, experiment.examples)
        function = ACTIVATIONS[network.activation].label
        if inside.dead_units[layer - 1][unit - 1]:
            remark = "Dead (×): flat at every training point, so it cannot learn."
        elif inside.copies[layer - 1][unit - 1]:
            remark = "A copy (=): an earlier neuron has the same weights."
    terms = [term(source) for source in (*range(1, network.widths[layer - 1] + 1), 0)]
    return Formula(f"{symbol_of(network, layer, unit)} = {function}(", terms, remark)


def slope_of(weights: WeightsOnShow, selected: ParameterIndex) -> Slope:
    """The slope of the mean training loss along one parameter."""
    experiment, parameters = weights.unpacked()
    network, hyper = experiment.network, experiment.hyper_at(weights.epoch)
    at = network.places[selected]
    slope = gradient(network, parameters, *experiment.examples)[at]
    penalty = penalty_gradient(network.is_weight, parameters, hyper.l1, hyper.l2)[at]
    trend = "raises" if slope > 0 else "lowers" if slope < 0 else "makes no difference to"
    meaning = (
        f"At epoch {weights.epoch:,}, making it a little larger {trend} the mean training loss."
    )
    if penalty:
        meaning += f" The penalty's own gradient is {significant(penalty)}."
    return Slope(float(parameters[at]), significant(slope), meaning)


def _verdict(values: Values, experiment: Experiment, z: Array) -> tuple[str, list[str]]:
    """What the scores come to, and any more lines of arithmetic for that."""
    network, label = experiment.network, predicted_class(z).item()
    answers = OUTPUTS[network.output].answer(z)
    if network.outputs > 1:
        powers = np.exp(z - z.max()).ravel()
        share = f"{figure(powers[label])} ÷ ({' + '.join(map(figure, powers))})"
        line = f"softmax, with the top score taken from each: {share} = {figure(answers[label, 0])}"
        verdict = f"{class_names(values)[label]}, with probability {probability(answers[label, 0])}"
        return verdict, [line]
    score, answer = figure(z.item()), figure(answers.item())
    if not network.regression:
        return f"score {score}, {network.output}({score}) = {answer}: class {label}", []
    table, (centre, spread) = table_in(values), experiment.data.amounts
    if not table:
        return f"score {score}, output {answer}", []
    amount = significant(experiment.data.amounts.undo(answers).item())
    working = f"{factor(answers.item())} × {significant(spread.item())} + {factor(centre.item())}"
    return f"{table.label} {amount}", [f"{table.label} = {working} = {amount}"]


def arithmetic_of(weights: WeightsOnShow, values: Values, point: Point) -> Arithmetic:
    """The forward pass of one point of the plane on show, with every product written out."""
    experiment, parameters = weights.unpacked()
    network, data = experiment.network, experiment.data
    plane = slice_of(values, data).plane
    x = np.array(plane["fixed"], dtype=float)
    x[list(plane["axes"])] = point
    x = x[: len(data.train.x), None]
    *hidden, last = layers = trace(network, parameters, x)
    measured, axes, lines = data.scale.undo(x).ravel(), plane["axes"][: len(x)], []
    for k in axes if table_in(values) and values[s.SCALE] else ():
        centre, spread = (column[k, 0] for column in data.scale)
        working = f"({figure(measured[k])} − {factor(centre)}) ÷ {figure(spread)}"
        lines.append(f"{feature_label(f'x{k + 1}')} = {working} = {figure(x[k, 0])}, standardised")
    activation = ACTIVATIONS[network.activation].label

    def sum_of(layer: LayerValues, unit: int) -> str:
        if len(layer.input) > LONGEST_SUM:
            return f"{len(layer.input)} products + {factor(layer.b[unit, 0])}"
        return weighted_sum(layer.W[unit], layer.input.flat, layer.b[unit, 0])

    for depth, layer in enumerate(hidden, 1):
        for unit in range(len(layer.W)):
            result = f"{activation}({figure(layer.z[unit, 0])}) = {figure(layer.a[unit, 0])}"
            lines.append(
                f"{unit_name(depth, unit + 1)} = {activation}({sum_of(layer, unit)}) = {result}"
            )
    for unit, z in enumerate(last.z.flat):
        symbol = symbol_of(network, len(layers), unit + 1) if network.outputs > 1 else "score"
        lines.append(f"{symbol} = {sum_of(last, unit)} = {figure(z)}")
    verdict, more = _verdict(values, experiment, last.z)
    inputs = list(zip(network.features, layers[0].input.flat, strict=True))
    given = ", ".join(f"{feature_label(name)} = {figure(value)}" for name, value in inputs)
    return Arithmetic(
        ", ".join(significant(measured[k], 4 if table_in(values) else 6) for k in axes),
        given if len(inputs) <= 7 else "this point",
        verdict,
        [*lines, *more],
        OUTPUTS[network.output].answer(last.z).ravel().tolist() if network.outputs > 1 else [],
    )


def examples_in(weights: WeightsOnShow, cell: ConfusionCell) -> Array:
    """The measurements of the points that a cell of the confusion table counts, a column each."""
    experiment, parameters = weights.unpacked()
    data = experiment.data
    x, y = data.sets[data.fairest]
    called = predicted_class(score(experiment.network, parameters, x))
    return data.scale.undo(x[:, (y[0] == cell.label) & (called == cell.called)])
