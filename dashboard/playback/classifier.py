"""A network of engine/models, as a model that reels can play."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from dashboard.formats import decimal, percent
from dashboard.messages import Json, finite
from dashboard.playback.checkpoints import Checkpoint
from dashboard.playback.model import FrameScores, Model, Readouts
from dashboard.server.work_queue import TURN
from dashboard.settings.setting import Values
from engine import Array
from engine.batches import batch_starts
from engine.data.datasets import Points
from engine.models import classifier
from engine.optimizers import OPTIMIZERS
from engine.resuming import resume
from engine.state import Hyperparameters, State, initial_state

FRAME_RATE = 10  # a frame has a whole picture in it
PICTURE_COST = 2000  # estimated microseconds, as are the other costs


@dataclass(frozen=True, eq=False)
class ClassifierRun:
    """All that decides a run."""

    network: classifier.Classifier
    train: Points
    test: Points
    hyper: Hyperparameters
    seed: int
    point_cost: float  # of a forward pass, for each point
    data_code: Callable[[], str] | None = None  # Python that makes the points, if they are many

    def start(self) -> State:
        return initial_state(classifier.initial_parameters(self.network, self.seed), self.hyper)

    def advance(self, state: State, until: int, **more: Any) -> State:
        """`more` is for `resume`."""
        run = self.network, self.train, self.hyper, self.seed
        return resume(*run, state, until, take_step=classifier.step, **more)

    def scores(self, parameters: Array, x: Any) -> Array:
        return classifier.scores(self.network, parameters, x)

    def loss_and_accuracy(self, parameters: Array, points: Points) -> tuple[float, float]:
        """With no points, both are NaN."""
        if not points.y.size:
            return math.nan, math.nan
        z, labels = self.scores(parameters, points.x), points.y[0].astype(int)
        return float(classifier.losses(z, labels).mean()), float(np.mean(z.argmax(0) == labels))

    def measures(self, parameters: Array) -> dict[str, float]:
        found: dict[str, float] = {}
        for name, points in (("train", self.train), ("test", self.test)):
            loss, accuracy = self.loss_and_accuracy(parameters, points)
            found |= {f"{name}_loss": loss, f"{name}_accuracy": accuracy}
        return found

    def facts(self, parameters: Array) -> Json:
        measures = {name: finite(number) for name, number in self.measures(parameters).items()}
        return {"parameters": self.network.size, **measures}


class ClassifierModel(Model):
    def __init__(self, run: ClassifierRun, picture: Callable[[Array], str] | None = None) -> None:
        """`picture` gives a frame's HTML, from its parameters. It is the readout "picture"."""
        self.run, self.picture, self.size = run, picture, run.network.size
        points = run.train.y.size
        self.frame_cost = run.point_cost * (points + run.test.y.size) + PICTURE_COST
        self._steps = len(batch_starts(max(1, points), run.hyper.batch, run.hyper.order))
        self._step_cost = 80 + 0.012 * self.size + 1.3 * run.point_cost * points / self._steps

    def setup(self, values: Values) -> Json:
        return {"frame_rate": FRAME_RATE, "readouts": {"parameters": f"{self.size:,}"}}

    def start(self) -> State:
        return self.run.start()

    def restore(self, checkpoint: Checkpoint) -> State:
        memories = OPTIMIZERS[self.run.hyper.optimizer].memories
        return checkpoint.state((self.size,), memories, self._steps)

    def take_turn(
        self, state: State, until: int, most: float, history: list[State] | None, epoch_cost: float
    ) -> tuple[State, float]:
        price = self._step_cost + epoch_cost / self._steps
        # Each turn shuffles the points again, so it is longer than a dense network's.
        last_step = state.steps + int(min(most, 2e6 * TURN) / price) + 1
        after = self.run.advance(state, until, last_step=last_step, history=history)
        return after, price * (after.steps - state.steps)

    def seconds_to(self, epoch: int) -> float:
        return epoch * self._steps * self._step_cost / 1e6

    def score(self, frames: Sequence[State], exact: list[int]) -> FrameScores:
        each = [self.run.measures(frame.parameters) for frame in frames]
        curves = {name: np.array([measures[name] for measures in each]) for name in each[0]}
        readouts: Readouts = {
            name: [percent(n) if name.endswith("accuracy") else decimal(n, 2) for n in row.tolist()]
            for name, row in curves.items()
        }
        if self.picture:
            readouts["picture"] = [self.picture(frame.parameters) for frame in frames]
        return FrameScores(curves, readouts)
