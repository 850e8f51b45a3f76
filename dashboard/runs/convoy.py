"""When a queue forms, students with the same kind of network train together.

Most of a small network's step is numpy's price for each call, which runs along a leading axis
share. So the longer the queue, the cheaper each student. Every number comes out as it would alone.
"""

from dataclasses import dataclass

import numpy as np

from dashboard.runs.turns import TURN
from engine.cost import pass_cost
from engine.datasets import Points
from engine.experiment import Experiment
from engine.training import State, step

SMALL = 40  # estimated microseconds for a pass; a larger network gains nothing by company


@dataclass(eq=False)
class Rider:
    experiment: Experiment
    state: State
    epochs: int
    passed: list[State] | None = None
    waiting: bool = True


_stops: dict[object, list[Rider]] = {}  # touched only in a turn


@np.errstate(over="ignore", invalid="ignore")
def drive(riders: list[Rider]) -> None:
    """Fill in each rider's states, of which only the last can be resumed from.

    If any run diverges, all are left to train alone.
    """
    first = riders[0]
    network, recipe = first.experiment.network, first.experiment.recipe_at(first.state.epoch)
    points = Points(*map(np.stack, zip(*(it.experiment.examples for it in riders), strict=True)))
    state = State(
        np.stack([it.state.parameters for it in riders]),
        tuple(map(np.stack, zip(*(it.state.memory for it in riders), strict=True))),
        # Python's own integers, so that Adam's powers of them round as they do for a single run.
        steps=np.array([[it.state.steps] for it in riders], dtype=object),  # type: ignore[arg-type]
    )
    trail = []
    for _ in range(max(it.epochs for it in riders)):
        trail.append(state := step(network, points, recipe, 0, state))
    if state.diverged is not None:
        return
    frames = np.stack([at.parameters for at in trail], axis=1)
    for row, rider in enumerate(riders):
        *_, epoch, _, steps = rider.state
        rider.passed = [
            State(parameters, (), None, epoch + n, 0, steps + n)
            for n, parameters in enumerate(frames[row, : rider.epochs], 1)
        ]
        memory = tuple(part[row] for part in trail[rider.epochs - 1].memory)
        rider.passed[-1] = rider.passed[-1]._replace(memory=memory)


def ride(experiment: Experiment, state: State, until: int) -> list[State] | None:
    """The state after each epoch up to `until`, or None if there is nobody to go with."""
    network, recipe = experiment.network, experiment.recipe_at(state.epoch)
    points = experiment.examples.y.size
    plain = (recipe.batch or points) >= points and not recipe.dropout  # nothing is random
    steady = state.epoch < until < experiment.next_change(state.epoch) and not state.batch
    healthy = state.diverged is None
    if not (plain and steady and healthy and pass_cost(network, points) < SMALL and TURN.is_mine()):
        return None
    rider, kind = Rider(experiment, state, until - state.epoch), (network, recipe, points)
    _stops.setdefault(kind, []).append(rider)
    TURN.give_way()
    if rider.waiting:
        riders = _stops.pop(kind)
        for each in riders:
            each.waiting = False
        if len(riders) > 1:
            drive(riders)
    return rider.passed
