"""The numbers behind one picture: each parameter's gradient, or one point's forward pass."""

from typing import Annotated, NamedTuple

import numpy as np
from pydantic import Field

from dashboard.runs.experiments import open_experiment
from dashboard.runs.wire import Epoch, Json, Linked, pack, unpack
from engine.backprop import gradient
from engine.datasets import Data
from engine.forward import Working, trace
from engine.losses import OUTPUTS, is_class_one
from engine.network import Network
from engine.regularisers import penalty_gradient

Coordinate = Annotated[float, Field(ge=-1e15, le=1e15)]


class Moment(Linked):
    epoch: Epoch
    parameters: str


class Probe(Moment):
    point: tuple[Coordinate, Coordinate]


class Passage(NamedTuple):
    network: Network
    layers: list[Working]
    answer: float
    predicted: int
    data: Data


def gradients(moment: Moment) -> Json:
    """The slope of the mean training loss along each parameter, and of the penalty."""
    experiment = open_experiment(moment.link)
    network, recipe = experiment.network, experiment.recipe_at(moment.epoch)
    parameters = unpack(moment.parameters, (network.size,))
    return {
        "loss": pack(gradient(network, parameters, *experiment.examples), "<f8"),
        "penalty": pack(penalty_gradient(network, parameters, recipe.l1, recipe.l2), "<f8"),
    }


def passage(probe: Probe) -> Passage:
    experiment = open_experiment(probe.link)
    network = experiment.network
    parameters = unpack(probe.parameters, (network.size,))
    layers = trace(network, parameters, np.array(probe.point)[:, None])
    z = layers[-1].z
    answer = OUTPUTS[network.output].answer(z).item()
    return Passage(network, layers, answer, int(is_class_one(z).item()), experiment.data)
