"""A result's loss on the assignment's scale.

Squared error and cross-entropy give different numbers for the same answers. So where a class has
used both, each network's answers are scored again, with the loss that the assignment has.
"""

import numpy as np

from dashboard.messages import finite
from engine import Array
from engine.data.datasets import Points
from engine.forward import score
from engine.losses import OUTPUTS
from engine.network import Network

LEAST_PROBABILITY = 1e-7  # a linear output can answer past its targets, where the log is infinite


def loss_name(network: Network) -> str:
    return OUTPUTS[network.output].loss_label


def loss_as(other: Network, network: Network, parameters: Array, points: Points) -> float | None:
    """The mean loss of `network`, were its answers judged as those of `other` are."""
    if not points.y.size:
        return None
    z, output = score(network, parameters, points.x), OUTPUTS[network.output]
    has_no_other_scale = any(each.regression or each.outputs > 1 for each in (network, other))
    if has_no_other_scale or loss_name(network) == loss_name(other):
        return finite(output.loss(z, network.targets(points.y)).mean())
    # A sigmoid of 2z and a tanh of z are the same answer, from 0 to 1 and from -1 to 1.
    if network.output == "sigmoid":
        return finite(OUTPUTS["tanh"].loss(z / 2, other.targets(points.y)).mean())
    if network.output == "linear":
        surest = 1 - 2 * LEAST_PROBABILITY
        z = np.arctanh(np.clip(z, -surest, surest))
    return finite(OUTPUTS["sigmoid"].loss(2 * z, points.y).mean())
