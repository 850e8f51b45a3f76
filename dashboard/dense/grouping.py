"""Which of the runs in the queue train together, and for how long. engine/stacked does the sums."""

import math
import time
from collections import deque
from collections.abc import Hashable

from dashboard.dense.cost import pass_cost, stacked_step_cost, steps_per_epoch
from dashboard.server.work_queue import WORK_QUEUE, Ticket
from engine.batches import batch_edges
from engine.experiment import Experiment
from engine.stacked.training import WaitingRun, group_key, is_exact, train_together
from engine.state import State

SMALL = 40  # estimated microseconds for a pass; a larger network gains nothing by stacking
MOST_STEPS = 250  # in an epoch, which is trained without giving way
MOST_VALUES = 60_000  # units times points, of the runs together: they stay in the processor's cache
LONG_TURN = 40_000  # estimated microseconds. Stacking and unstacking are paid for once a turn.
LONGEST_WAIT = 0.2  # seconds that a run may wait for others. A player has more than that in hand.
WORTH_WAITING = 40  # epochs
CLASS = 4  # runs of one kind that came within a second, from which more can be expected

Waiting = dict[WaitingRun, Ticket]  # in the order that they came

_arrivals: deque[tuple[float, Hashable, int]] = deque(maxlen=4 * CLASS)  # when, what kind, whose
_waiting: dict[Hashable, Waiting] = {}  # both are touched only in a turn


def kind_of(experiment: Experiment, state: State) -> Hashable | None:
    """Runs of one kind train together. None for a run that cannot, or would gain nothing."""
    hyper = experiment.hyper_at(state.epoch)
    edges = batch_edges(experiment.examples.y.shape[-1], hyper.batch, hyper.order)
    if pass_cost(experiment.network, edges[1]) >= SMALL or len(edges) > MOST_STEPS + 1:
        return None
    return group_key(experiment, state)


def _group_of(run: WaitingRun, waiting: Waiting) -> list[WaitingRun]:
    """The run, and as many others as fit: first those that came first."""
    points = run.experiment.examples.y.shape[-1]
    room, found = MOST_VALUES / min(points, run.hyper.batch or points), []
    for each in (run, *(other for other in waiting if other is not run and other.can_go_on)):
        if room > 0:
            found.append(each)
            room -= sum(each.experiment.network.widths[1:])
    return found


def _take_turn(run: WaitingRun, waiting: Waiting) -> None:
    runs, hyper, points = _group_of(run, waiting), run.hyper, run.experiment.examples.y.shape[-1]
    steps = steps_per_epoch(hyper, points)
    cost = stacked_step_cost([member.experiment.network for member in runs], hyper, points)
    # Those that finish sooner are carried along to the end, and that work is lost.
    left = sorted(member.until - member.state.epoch for member in runs)[len(runs) // 4]
    with WORK_QUEUE.on_behalf_of([waiting[member] for member in runs]):
        train_together(runs, min(left, math.ceil(LONG_TURN / (steps * cost))))
    # Otherwise the class would stand in the queue with its work done, and few be left to group.
    WORK_QUEUE.bring_forward([waiting[member] for member in runs if not member.can_go_on])


def _wait_for_others(run: WaitingRun, kind: Hashable) -> None:
    """All who are in the queue get to join first. In a class, so do those who come in a moment."""
    now = time.monotonic()
    _arrivals.append((now, kind, id(run.experiment)))
    if not WORK_QUEUE.ticket.is_low_priority:  # a slider does not wait for anyone
        return
    others = {whose for when, its_kind, whose in _arrivals if now - when < 1 and its_kind == kind}
    is_worth_it = len(others) >= CLASS and run.until - run.state.epoch >= WORTH_WAITING
    first = next(each for each in _waiting[kind] if each.can_go_on)
    WORK_QUEUE.step_aside(max(0, first.came + LONGEST_WAIT - now) if is_worth_it else 0)


def train_in_group(experiment: Experiment, state: State, until: int, history: list[State]) -> State:
    """As `Experiment.advance`, for a run that has a kind, up to its next change at most.

    Each run's turn at the core trains all that are waiting with it.
    """
    run = WaitingRun(experiment, state, until, history)
    if WORK_QUEUE.is_mine() and is_exact():
        kind = kind_of(experiment, state)
        waiting = _waiting.setdefault(kind, {})
        waiting[run] = WORK_QUEUE.ticket
        try:
            _wait_for_others(run, kind)
            while run.can_go_on:
                _take_turn(run, waiting)
                if run.can_go_on:
                    WORK_QUEUE.give_way()
        finally:
            del waiting[run]
            if not waiting:
                del _waiting[kind]
    if run.state.epoch < until:
        return experiment.advance(run.state, until, history=history)
    history[-1] = experiment.edited(run.state)
    return history[-1]
