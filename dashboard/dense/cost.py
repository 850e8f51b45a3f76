"""How long will it take?

An estimate, in microseconds of one core, from sizes alone. It lets a caller cut work into pieces
of known length, the same on every machine. numpy charges a fixed price for each call, whatever the
size of the arrays, and then a price for each number.

    >>> step_cost(Network(hidden=(8, 8)), Hyperparameters("adam", 0.03), points=200) < 100
    True
"""

from collections.abc import Sequence

from engine.batches import batch_starts
from engine.experiment import Experiment
from engine.network import Network
from engine.state import Hyperparameters


def pass_cost(network: Network, points: int) -> float:
    """A forward pass over the points, for each run."""
    return points * (0.015 + 0.002 * sum(network.widths) + 0.00004 * network.size)


def step_cost(network: Network, hyper: Hyperparameters, points: int, runs: int = 1) -> float:
    batch = min(points, hyper.batch or points)
    each = 1.6 * pass_cost(network, batch) + 0.012 * network.size
    if hyper.l1 or hyper.l2:
        each += 6 / runs + 0.005 * network.size
    if hyper.dropout:
        each += 20 + 0.01 * batch * sum(network.hidden)
    if batch < points:
        each += 20 * batch / points + 0.03 * batch  # its share of the shuffle
    return 12 + 12 * len(network.layer_slices) + runs * each


def stacked_step_cost(networks: Sequence[Network], hyper: Hyperparameters, points: int) -> float:
    """A step of different runs that train together, as in engine/stacked."""
    batch = min(points, hyper.batch or points)
    return 40 + sum(
        3 * len(network.layer_slices) + 1.6 * pass_cost(network, batch) for network in networks
    )


def steps_per_epoch(hyper: Hyperparameters, points: int) -> int:
    return len(batch_starts(points, hyper.batch, hyper.order))


def seconds_to(experiment: Experiment, until: int) -> float:
    """The estimated time to train one run this far."""
    points, epoch, total = experiment.examples.y.shape[-1], 0, 0.0
    while epoch < until:
        hyper = experiment.hyper_at(epoch)
        stop = min(until, experiment.next_change(epoch))
        steps = (stop - epoch) * steps_per_epoch(hyper, points)
        epoch, total = stop, total + steps * step_cost(experiment.network, hyper, points)
    return total / 1e6
