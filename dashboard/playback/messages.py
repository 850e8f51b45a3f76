"""How arrays and training states travel to the browser and back."""

import base64
import binascii
import math
from typing import Annotated, Any, Self

import numpy as np
from numpy.typing import ArrayLike
from pydantic import BaseModel, ConfigDict, Field

from dashboard.playback.cost import steps_per_epoch
from dashboard.settings.links import MAX_CHARACTERS
from dashboard.settings.training import MAX_EPOCHS, MAX_POINTS
from engine import Array
from engine.experiment import Experiment
from engine.optimizers import OPTIMIZERS
from engine.resuming import DIVERGENCE_LIMIT
from engine.state import State

Json = dict[str, Any]
Link = Annotated[str, Field(max_length=MAX_CHARACTERS)]
Epoch = Annotated[int, Field(ge=0, le=MAX_EPOCHS)]
Count = Annotated[int, Field(ge=0, lt=2**31)]


class RefusedError(ValueError):
    """A request that cannot be met. Its message is shown to the person who made it."""


class BusyError(Exception):
    """The server is doing as much of this as it will. The browser asks again later."""


class Message(BaseModel):
    """A record that goes between server and browser. What the browser sends is not trusted."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    def to_plotly_json(self) -> Json:
        """Dash calls this to send it."""
        return self.model_dump()

    def with_changes(self, **changes: object) -> Self:
        return self.model_copy(update=changes)


class SetScores(Message):
    """A network's scores on each set of points. A set with no points has none."""

    train_loss: float | None = None
    test_loss: float | None = None
    train_accuracy: float | None = None
    test_accuracy: float | None = None
    validation_loss: float | None = None
    validation_accuracy: float | None = None


class LinkRequest(Message):
    link: Link


def pack(numbers: ArrayLike, dtype: str = "<f4") -> str:
    """float32 is enough for a picture; pass "<f8" for numbers that must be exact."""
    with np.errstate(over="ignore"):
        return base64.urlsafe_b64encode(np.asarray(numbers, dtype).tobytes()).decode()


def unpack(text: str, shape: tuple[int, ...], limit: float = DIVERGENCE_LIMIT) -> Array:
    try:
        numbers = np.frombuffer(base64.urlsafe_b64decode(text), "<f8").reshape(shape)
    except (binascii.Error, ValueError):
        raise RefusedError("The weights do not fit this network.") from None
    if not np.all(np.abs(numbers) <= limit):
        raise RefusedError("The weights are out of range.")
    return numbers.copy()


def finite(number: float | Array) -> float | None:
    """JSON has no NaN."""
    return float(number) if math.isfinite(number) else None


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

    def state(self, experiment: Experiment) -> State:
        runs, hyper = np.shape(experiment.seeds), experiment.hyper_at(self.epoch)
        if (
            len(self.memory) != OPTIMIZERS[hyper.optimizer].memories
            or self.batch > steps_per_epoch(hyper, experiment.examples.y.shape[-1])
            or (self.diverged is not None and len(self.diverged) != math.prod(runs))
        ):
            raise RefusedError("The saved state does not fit this experiment.")
        shape = (*runs, experiment.network.size)
        return State(
            unpack(self.parameters, shape),
            tuple(unpack(part, shape, limit=math.inf) for part in self.memory),
            self.steps,
            self.epoch,
            self.batch,
            None if self.diverged is None else np.reshape(self.diverged, runs),
        )


class PanesCheckpoint(Message):
    """The same for a comparison. The first three fields are about its panes together."""

    epoch: Epoch
    batch: int = Field(ge=0, le=1)  # 1 if they are partway to the next epoch
    steps: int = Field(ge=0, lt=2**31)  # it grows whenever they move on
    panes: list[Checkpoint] = Field(min_length=1, max_length=3)
