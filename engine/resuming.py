"""How does training stop, and go on?

This is the loop of `training.py` again, with a note of where it has got to. So it can stop after
any step, and go on from there.

Steps that are too long overshoot, each by more than the last. Such a run has diverged: it stops at
its last good weights, and any runs beside it carry on.

    >>> from engine.network import Network
    >>> from engine.state import initial_state
    >>> points = Points(np.array([[-1.0, 1.0], [0.0, 0.0]]), np.array([[0.0, 1.0]]))
    >>> hyper = Hyperparameters("sgd", lr=1.0, batch=1)
    >>> state = resume(Network(), points, hyper, 0, initial_state(np.zeros(3), hyper), 9, 5)
    >>> state.epoch, state.batch
    (2, 1)
"""

import sys
from collections.abc import Callable
from typing import Any

import numpy as np

from engine.batches import batches
from engine.data.datasets import Points
from engine.randomness import Seeds
from engine.state import Hyperparameters, State
from engine.training import step

DIVERGENCE_LIMIT = 1e12  # parameters this far from 0 have diverged


@np.errstate(over="ignore", invalid="ignore")  # overflow is a result here, not an accident
def resume(
    network: Any,
    points: Points,
    hyper: Hyperparameters,
    seeds: Seeds,
    state: State,
    until: int,
    last_step: int = sys.maxsize,
    history: list[State] | None = None,
    take_step: Callable[[Any, Points, Hyperparameters, State, Seeds], State] = step,
) -> State:
    """Train up to epoch `until`, or to `last_step` if that is sooner.

    `points` are inputs and targets. The state after each epoch is added to `history`. A network
    that is not a dense one comes with its own `take_step`.
    """
    for epoch in range(state.epoch, until):
        done = state.batch
        for batch in batches(points, hyper.batch, seeds, epoch, hyper.order)[done:]:
            if state.steps >= last_step or state.stopped:
                return state._replace(epoch=epoch, batch=done)
            state = freeze_diverged(state, take_step(network, batch, hyper, state, seeds))
            done += 1
        if state.stopped:
            return state._replace(epoch=epoch, batch=done)
        state = State(state.parameters, state.memory, state.steps, epoch + 1, 0, state.diverged)
        if history is not None:
            history.append(state)
    return state


def freeze_diverged(before: State, after: State) -> State:
    """Keep each run that has diverged, in this step or an earlier one, where it was."""
    new = after.parameters
    if before.diverged is None and np.vdot(new, new) < DIVERGENCE_LIMIT**2:
        return after
    diverged = ~(np.vecdot(new, new) < DIVERGENCE_LIMIT**2)  # NaN fails the comparison too
    if before.diverged is not None:
        diverged |= before.diverged
    frozen = diverged[..., None]
    return after._replace(
        parameters=np.where(frozen, before.parameters, new),
        memory=tuple(np.where(frozen, 0.0, part) for part in after.memory),
        diverged=diverged,
    )
