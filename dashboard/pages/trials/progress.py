"""A trial as /trials runs it: a slice of training a request, with its progress in the browser."""

import time
from typing import NamedTuple, Self
from uuid import uuid4

from pydantic import Field

from dashboard.dense.experiments import read_whole, state_of
from dashboard.dense.model import DenseModel
from dashboard.errors import RefusedError
from dashboard.messages import Count, Message, pack
from dashboard.playback.budget import SLICE, Budget
from dashboard.playback.checkpoints import Checkpoint
from dashboard.settings import links
from dashboard.settings.links import Link
from dashboard.settings.setting import Values
from dashboard.trials import settings as t
from dashboard.trials.cells import Outcome, checked_cells, group, group_size, outcomes, settled
from dashboard.trials.settings import TRIALS

SUMMARY_EVERY = 0.7  # seconds: a summary's request carries every outcome


class Tally(Message):
    """How many of a trial's runs a summary covers."""

    trial: str = Field(max_length=32)
    runs: Count


class FinishedRun(NamedTuple):
    outcome: Outcome
    parameters: str


class TrialProgress(Message):
    name: str = Field(max_length=32)  # another each time that a trial starts
    link: Link
    seeds: int = Field(ge=1, le=t.MAX_SEEDS)
    done: list[Count] = Field(min_length=1, max_length=t.MAX_VALUES**2)  # runs, for each cell
    resume: Checkpoint | None = None  # of the group in training
    in_training: float = 0  # that group's share of the work so far, in runs
    running: bool = True
    summed_at: float = 0

    @classmethod
    def start(cls, values: Values) -> Self:
        done = [0] * len(checked_cells(values))
        return cls(name=uuid4().hex, link=trial_link(values), seeds=values[t.SEEDS], done=done)

    @property
    def size(self) -> int:
        return self.seeds * len(self.done)

    @property
    def tally(self) -> Tally:
        return Tally(trial=self.name, runs=sum(self.done))

    @property
    def is_finished(self) -> bool:
        return min(self.done) >= self.seeds

    @property
    def share(self) -> float:
        return (sum(self.done) + self.in_training) / self.size


def trial_link(values: Values) -> str:
    """What a request calls this trial. It leaves out all that does not change a run."""
    return links.write_only(values, TRIALS.deciding_keys, TRIALS)


def train_slice(progress: TrialProgress) -> tuple[TrialProgress, list[FinishedRun]]:
    """Train a group of the cell that is furthest behind, so that all fill in together."""
    cells = checked_cells(values := read_whole(TRIALS, progress.link))
    first = min(progress.done)
    if len(cells) != len(progress.done) or first >= values[t.SEEDS]:
        raise RefusedError("This trial has no such run.")
    cell = progress.done.index(first)
    own = settled(cells[cell])
    runs, epochs = group(own, first, group_size(own)), own[t.EPOCHS]
    state = state_of(progress.resume, runs) if progress.resume else runs.initial_state()
    state = Budget(DenseModel(runs), SLICE).advance(state, epochs)
    count = len(state.parameters)
    if state.epoch < epochs and not state.stopped:
        share = count * state.epoch / epochs
        return progress.with_changes(resume=Checkpoint.of(state), in_training=share), []
    done = [runs_done + (count if n == cell else 0) for n, runs_done in enumerate(progress.done)]
    found = zip(outcomes(cell, own, first, runs, state), state.parameters, strict=True)
    return (
        progress.with_changes(
            done=done, resume=None, in_training=0, running=min(done) < progress.seeds
        ),
        [FinishedRun(outcome, pack(parameters)) for outcome, parameters in found],
    )


class TrialStep:
    """One update of a trial, from the progress that the browser sent to what it gets back."""

    def __init__(self, values: Values, progress: TrialProgress | None) -> None:
        self.values, self.progress = values, progress
        self.is_new = False
        self.finished: list[FinishedRun] = []

    @property
    def current(self) -> TrialProgress | None:
        """The progress, if it is that of the settings on show."""
        is_same = self.progress and self.progress.link == trial_link(self.values)
        return self.progress if is_same else None

    @property
    def problem(self) -> str:
        """Why the settings on show cannot be run, if they cannot."""
        try:
            if not self.current:
                checked_cells(self.values)
        except RefusedError as error:
            return str(error)
        return ""

    def run(self) -> None:
        """Carry on after a stop, or else start afresh."""
        if self.current and not self.current.is_finished:
            self.progress = self.current.with_changes(running=True)
        elif not self.problem:
            self.progress, self.is_new = TrialProgress.start(self.values), True

    def stop(self) -> None:
        self.progress = self.progress and self.progress.with_changes(running=False)

    def train(self) -> None:
        if not (current := self.current):
            self.stop()
        elif current.running:
            self.progress, self.finished = train_slice(current)

    def summary_due(self, asked: Tally | None) -> Tally | None:
        """What to sum up now, if the last summary that was asked for will no longer do."""
        if not (current := self.current) or current.tally == asked:
            return None
        has_dots = asked and asked.trial == current.name and asked.runs
        if current.running and has_dots and abs(time.time() - current.summed_at) < SUMMARY_EVERY:
            return None
        self.progress = current.with_changes(summed_at=time.time())
        return current.tally
