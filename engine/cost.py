"""How long will it take?

An estimate, in microseconds of one core, from sizes alone. It lets a caller cut work into pieces
of known length, the same on every machine. numpy charges a fixed price for each call, whatever the
size of the arrays, and then a price for each number.

    >>> step_cost(Network(hidden=(8, 8)), Recipe("adam", 0.03), points=200) < 100
    True
"""

from engine.batches import batch_starts
from engine.network import Network
from engine.training import Recipe


def pass_cost(network: Network, points: int) -> float:
    """A forward pass over the points, for each run."""
    return points * (0.015 + 0.002 * sum(network.widths) + 0.00004 * network.size)


def step_cost(network: Network, recipe: Recipe, points: int, runs: int = 1) -> float:
    batch = min(points, recipe.batch or points)
    each = 1.6 * pass_cost(network, batch) + 0.012 * network.size
    if recipe.l1 or recipe.l2:
        each += 6 / runs + 0.005 * network.size
    if recipe.dropout:
        each += 20 + 0.01 * batch * sum(network.hidden)
    if batch < points:
        each += 20 * batch / points + 0.03 * batch  # its share of the shuffle
    return 12 + 12 * len(network.slots) + runs * each


def steps_per_epoch(recipe: Recipe, points: int) -> int:
    return len(batch_starts(points, recipe.batch, recipe.order))
