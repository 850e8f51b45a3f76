"""What if something is changed on the way?

An experiment is everything that decides a run: data, network, initializer, hyperparameters, and
what a person changed and when. On one machine it always gives the same run.

    >>> from engine.data.datasets import generate
    >>> edit = Edit(epoch=5, position=2, value=7.0)
    >>> hyper = Hyperparameters("sgd", 0.1)
    >>> run = Experiment(generate("blobs", 20, 0), Network(), hyper, edits=(edit,))
    >>> float(run.advance(run.initial_state(), until=5).parameters[2])
    7.0
"""

import sys
from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from engine import Array
from engine.data.datasets import Data, Points
from engine.data.features import expand
from engine.initializers import initialize
from engine.network import Network
from engine.randomness import Seeds
from engine.resuming import resume
from engine.state import Hyperparameters, State, initial_state


class Edit(NamedTuple):
    """A parameter set by hand, on reaching an epoch."""

    epoch: int
    position: int  # in the parameters
    value: float


class ScheduledChange(NamedTuple):
    """New hyperparameters, for the steps after an epoch. Weights and optimizer memory are kept."""

    epoch: int
    hyper: Hyperparameters


class Snapshot(NamedTuple):
    """The parameters that someone saw at an epoch.

    Rounding differs between machines and training can magnify it, so the same experiment may end
    elsewhere on another. On reaching a snapshot's epoch, the run takes its parameters.
    """

    epoch: int
    parameters: Array
    diverged: bool = False

    def state(self, hyper: Hyperparameters) -> State:
        """As if training had come this far. The optimizer remembers nothing."""
        flags = np.array(True) if self.diverged else None
        return initial_state(self.parameters, hyper)._replace(epoch=self.epoch, diverged=flags)


@dataclass(frozen=True, eq=False)
class Experiment:
    data: Data
    network: Network
    hyper: Hyperparameters
    init: str = "auto"
    seeds: Seeds = 0
    edits: tuple[Edit, ...] = ()
    schedule: tuple[ScheduledChange, ...] = ()  # in order of epoch
    snapshot: Snapshot | None = None

    @cached_property
    def examples(self) -> Points:
        """The training points, as the network's inputs and targets."""
        x, y = self.data.train
        return Points(expand(self.network.features, x), self.network.targets(y))

    @cached_property
    def _edits_at(self) -> dict[int, dict[int, float]]:
        found: dict[int, dict[int, float]] = {}
        for epoch, position, value in self.edits:
            found.setdefault(epoch, {})[position] = value
        return found

    @cached_property
    def _stops(self) -> list[int]:
        stops = {
            *self._edits_at,
            *(change.epoch for change in self.schedule),
            sys.maxsize,
        }
        return sorted(stops | {self.snapshot.epoch} if self.snapshot else stops)

    def hyper_at(self, epoch: int) -> Hyperparameters:
        passed = bisect_right(self.schedule, epoch, key=lambda change: change.epoch)
        return self.schedule[passed - 1].hyper if passed else self.hyper

    def next_change(self, epoch: int) -> int:
        return self._stops[bisect_right(self._stops, epoch)]

    def initial_state(self) -> State:
        return self.edited(
            initial_state(initialize(self.network, self.init, self.seeds), self.hyper)
        )

    def trained(self, epochs: int) -> State:
        return self.advance(self.initial_state(), epochs)

    def edited(self, state: State) -> State:
        """The state with this epoch's edits made. Making them twice changes nothing."""
        if state.batch:
            return state
        if self.snapshot and self.snapshot.epoch == state.epoch:
            state = self.snapshot.state(self.hyper)._replace(memory=state.memory, steps=state.steps)
        values = self._edits_at.get(state.epoch)
        if not values:
            return state
        parameters = state.parameters.copy()
        parameters[..., list(values)] = list(values.values())
        return state._replace(parameters=parameters)

    def advance(
        self,
        state: State,
        until: int,
        last_step: int = sys.maxsize,
        history: list[State] | None = None,
    ) -> State:
        """Train as `resume` does, making each change as its epoch comes."""
        state = self.edited(state)
        while state.epoch < until and state.steps < last_step and not state.stopped:
            stop = min(until, self.next_change(state.epoch))
            run = self.network, self.examples, self.hyper_at(state.epoch), self.seeds
            state = self.edited(resume(*run, state, stop, last_step, history))
            if history and history[-1].epoch == state.epoch and not state.batch:
                history[-1] = state
        return state
