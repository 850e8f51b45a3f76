"""How do the steps add up to learning?

Take a batch, find the gradient, step downhill, and repeat. A State holds all that is needed to go
on, so training in pieces gives exactly the same network as training in one go.

Steps that are too long overshoot, each by more than the last. Such a run has diverged: it stops at
its last good weights, and any runs beside it carry on.

    >>> points = Points(np.array([[-1.0, 1.0], [0.0, 0.0]]), np.array([[0.0, 1.0]]))
    >>> recipe = Recipe("sgd", lr=1.0)
    >>> train(Network(), points, recipe, 0, begin(np.zeros(3), recipe), until=1).parameters.tolist()
    [0.5, 0.0, 0.0]
"""

import sys
from typing import NamedTuple

import numpy as np

from engine import Array, Flags
from engine.backprop import gradient
from engine.batches import batches
from engine.datasets import Points
from engine.network import Network
from engine.optimizers import OPTIMIZERS, Memory
from engine.randomness import Seeds
from engine.regularisers import dropout_masks, penalty_gradient, shrink

RUNAWAY = 1e12  # parameters this far from 0 have diverged

# Once it has seen one large block freed, glibc keeps smaller ones for reuse (mallopt(3), "dynamic
# mmap threshold"). Otherwise each step fetches its arrays from the system, at three times the cost.
np.empty(2_000_000)


class Recipe(NamedTuple):
    optimizer: str
    lr: float
    batch: int | None = None
    l1: float = 0.0
    l2: float = 0.0
    dropout: float = 0.0
    order: str = "shuffled"
    penalty: str = "gradient"


class State(NamedTuple):
    parameters: Array
    memory: Memory
    diverged: Flags | None = None  # one flag for each run, once there is any trouble
    epoch: int = 0  # whole epochs done
    batch: int = 0  # batches done since then
    steps: int = 0  # batches done in all

    @property
    def stopped(self) -> bool:
        return self.diverged is not None and bool(self.diverged.all())


def begin(parameters: Array, recipe: Recipe) -> State:
    return State(parameters, (np.zeros_like(parameters),) * OPTIMIZERS[recipe.optimizer].memories)


def step(network: Network, batch: Points, recipe: Recipe, seeds: Seeds, state: State) -> State:
    """One move downhill."""
    old, t = state.parameters, state.steps + 1
    masks = dropout_masks(network, recipe.dropout, batch.y.shape[-1], seeds, t)
    g = gradient(network, old, batch.x, batch.y, masks)
    penalty = recipe.penalty if recipe.l1 or recipe.l2 else None
    if penalty == "gradient":
        g += penalty_gradient(network, old, recipe.l1, recipe.l2)
    move, memory = OPTIMIZERS[recipe.optimizer].update(g, state.memory, recipe.lr, t)
    new, diverged = old + move, state.diverged
    if penalty == "shrink":
        new = shrink(network, old, new, recipe.lr * recipe.l1, recipe.lr * recipe.l2)
    if diverged is not None or not np.vdot(new, new) < RUNAWAY**2:  # NaN fails this too
        new, memory, diverged = hold_runaways(state, new, memory)
    return State(new, memory, diverged, state.epoch, state.batch + 1, t)


def hold_runaways(before: State, new: Array, memory: Memory) -> tuple[Array, Memory, Flags]:
    """Keep each run that has diverged, in this step or an earlier one, where it was."""
    diverged = ~(np.vecdot(new, new) < RUNAWAY**2)
    if before.diverged is not None:
        diverged |= before.diverged
    held = diverged[..., None]
    memory = tuple(np.where(held, 0.0, part) for part in memory)
    return np.where(held, before.parameters, new), memory, diverged


@np.errstate(over="ignore", invalid="ignore")  # overflow is a result here, not an accident
def train(
    network: Network,
    points: Points,
    recipe: Recipe,
    seeds: Seeds,
    state: State,
    until: int,
    last_step: int = sys.maxsize,
    history: list[State] | None = None,
) -> State:
    """Train up to epoch `until`, or to `last_step` if that is sooner.

    `points` are inputs and targets. The state after each epoch is added to `history`.
    """
    for epoch in range(state.epoch, until):
        for batch in batches(points, recipe.batch, seeds, epoch, recipe.order)[state.batch :]:
            if state.steps >= last_step or state.stopped:
                return state
            state = step(network, batch, recipe, seeds, state)
        if state.stopped:
            return state
        state = State(state.parameters, state.memory, state.diverged, epoch + 1, 0, state.steps)
        if history is not None:
            history.append(state)
    return state
