"""The backward pass of a network on show: for one weight in words, and for all points as arrows."""

from typing import TypedDict

import numpy as np

from dashboard.dense.inspection import WeightsOnShow
from dashboard.dense.selection import symbol_of
from dashboard.dense.stage_names import stage_names
from dashboard.formats import significant
from dashboard.messages import pack
from engine.activations import ACTIVATIONS
from engine.analysis.chain_rule import chain, stage_gradients
from engine.backward import backward
from engine.data.datasets import Points
from engine.data.features import measurement_names
from engine.forward import forward
from engine.network import ParameterIndex

ARROWS = 60  # points


class Arrows(TypedDict):
    epoch: int
    points: list[int]  # which of the training points
    slopes: list[list[str]]  # for each stage, a row for each of its numbers; none if it has none
    captions: list[str]


def _number(value: float) -> str:
    text = significant(value, 4)
    return f"({text})" if text.startswith("−") else text


def chain_rule_lines(weights: WeightsOnShow, place: ParameterIndex) -> list[str]:
    """One point's share of the gradient, from the loss back to the weight; then all of theirs."""
    experiment, parameters = weights.unpacked()
    network = experiment.network
    found = chain(network, parameters, experiment.examples, place)
    point, count = int(np.abs(found.shares).argmax()), found.shares.size
    onward, local, source, delta, share = (
        _number(row[point]) for row in (*found[2:], found.delta, found.shares)
    )
    unit = symbol_of(network, place.layer, place.unit)
    lines = [f"Training point {point + 1:,} of {count:,} has the largest share."]
    if found.weights.size:
        paths = zip(found.deltas[:, point], found.weights, strict=True)
        products = " + ".join(f"{_number(after)} × {_number(weight)}" for after, weight in paths)
        activation = ACTIVATIONS[network.activation].label
        lines += [
            f"Along {unit}, add each next unit's slope × its weight: {products} = {onward}",
            f"Along its sum, multiply by {activation}'s slope: {onward} × {local} = {delta}",
        ]
    else:
        lines.append(f"Along the output's sum, the loss's slope is {delta}")
    carried = symbol_of(network, place.layer - 1, place.source) if place.source else ""
    last = f"weight, multiply by its input {carried}" if carried else "bias, multiply by 1"
    total = found.shares.sum()
    return [
        *lines,
        f"Along the {last}: {delta} × {source} = {share}",
        f"The mean of all the shares: {_number(total)} ÷ {count:,} = {significant(total / count)}",
    ]


def arrows_of(weights: WeightsOnShow) -> Arrows:
    """For the points that are most wrong: the loss's slope along their place at every stage."""
    experiment, parameters = weights.unpacked()
    network, (x, y) = experiment.network, experiment.examples
    errors = backward(network, forward(network, parameters, x), y)[-1].delta
    chosen = np.argsort(-np.abs(errors).sum(axis=0), kind="stable")[:ARROWS]
    found = stage_gradients(network, parameters, Points(x[:, chosen], y[:, chosen]))
    is_plain = network.features == measurement_names(len(experiment.data.train.x))
    slopes, captions = [], []
    for stage in stage_names(network):
        at_sums = stage["operation"] in {"multiply", "shift"}
        rows = found[2 * stage["layer"] - at_sums]
        has_slopes = is_plain or stage["operation"] != "input"
        longest = significant(float(np.linalg.norm(rows, axis=0).max()), 2)
        slopes.append([pack(row) for row in rows] if has_slopes else [])
        captions.append(f"Downhill arrows. Longest: {longest}" if has_slopes else "")
    return {
        "epoch": weights.epoch,
        "points": chosen.tolist(),
        "slopes": slopes,
        "captions": captions,
    }
