"""A request's work is cut to a budget. The cut depends on the request alone, and never on load."""

import math

import numpy as np

from dashboard.playback.cost import step_cost, steps_per_epoch
from dashboard.playback.grouping import train_in_group
from dashboard.playback.stacking import kind_of
from dashboard.playback.work_queue import TURN, WORK_QUEUE
from engine.experiment import Experiment
from engine.state import State

BUDGET = 40_000  # estimated microseconds of one core
SLICE = 100_000  # the same for a trial, a comparison or marking, whose state is costlier to send
STACKED_PRICE = 1 / 3  # of a step that can be stacked, which is cheap just when the core is short


def seconds_to(experiment: Experiment, until: int) -> float:
    """The estimated time to train one run this far."""
    points, epoch, total = experiment.examples.y.shape[-1], 0, 0.0
    while epoch < until:
        hyper = experiment.hyper_at(epoch)
        stop = min(until, experiment.next_change(epoch))
        steps = (stop - epoch) * steps_per_epoch(hyper, points)
        epoch, total = stop, total + steps * step_cost(experiment.network, hyper, points)
    return total / 1e6


class Budget:
    def __init__(self, experiment: Experiment, amount: float = BUDGET) -> None:
        self.experiment = experiment
        self.left = amount
        schedule = {experiment.hyper, *(change.hyper for change in experiment.schedule)}
        points, runs = experiment.examples.y.shape[-1], int(np.size(experiment.seeds))
        self._prices = {it: step_cost(experiment.network, it, points, runs) for it in schedule}

    def advance(
        self, state: State, until: int, history: list[State] | None = None, epoch_cost: float = 0
    ) -> State:
        """Train toward `until` while the budget lasts: even to partway through an epoch.

        `epoch_cost` is what each epoch costs besides its training.
        """
        experiment = self.experiment
        while state.epoch < until and self.left > 0 and not state.stopped:
            hyper = experiment.hyper_at(state.epoch)
            steps = steps_per_epoch(hyper, experiment.examples.y.shape[-1])
            stop, before = min(until, experiment.next_change(state.epoch)), state.steps
            if history is not None and kind_of(experiment, state):
                price = STACKED_PRICE * self._prices[hyper] + epoch_cost / steps
                reach = min(stop, state.epoch + math.ceil(self.left / (steps * price)))
                state = train_in_group(experiment, state, reach, history)
            else:
                price = self._prices[hyper] + epoch_cost / steps
                affordable = int(min(self.left, 1e6 * TURN) / price) + 1
                state = experiment.advance(state, stop, before + affordable, history)
                WORK_QUEUE.give_way()
            self.left -= price * (state.steps - before)
        return state
