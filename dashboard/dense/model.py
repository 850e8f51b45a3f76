"""The dense network, as a model that reels can play."""

import math
from collections.abc import Sequence

import numpy as np

from dashboard.dense.cost import pass_cost, seconds_to, step_cost, steps_per_epoch
from dashboard.dense.experiments import state_of
from dashboard.dense.grouping import kind_of, train_in_group
from dashboard.dense.readouts import check, frame_readouts, goal_readouts
from dashboard.dense.reports import VALIDATION_NAMES, RunScores, score_frames
from dashboard.dense.setup import Setup, describe_setup
from dashboard.playback.checkpoints import Checkpoint
from dashboard.playback.model import FrameCheck, FrameScores, Model
from dashboard.playback.reels import CHECK_EVERY
from dashboard.server.work_queue import TURN
from dashboard.settings.goals import GoalPart
from dashboard.settings.setting import Values
from engine import Array
from engine.analysis.diagnostics import GRID
from engine.experiment import Experiment
from engine.state import State

STACKED_PRICE = 1 / 3  # of a step that can be stacked, which is cheap just when the core is short


def curve_scores(experiment: Experiment, scores: RunScores) -> dict[str, Array]:
    """The scores that the browser keeps, for its curves and for the saved history."""
    unused = () if experiment.data.validation.y.size else VALIDATION_NAMES
    return {name: row for name, row in scores.named().items() if name not in unused}


class DenseModel(Model):
    def __init__(self, experiment: Experiment, goal: Sequence[GoalPart | None] = ()) -> None:
        self.experiment, self.goal = experiment, goal
        network, points = experiment.network, experiment.data.size
        check_cost = 150 + pass_cost(network, GRID * GRID + points)
        self.size = network.size
        self.frame_cost = 10 + pass_cost(network, points) + check_cost / CHECK_EVERY
        self._points, runs = experiment.examples.y.shape[-1], int(np.size(experiment.seeds))
        schedule = {experiment.hyper, *(change.hyper for change in experiment.schedule)}
        self._costs = {hyper: step_cost(network, hyper, self._points, runs) for hyper in schedule}

    def setup(self, values: Values) -> Setup:
        return describe_setup(values, self.experiment)

    def start(self) -> State:
        return self.experiment.initial_state()

    def restore(self, checkpoint: Checkpoint) -> State:
        return self.experiment.edited(state_of(checkpoint, self.experiment))

    def take_turn(
        self, state: State, until: int, most: float, history: list[State] | None, epoch_cost: float
    ) -> tuple[State, float]:
        experiment, hyper = self.experiment, self.experiment.hyper_at(state.epoch)
        steps = steps_per_epoch(hyper, self._points)
        stop = min(until, experiment.next_change(state.epoch))
        if history is not None and kind_of(experiment, state):
            price = STACKED_PRICE * self._costs[hyper] + epoch_cost / steps
            reach = min(stop, state.epoch + math.ceil(most / (steps * price)))
            after = train_in_group(experiment, state, reach, history)
        else:
            price = self._costs[hyper] + epoch_cost / steps
            affordable = int(min(most, 1e6 * TURN) / price) + 1
            after = experiment.advance(state, stop, state.steps + affordable, history)
        return after, price * (after.steps - state.steps)

    def seconds_to(self, epoch: int) -> float:
        return seconds_to(self.experiment, epoch)

    def score(self, frames: Sequence[State], exact: list[int]) -> FrameScores:
        experiment = self.experiment
        scores = score_frames(experiment, np.array([frame.parameters for frame in frames]), exact)
        readouts = frame_readouts(experiment, scores)
        readouts |= goal_readouts(self.goal, experiment.network, frames, scores)
        return FrameScores(curve_scores(experiment, scores), readouts)

    def check(self, state: State) -> FrameCheck:
        return check(self.experiment, state)

    def after_divergence(self, state: State, until: int) -> State | None:
        snapshot = self.experiment.snapshot
        if not (snapshot and state.epoch < snapshot.epoch <= until):
            return None
        return self.experiment.edited(snapshot.state(self.experiment.hyper))
