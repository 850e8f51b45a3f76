"""The pictures of a dense network's run, in words and as tables."""

import numpy as np
from pydantic import BaseModel

from dashboard.dense.experiments import experiment_link
from dashboard.dense.groups import SET_WORDS
from dashboard.dense.inspection import LONGEST_SUM, WeightsOnShow
from dashboard.dense.planes import axes_of, slice_of
from dashboard.dense.reports import diagnose
from dashboard.description import Description
from dashboard.formats import counted, figure, significant
from dashboard.settings import training as s
from dashboard.settings.comparison import is_comparison, panes_of
from dashboard.settings.presets import step_of
from dashboard.settings.setting import Values
from dashboard.settings.sources import class_names
from engine import Array
from engine.activations import ACTIVATIONS
from engine.experiment import Experiment, Snapshot
from engine.forward import score, trace
from engine.losses import OUTPUTS, predicted_class

MOST_POINTS, MOST_EPOCHS = 200, 12  # rows of a table
BOUNDARIES = {
    "line": "Its boundary is one straight line.",
    "curve": "Its boundary is not straight.",
    "none": "It has no boundary: it gives the same answer everywhere.",
}


class Curve(BaseModel):
    x: list[float | None]
    y: list[float | None]


class Curves(BaseModel):
    """As trainer/js/playback/curves.js gives them."""

    traces: dict[str, Curve]


def _answers(values: Values, run: Experiment, parameters: Array) -> tuple[list[str], list[str]]:
    """Each training point's label, and its prediction."""
    x, y = run.data.train
    z = score(run.network, parameters, x)
    if run.network.regression:
        amounts = y, OUTPUTS[run.network.output].answer(z)
        texts = [[figure(each, 3) for each in run.data.amounts.undo(row).flat] for row in amounts]
    else:
        names = class_names(values)
        texts = [[names[int(each)] for each in row.flat] for row in (y, predicted_class(z))]
    return texts[0], texts[1]


def _prediction(values: Values, run: Experiment, state: Snapshot) -> Description:
    labels, predictions = _answers(values, run, state.parameters)
    measured = run.data.scale.undo(run.data.train.x)
    rows = measured[list(axes_of(values)[: len(measured)])]
    names = slice_of(values, run.data).axes["names"][: len(rows)]
    words = f"A picture of {len(labels):,} training points, placed by {' and '.join(names)}."
    if values.texts.get(s.SPACE.key) == "space":
        words = f"A picture of {len(labels):,} training points, placed by the last hidden layer."
    if run.network.regression:
        words += f" A curve shows the network's predictions at epoch {state.epoch:,}."
    else:
        right = sum(map(str.__eq__, labels, predictions))
        words += f" At epoch {state.epoch:,} the network gets {right:,} of them right."
        if boundary := diagnose(run, state.state(run.hyper)).boundary:
            words += f" {BOUNDARIES[boundary]}"
    if len(labels) > MOST_POINTS:
        words += f" The table has the first {MOST_POINTS}."
    table = [
        [
            str(at + 1),
            *(significant(value, 3) for value in rows[:, at]),
            labels[at],
            predictions[at],
        ]
        for at in range(min(len(labels), MOST_POINTS))
    ]
    return Description(words, ["Point", *names, "Label", "Prediction"], table)


def _weights_in_words(weights: Array) -> str:
    if len(weights) > LONGEST_SUM:
        return (
            f"{len(weights)} weights, from {figure(weights.min(), 2)} to {figure(weights.max(), 2)}"
        )
    return ", ".join(figure(weight, 2) for weight in weights)


def _diagram(run: Experiment, state: Snapshot) -> Description:
    network, health = run.network, diagnose(run, state.state(run.hyper)).health
    widths = " and ".join(map(str, network.hidden))
    hidden = f"hidden layers of {widths} neurons" if widths else "no hidden layer"
    words = (
        f"A diagram of the network. It has {counted(network.widths[0], 'input')}, {hidden}, and "
        f"{counted(network.outputs, 'output')}. That makes {network.size:,} parameters."
    )
    for kind, flags in (("dead", health.dead_units), ("copies", health.copies)):
        if count := sum(int(layer.sum()) for layer in flags):
            words += f" Neurons that are {kind}: {count}."
    layers = trace(network, state.parameters, run.data.train.x[:, :1])
    rows = [
        [f"Layer {depth}, neuron {unit}", _weights_in_words(weights), figure(bias, 2)]
        for depth, layer in enumerate(layers, 1)
        for unit, (weights, bias) in enumerate(zip(layer.W, layer.b.flat, strict=True), 1)
    ]
    return Description(words, ["Neuron", "Weights", "Bias"], rows)


def _curves(curves: Curves) -> Description:
    words, rows = "A chart of the loss at each epoch.", []
    for name, curve in curves.traces.items():
        pane, _, kind = name.rpartition("_")
        points = [(x, y) for x, y in zip(curve.x, curve.y, strict=False) if None not in (x, y)]
        if kind not in SET_WORDS or not points:
            continue
        label = f"{SET_WORDS[kind]} loss" + (f" of {pane.upper()}" if pane else "")
        places = np.unique(np.linspace(0, len(points) - 1, MOST_EPOCHS).astype(int))
        some = [[label, *(figure(number or 0) for number in points[at])] for at in places]
        words += f" The {label} goes from {some[0][2]} to {some[-1][2]}, at epoch {some[-1][1]}."
        rows += some
    return Description(words, ["Curve", "Epoch", "Loss"], rows)


def _activation(name: str) -> Description:
    chosen, sums = ACTIVATIONS[name], np.arange(-3.0, 4)
    outputs = chosen.value(sums)
    rows = [
        [figure(each, 2) for each in row]
        for row in np.stack([sums, outputs, chosen.slope(outputs)]).T
    ]
    words = (
        f"A graph of {chosen.label}. For sums from −3 to 3, its output goes from {rows[0][1]} to "
        f"{rows[-1][1]}."
    )
    return Description(words, ["Sum", "Output", "Slope"], rows)


def describe_run(
    values: Values, weights: WeightsOnShow, curves: Curves | None
) -> list[Description]:
    """Of those on show at the lesson's step. Of several panes, the last is described in full."""
    panes = panes_of(values) if is_comparison(values) else [values]
    if weights.link != experiment_link(panes[-1]):  # the player has yet to catch up
        return []
    run, parameters = weights.unpacked()
    state = Snapshot(weights.epoch, parameters, weights.diverged)
    parts = step_of(values).show if "step" in values.texts else None
    found = [_activation(values[s.ACTIVATION])] if "graph" in (parts or ()) else []
    if parts is None or "prediction" in parts:
        found.append(_prediction(panes[-1], run, state))
    if len(panes) > 1 and found:
        opening = f"{len(panes)} networks stand side by side. This is the last of them."
        found[-1] = found[-1]._replace(words=f"{opening} {found[-1].words}")
    if parts is None or "diagram" in parts or not (found or "curves" in parts):
        found.append(_diagram(run, state))
    if curves and (parts is None or "curves" in parts or len(panes) > 1):
        found.append(_curves(curves))
    return found
