"""What there is to say about a network at one moment."""

import numpy as np

from dashboard.playback.data_summary import describe_own
from dashboard.playback.messages import Json, finite, pack
from dashboard.settings.own import IN_A_LINK, Own
from engine import Array
from engine.activations import ACTIVATIONS
from engine.analysis.diagnostics import collapse, health, shape
from engine.analysis.scores import evaluate
from engine.data.datasets import Data, Points
from engine.data.features import FEATURES
from engine.data.splitting import window_around
from engine.experiment import Experiment
from engine.losses import OUTPUTS
from engine.network import Network
from engine.optimizers import OPTIMIZERS
from engine.state import State

SCORE_NAMES = ("train_loss", "test_loss", "train_accuracy", "test_accuracy")
SCORE_COLUMNS = len(SCORE_NAMES) + 6
SUMMARY_NAMES = ("epoch", "parameters", *SCORE_NAMES, "curvature", "boundary", "status")


def describe_network(network: Network) -> Json:
    return {
        "features": network.features,
        "featureLabels": [FEATURES[name].label for name in network.features],
        "widths": network.widths,
        "activation": network.activation,
        "activationLabel": ACTIVATIONS[network.activation].label,
        "output": network.output,
        "regression": network.regression,
        "size": network.size,
    }


def describe_points(points: Points) -> str:
    return pack(np.vstack(points))


def _describe_axes(data: Data, own: Own | None) -> Json:
    """The network sees standardised measurements. The axes show them as they were given."""
    if not own:
        return {"names": ["input x₁", "input x₂"], "window": tuple(data.window)}
    return {"names": own.names, "window": own.window or tuple(window_around(own.points.x))}


def _describe_own(own: Own, data: Data) -> Json:
    count = len(own.y)
    return {
        "words": describe_own(own, data),
        "classes": own.classes,
        "drawing": own.model_dump(exclude={"rows", "label"}) if count <= IN_A_LINK else None,
    }


def describe(experiment: Experiment, own: Own | None) -> Json:
    """All that stays the same through a run."""
    data, network = experiment.data, experiment.network
    return {
        "axes": _describe_axes(data, own),
        "own": own and _describe_own(own, data),
        "network": describe_network(network),
        "window": tuple(data.window),
        "train": describe_points(data.train),
        "test": describe_points(data.test),
        "loss": OUTPUTS[network.output].loss_label,
        "optimizer": OPTIMIZERS[experiment.hyper.optimizer].label,
    }


@np.errstate(over="ignore")
def _score(network: Network, parameters: Array, *sets: Points) -> Array:
    train, test = (evaluate(network, parameters, points) for points in sets)
    confusion = (test if sets[1].y.size else train).confusion
    named = [train.loss, test.loss, train.accuracy, test.accuracy]
    return np.column_stack([*named, train.r2, test.r2, confusion.reshape(-1, 4)])


def score_runs(experiment: Experiment, parameters: Array) -> Array:
    """A row for each row of parameters: SCORE_NAMES, the two R², and four confusion counts."""
    return _score(experiment.network, parameters, experiment.data.train, experiment.data.test)


def score_frames(experiment: Experiment, parameters: Array, exact: list[int]) -> Array:
    """The same for one run's frames.

    Frames travel as float32 and are scored so, in half the time. Those numbered in `exact`, which
    include any that a run pauses on, are scored in full; so are weights too large for float32.
    """
    network, data = experiment.network, experiment.data
    scores = np.empty((len(parameters), SCORE_COLUMNS))
    precise = np.abs(parameters).max(axis=1) > 1000
    precise[exact] = True
    # Few enough at once to stay in the processor's cache.
    block = max(1, 150_000 // (sum(network.widths) * max(data.train.y.size, data.test.y.size)))
    for rows, kind in ((np.flatnonzero(precise), float), (np.flatnonzero(~precise), np.float32)):
        train, test = (Points(x.astype(kind), y.astype(kind)) for x, y in (data.train, data.test))
        for some in np.array_split(rows, -(-len(rows) // block)) if len(rows) else ():
            scores[some] = _score(network, parameters[some].astype(kind), train, test)
    return scores


def diagnose(experiment: Experiment, state: State) -> Json:
    """The readouts that cost too much to work out for every frame."""
    network = experiment.network
    found = shape(network, state.parameters, experiment.data.window)
    inside = health(network, state.parameters, experiment.examples)
    collapsed = None
    if network.activation == "linear" or not network.hidden:
        weights, bias = collapse(network, state.parameters)
        collapsed = [*weights.tolist(), bias]
    return {
        "epoch": state.epoch,
        "curvature": found.curvature,
        "boundary": None if network.regression else found.boundary,
        "status": inside.status(state.stopped),
        "deadUnits": [np.flatnonzero(flags).tolist() for flags in inside.dead_units],
        "copies": [np.flatnonzero(flags).tolist() for flags in inside.copies],
        "collapsed": collapsed,
    }


def summary(experiment: Experiment, state: State) -> Json:
    """The public readouts, under their public names."""
    scores = score_runs(experiment, state.parameters[None])[0]
    check = diagnose(experiment, state)
    return {
        "epoch": state.epoch,
        "parameters": experiment.network.size,
        **{name: finite(score) for name, score in zip(SCORE_NAMES, scores, strict=False)},
        **{name: check[name] for name in ("curvature", "boundary", "status")},
    }
