"""A training state, as the browser keeps it between requests."""

import base64
import binascii
import math

import numpy as np
from pydantic import Field

from dashboard.errors import RefusedError
from dashboard.messages import Message, pack
from dashboard.settings.training import MAX_EPOCHS, MAX_POINTS, Epoch
from engine import Array
from engine.resuming import DIVERGENCE_LIMIT
from engine.state import State


def unpack(
    text: str, shape: tuple[int, ...], limit: float = DIVERGENCE_LIMIT, dtype: str = "<f8"
) -> Array:
    try:
        numbers = np.frombuffer(base64.urlsafe_b64decode(text), dtype).reshape(shape)
    except (binascii.Error, ValueError):
        raise RefusedError("The weights do not fit this network.") from None
    if not np.all(np.abs(numbers) <= limit):
        raise RefusedError("The weights are out of range.")
    return numbers.astype(float)


class Checkpoint(Message):
    """A training state, exactly. The browser keeps it, so that the server keeps nothing."""

    epoch: Epoch
    batch: int = Field(ge=0, le=MAX_POINTS)
    steps: int = Field(ge=0, le=MAX_EPOCHS * MAX_POINTS)
    parameters: str
    memory: list[str] = Field(max_length=4)
    diverged: list[bool] | None = Field(max_length=100)

    @classmethod
    def of(cls, state: State) -> "Checkpoint":
        return cls(
            epoch=state.epoch,
            batch=state.batch,
            steps=state.steps,
            parameters=pack(state.parameters, "<f8"),
            memory=[pack(part, "<f8") for part in state.memory],
            diverged=None if state.diverged is None else state.diverged.ravel().tolist(),
        )

    def state(self, shape: tuple[int, ...], memories: int, batches: int) -> State:
        """For a run with parameters of this `shape`, and so many `batches` in an epoch."""
        runs = shape[:-1]
        has_other_runs = self.diverged is not None and len(self.diverged) != math.prod(runs)
        if len(self.memory) != memories or self.batch > batches or has_other_runs:
            raise RefusedError("The saved state does not fit this experiment.")
        return State(
            unpack(self.parameters, shape),
            tuple(unpack(part, shape, limit=math.inf) for part in self.memory),
            self.steps,
            self.epoch,
            self.batch,
            None if self.diverged is None else np.reshape(self.diverged, runs),
        )
