"""A request's work is cut to a budget. The cut depends on the request alone, and never on load."""

import math

from dashboard.playback.model import Model
from dashboard.server.work_queue import WORK_QUEUE
from engine.state import State

BUDGET = 40_000  # estimated microseconds of one core
SLICE = 100_000  # the same for a trial, a comparison or marking, whose state is costlier to send
SEEK = 250_000  # and for going to an epoch, where each cut costs the student a round trip


class Budget:
    def __init__(self, model: Model, amount: float = BUDGET) -> None:
        self.model, self.left = model, amount

    def advance(
        self, state: State, until: int, history: list[State] | None = None, epoch_cost: float = 0
    ) -> State:
        """Train toward `until` while the budget lasts: even to partway through an epoch.

        `epoch_cost` is what each epoch costs besides its training.
        """
        while state.epoch < until and self.left > 0 and not state.stopped:
            state, cost = self.model.take_turn(state, until, self.left, history, epoch_cost)
            self.left -= cost
            WORK_QUEUE.give_way()
        return state


def trained(model: Model, epoch: int) -> State:
    """Unlike plain training, it gives way to other requests."""
    return Budget(model, math.inf).advance(model.start(), epoch)
