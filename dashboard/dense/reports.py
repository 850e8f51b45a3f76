"""What there is to say about a network at one moment, as numbers."""

from typing import NamedTuple

import numpy as np

from dashboard.messages import Json, Message, finite
from engine import Array
from engine.analysis.diagnostics import Health, Status, collapse, health, shape
from engine.analysis.overfitting import Gap, gap
from engine.analysis.scores import Scores, evaluate
from engine.data.datasets import Points
from engine.experiment import Experiment
from engine.network import Network
from engine.state import State


class SetScores(Message):
    """A network's scores on each set of points. A set with no points has none."""

    train_loss: float | None = None
    test_loss: float | None = None
    train_accuracy: float | None = None
    test_accuracy: float | None = None
    validation_loss: float | None = None
    validation_accuracy: float | None = None


VALIDATION_NAMES = ("validation_loss", "validation_accuracy")
SCORE_NAMES = tuple(SetScores.model_fields)
SUMMARY_NAMES = ("epoch", "parameters", *SCORE_NAMES, "curvature", "boundary", "status")
FLOAT32_LIMIT = 1000  # larger weights are always scored in full
CACHE_SIZE = 400_000  # numbers that stay in the processor's cache


class RunScores(NamedTuple):
    train: Scores
    validation: Scores
    test: Scores

    def named(self) -> dict[str, Array]:
        parts = (name.split("_") for name in SCORE_NAMES)
        return {f"{which}_{score}": getattr(getattr(self, which), score) for which, score in parts}


class Diagnosis(NamedTuple):
    curvature: float | None  # these two are about one score over a plane
    boundary: str | None
    status: Status
    health: Health
    collapsed: tuple[Array, Array] | None  # for a linear network: its one W and b


@np.errstate(over="ignore")
def score_runs(experiment: Experiment, parameters: Array) -> RunScores:
    network, data = experiment.network, experiment.data
    return RunScores(*(evaluate(network, parameters, each) for each in data.sets.values()))


@np.errstate(over="ignore")
def score_frames(experiment: Experiment, parameters: Array, exact: list[int]) -> RunScores:
    """The same for one run's frames.

    Frames travel as float32 and are scored so, in half the time. Those numbered in `exact`, which
    include any that a run pauses on, are scored in full.
    """
    network, data = experiment.network, experiment.data
    precise = np.abs(parameters).max(axis=1) > FLOAT32_LIMIT
    precise[exact] = True
    most = max(points.y.size for points in data.sets.values())
    size = max(1, CACHE_SIZE // (sum(network.widths) * most))
    blocks = [
        (rows[first : first + size], kind)
        for rows, kind in ((np.flatnonzero(precise), float), (np.flatnonzero(~precise), np.float32))
        for first in range(0, len(rows), size)
    ]
    order = np.argsort(np.concatenate([rows for rows, _ in blocks]))

    def scores_on(points: Points) -> Scores:
        if not points.y.size:
            return evaluate(network, parameters, points)
        parts = [
            evaluate(
                network,
                parameters[rows].astype(kind),
                Points(*(part.astype(kind) for part in points)),
            )
            for rows, kind in blocks
        ]
        return Scores(*(np.concatenate(column)[order] for column in zip(*parts, strict=True)))

    return RunScores(*map(scores_on, data.sets.values()))


def network_counts(network: Network) -> dict[str, float]:
    """The sizes that a goal can be about."""
    return {
        "parameters": network.size,
        "features": len(network.features),
        "layers": len(network.hidden),
        "neurons": sum(network.hidden),
    }


def diagnose(experiment: Experiment, state: State) -> Diagnosis:
    network = experiment.network
    is_planar = len(experiment.data.train.x) == 2 and network.outputs == 1
    found = shape(network, state.parameters, experiment.data.window) if is_planar else None
    inside = health(network, state.parameters, experiment.examples)
    is_linear = network.activation == "linear" or not network.hidden
    return Diagnosis(
        found.curvature if found else None,
        found.boundary if found and not network.regression else None,
        inside.status(state.stopped),
        inside,
        collapse(network, state.parameters) if is_linear else None,
    )


def held_out_set(experiment: Experiment) -> str:
    """The name of the set that shows overfitting. Choices are made by validation points, if any."""
    return "validation" if experiment.data.validation.y.size else "test"


def overfitting(experiment: Experiment, state: State) -> Gap | None:
    data = experiment.data
    found = gap(
        experiment.network, state.parameters, data.train, data.sets[held_out_set(experiment)]
    )
    return found if found.is_overfitting and not state.stopped else None


def summary(experiment: Experiment, state: State) -> Json:
    """The public readouts, under their public names."""
    scores, found = score_runs(experiment, state.parameters[None]), diagnose(experiment, state)
    return {
        "epoch": state.epoch,
        "parameters": experiment.network.size,
        **{name: finite(row[0]) for name, row in scores.named().items()},
        "curvature": found.curvature,
        "boundary": found.boundary,
        "status": found.status,
    }
