"""What reels, the budget and the player ask of a model. dense/model.py and classifier.py are two.

For another kind, write a subclass, and give it as `model` in its page's record. The page's form
needs the settings in PLAYING. tests/playback/test_another_model.py has a small example.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, NotRequired, TypedDict

from dashboard.playback.checkpoints import Checkpoint
from dashboard.settings.setting import Values
from engine import Array
from engine.state import State

Readouts = dict[str, Sequence[object]]  # by name, a text for every frame


class FrameCheck(TypedDict):
    """What costs too much to work out for every frame."""

    epoch: int
    status: str  # "ok", or a code for what has gone wrong
    readouts: dict[str, str]
    marks: NotRequired[dict[str, str]]  # a sign for each unit that needs one
    overfitted: NotRequired[str]  # the loss whose lowest point is where overfitting began


class FrameScores(NamedTuple):
    curves: dict[str, Array]  # by name, such as train_loss, a number for every frame
    readouts: Readouts


class Model(ABC):
    """One run: its data, its network and its training. Costs are estimated microseconds."""

    size: int  # how many parameters it has
    frame_cost: float  # of scoring one frame

    @abstractmethod
    def setup(self, values: Values) -> Mapping[str, Any]:
        """What the browser needs for the whole run: at least `frame_rate` and `readouts`."""

    @abstractmethod
    def start(self) -> State: ...

    @abstractmethod
    def restore(self, checkpoint: Checkpoint) -> State:
        """Refuses one that does not fit."""

    @abstractmethod
    def take_turn(
        self, state: State, until: int, most: float, history: list[State] | None, epoch_cost: float
    ) -> tuple[State, float]:
        """Train toward epoch `until`, by at least a step and for about `most` at most.

        Returns the new state and what it cost, with `epoch_cost` added for each epoch. The state
        after each epoch is added to `history`.
        """

    @abstractmethod
    def seconds_to(self, epoch: int) -> float:
        """The estimated time to train this far from the start."""

    @abstractmethod
    def score(self, frames: Sequence[State], exact: list[int]) -> FrameScores:
        """The run may rest on the frames at the places `exact`. Others may be scored roughly."""

    def check(self, state: State) -> FrameCheck:
        return {"epoch": state.epoch, "status": "ok", "readouts": {}}

    def after_divergence(self, state: State, until: int) -> State | None:
        """A later state that the link carries, from a machine on which the run got further."""
        return None
