"""What does training need to know?

The choices that a person makes are the hyperparameters. All that training itself changes is the
state. Nothing else is remembered, so training in pieces gives the same network as in one go.

    >>> state = initial_state(np.zeros(3), Hyperparameters("momentum", lr=0.1))
    >>> state.steps, len(state.memory)
    (0, 1)
"""

from typing import NamedTuple

import numpy as np

from engine import Array, Flags
from engine.optimizers import OPTIMIZERS, Memory


class Hyperparameters(NamedTuple):
    optimizer: str
    lr: float
    batch: int | None = None
    l1: float = 0.0
    l2: float = 0.0
    dropout: float = 0.0
    order: str = "shuffled"
    penalty: str = "gradient"


class State(NamedTuple):
    parameters: Array
    memory: Memory  # the optimizer's
    steps: int = 0  # batches done in all
    # Only `resuming` reads and writes the rest.
    epoch: int = 0  # whole epochs done
    batch: int = 0  # batches done since then
    diverged: Flags | None = None  # one flag for each run, once any has diverged

    @property
    def stopped(self) -> bool:
        return self.diverged is not None and bool(self.diverged.all())


def initial_state(parameters: Array, hyper: Hyperparameters) -> State:
    memories = OPTIMIZERS[hyper.optimizer].memories
    return State(parameters, (np.zeros_like(parameters),) * memories)
