"""How do we stop it memorising?

By making memorising costly. A penalty charges for weights (never biases):

    l1 * sum|w|  +  l2 * sum(w²) / 2

L2 keeps all weights small, and L1 drives the least useful toward 0. The penalty's gradient can join
the loss's, or shrink the weights after the step. Shrinking lets L1 prune a weight for good.

Dropout instead silences random hidden units at each step, so that none can lean on another.

    >>> penalty_gradient(Network().is_weight, np.array([2.0, -4.0, 9.0]), l1=1.0, l2=0.5).tolist()
    [2.0, -3.0, 0.0]
"""

import numpy as np

from engine import Array, Flags
from engine.network import Network
from engine.randomness import Purpose, Seeds, draw

PENALTIES = {"gradient": "In the gradient", "shrink": "After the step"}


def penalty_gradient(is_weight: Flags, parameters: Array, l1: float, l2: float) -> Array:
    return (l1 * np.sign(parameters) + l2 * parameters) * is_weight


def shrink(is_weight: Flags, old: Array, new: Array, l1: float, l2: float) -> Array:
    """Pull the weights toward 0 after a step from `old` to `new`.

    A weight that L1 pulls across 0 is pruned. It is written as -0.0, which acts as 0 in every sum
    but can be told from a weight that merely starts at 0. So pruning needs no memory of its own.
    """
    shrunk = new - penalty_gradient(is_weight, old, l1, l2)
    if not l1:
        return shrunk
    pruned = (shrunk * new < 0) | ((old == 0) & np.signbit(old))
    return np.where(pruned, -0.0, shrunk)


def dropout_masks(
    network: Network, rate: float, points: int, seeds: Seeds, step: int
) -> list[Array]:
    """For each hidden layer, 0 where a unit is silenced. The rest speak up to keep the mean."""
    if not (rate and network.hidden):
        return []
    units = sum(network.hidden)
    luck = draw(seeds, Purpose.DROPOUT, lambda random: random.rand(units, points), step)
    return np.split((luck >= rate) / (1 - rate), np.cumsum(network.hidden[:-1]), axis=-2)
