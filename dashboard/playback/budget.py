"""Every request gets the same small amount of work, so that none holds up a neighbour's."""

import numpy as np

from dashboard.playback.cost import step_cost, steps_per_epoch
from dashboard.playback.stacking import train_with_others
from engine.experiment import Experiment
from engine.state import State

BUDGET = 25_000  # estimated microseconds of one core
SLICE = 40_000  # the same for a trial or for marking, whose state is costlier to send


def seconds_to(experiment: Experiment, until: int) -> float:
    """The estimated time to train one run this far."""
    points, epoch, total = experiment.examples.y.shape[-1], 0, 0.0
    while epoch < until:
        hyper, stop = (
            experiment.hyper_at(epoch),
            min(until, experiment.next_change(epoch)),
        )
        steps = (stop - epoch) * steps_per_epoch(hyper, points)
        epoch, total = stop, total + steps * step_cost(experiment.network, hyper, points)
    return total / 1e6


class Budget:
    def __init__(self, experiment: Experiment, amount: float = BUDGET) -> None:
        self.experiment = experiment
        self.left = amount
        schedule = {
            experiment.hyper,
            *(change.hyper for change in experiment.schedule),
        }
        points, runs = experiment.examples.y.shape[-1], int(np.size(experiment.seeds))
        self._prices = {r: step_cost(experiment.network, r, points, runs) for r in schedule}

    def advance(
        self, state: State, until: int, history: list[State] | None = None, toll: float = 0
    ) -> State:
        """Train toward `until` while the budget lasts: even to partway through an epoch.

        `toll` is a further cost for each epoch.
        """
        experiment = self.experiment
        while state.epoch < until and self.left > 0 and not state.stopped:
            hyper = experiment.hyper_at(state.epoch)
            steps = steps_per_epoch(hyper, experiment.examples.y.shape[-1])
            price = self._prices[hyper] + toll / steps
            stop = min(until, experiment.next_change(state.epoch))
            before, affordable = state.steps, int(self.left / price) + 1
            reach = min(stop, state.epoch + affordable)
            if history is not None and (together := train_with_others(experiment, state, reach)):
                history += together
                state = together[-1]
            else:
                state = experiment.advance(state, stop, before + affordable, history)
            self.left -= price * (state.steps - before)
        return state
