"""What there is to say about a network at one moment."""

import numpy as np

from dashboard.runs.wire import Json, finite, pack
from engine import Array
from engine.activations import ACTIVATIONS
from engine.datasets import Points
from engine.diagnostics import collapse, health, shape
from engine.experiment import Experiment
from engine.features import FEATURES
from engine.losses import OUTPUTS
from engine.network import Network
from engine.optimizers import OPTIMIZERS
from engine.scores import evaluate
from engine.training import State

SCORE_NAMES = ("train_loss", "test_loss", "train_accuracy", "test_accuracy")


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


def describe(experiment: Experiment) -> Json:
    """All that stays the same through a run."""
    data, network = experiment.data, experiment.network
    return {
        "network": describe_network(network),
        "window": tuple(data.window),
        "train": describe_points(data.train),
        "test": describe_points(data.test),
        "loss": OUTPUTS[network.output].loss_label,
        "optimizer": OPTIMIZERS[experiment.recipe.optimizer].label,
    }


def score_runs(experiment: Experiment, parameters: Array) -> Array:
    """A row for each row of parameters: SCORE_NAMES, and then four confusion counts."""
    network, data = experiment.network, experiment.data
    train, test = (
        evaluate(network, parameters, data.train),
        evaluate(network, parameters, data.test),
    )
    confusion = (test if data.test.y.size else train).confusion
    return np.column_stack([train.loss, test.loss, train.accuracy, test.accuracy, confusion])


def score_frames(experiment: Experiment, parameters: Array) -> Array:
    """The same for one run's frames, few enough at once to stay in the processor's cache."""
    data = experiment.data
    numbers = sum(experiment.network.widths) * max(data.train.y.size, data.test.y.size)
    block = max(1, 100_000 // numbers)
    starts = range(0, len(parameters), block)
    return np.vstack([score_runs(experiment, parameters[at : at + block]) for at in starts])


def check_up(experiment: Experiment, state: State) -> Json:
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
        "boundary": found.boundary,
        "status": inside.status(state.stopped),
        "deadUnits": [np.flatnonzero(flags).tolist() for flags in inside.dead_units],
        "copies": [np.flatnonzero(flags).tolist() for flags in inside.copies],
        "collapsed": collapsed,
    }


def summary(experiment: Experiment, state: State) -> Json:
    """The public readouts, under their public names."""
    scores = score_runs(experiment, state.parameters[None])[0]
    check = check_up(experiment, state)
    return {
        "epoch": state.epoch,
        "parameters": experiment.network.size,
        **{name: finite(score) for name, score in zip(SCORE_NAMES, scores, strict=False)},
        **{name: check[name] for name in ("curvature", "boundary", "status")},
    }
