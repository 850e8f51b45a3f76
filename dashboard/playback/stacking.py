"""When a queue forms, students with the same kind of network train together.

Most of a small network's step is numpy's price for each call, which runs along a leading axis
share. So the longer the queue, the cheaper each student. Every number comes out as it would alone.
"""

from dataclasses import dataclass

import numpy as np

from dashboard.playback.cost import pass_cost
from dashboard.playback.work_queue import WORK_QUEUE
from engine.data.datasets import Points
from engine.experiment import Experiment
from engine.resuming import DIVERGENCE_LIMIT
from engine.state import State
from engine.training import step

SMALL = 40  # estimated microseconds for a pass; a larger network gains nothing by company


@dataclass(eq=False)
class WaitingRun:
    experiment: Experiment
    state: State
    epochs: int
    passed: list[State] | None = None
    waiting: bool = True


_waiting: dict[object, list[WaitingRun]] = {}  # touched only in a turn


@np.errstate(over="ignore", invalid="ignore")
def train_together(runs: list[WaitingRun]) -> None:
    """Fill in each run's states, of which only the last can be resumed from.

    If any run diverges, all are left to train alone.
    """
    first = runs[0]
    network, hyper = (
        first.experiment.network,
        first.experiment.hyper_at(first.state.epoch),
    )
    points = Points(*map(np.stack, zip(*(it.experiment.examples for it in runs), strict=True)))
    state = State(
        np.stack([it.state.parameters for it in runs]),
        tuple(map(np.stack, zip(*(it.state.memory for it in runs), strict=True))),
        # Python's own integers, so that Adam's powers of them round as they do for a single run.
        steps=np.array([[it.state.steps] for it in runs], dtype=object),  # type: ignore[arg-type]
    )
    states = []
    for _ in range(max(it.epochs for it in runs)):
        states.append(state := step(network, points, hyper, state))
    frames = np.stack([at.parameters for at in states], axis=1)
    if not np.all(np.vecdot(frames, frames) < DIVERGENCE_LIMIT**2):
        return
    for row, run in enumerate(runs):
        epoch, steps = run.state.epoch, run.state.steps
        run.passed = [
            State(parameters, (), steps + n, epoch + n)
            for n, parameters in enumerate(frames[row, : run.epochs], 1)
        ]
        memory = tuple(part[row] for part in states[run.epochs - 1].memory)
        run.passed[-1] = run.passed[-1]._replace(memory=memory)


def train_with_others(experiment: Experiment, state: State, until: int) -> list[State] | None:
    """The state after each epoch up to `until`, or None if there is nobody to go with."""
    network, hyper = experiment.network, experiment.hyper_at(state.epoch)
    points = experiment.examples.y.size
    plain = (hyper.batch or points) >= points and not hyper.dropout  # nothing is random
    steady = state.epoch < until < experiment.next_change(state.epoch) and not state.batch
    healthy = state.diverged is None
    if not (
        plain and steady and healthy and pass_cost(network, points) < SMALL and WORK_QUEUE.is_mine()
    ):
        return None
    run, kind = (
        WaitingRun(experiment, state, until - state.epoch),
        (network, hyper, points),
    )
    _waiting.setdefault(kind, []).append(run)
    WORK_QUEUE.requeue()
    if run.waiting:
        runs = _waiting.pop(kind)
        for each in runs:
            each.waiting = False
        if len(runs) > 1:
            train_together(runs)
    return run.passed
