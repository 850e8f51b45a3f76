"""The numbers behind one picture: each parameter's gradient, or one point's forward pass."""

from typing import Annotated, NamedTuple

import numpy as np
from pydantic import Field

from dashboard.playback.experiments import open_experiment
from dashboard.playback.messages import Epoch, Json, LinkRequest, pack, unpack
from engine.backward import gradient
from engine.data.datasets import Data
from engine.forward import LayerValues, trace
from engine.losses import OUTPUTS, is_class_one
from engine.network import Network
from engine.regularisers import penalty_gradient

Coordinate = Annotated[float, Field(ge=-1e15, le=1e15)]


class WeightsAtEpoch(LinkRequest):
    epoch: Epoch
    parameters: str


class Probe(WeightsAtEpoch):
    point: tuple[Coordinate, Coordinate]


class Passage(NamedTuple):
    network: Network
    layers: list[LayerValues]
    answer: float
    predicted: int
    data: Data


def gradients(moment: WeightsAtEpoch) -> Json:
    """The slope of the mean training loss along each parameter, and of the penalty."""
    experiment = open_experiment(moment.link)
    network, hyper = experiment.network, experiment.hyper_at(moment.epoch)
    parameters = unpack(moment.parameters, (network.size,))
    return {
        "loss": pack(gradient(network, parameters, *experiment.examples), "<f8"),
        "penalty": pack(penalty_gradient(network, parameters, hyper.l1, hyper.l2), "<f8"),
    }


def passage(probe: Probe) -> Passage:
    experiment = open_experiment(probe.link)
    network = experiment.network
    parameters = unpack(probe.parameters, (network.size,))
    layers = trace(network, parameters, np.array(probe.point)[:, None])
    z = layers[-1].z
    answer = OUTPUTS[network.output].answer(z).item()
    return Passage(network, layers, answer, int(is_class_one(z).item()), experiment.data)
