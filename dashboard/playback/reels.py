"""A reel is the next few seconds of a run: frames to play, and the state to go on from."""

import math
from collections.abc import Iterator, Sequence
from typing import TypedDict

import numpy as np
from pydantic import Field

from dashboard.messages import Json, Message, pack
from dashboard.playback.budget import BUDGET, SEEK, Budget
from dashboard.playback.checkpoints import Checkpoint
from dashboard.playback.model import FrameCheck, FrameScores, Model, Readouts
from dashboard.settings.links import Link
from dashboard.settings.training import Epoch
from engine.state import State

MAX_NUMBERS = 64_000  # in the frames of one reel, or twice as many on the way to an epoch
PASSED_NUMBERS = 16_000  # that are sent of the frames on the way, which only the timeline shows
CHECK_EVERY = 90  # frames
SEEK_FRAMES = 100  # frames kept on the way to a late epoch, for the curve and the timeline


class LinkRequest(Message):
    link: Link


class ReelSpan(LinkRequest):
    first: Epoch | None = None  # an epoch to go to before playing, wanted exactly
    until: Epoch
    stride: int = Field(default=1, ge=1, le=1000)  # epochs from frame to frame

    @property
    def is_seek(self) -> bool:
        """Whether it goes to an epoch and stops there."""
        return self.first == self.until

    def room(self, models: Sequence[Model]) -> int:
        """The most frames that its reel may have."""
        return (1 + self.is_seek) * MAX_NUMBERS // sum(model.size for model in models)

    def budget(self, models: Sequence[Model], is_first: bool, usual: float) -> float:
        """A slider waits for a run's first reel. So that one is short, unless it can arrive."""
        is_far = 1e6 * sum(model.seconds_to(self.until) for model in models) > SEEK
        return SEEK if self.is_seek and not (is_first and is_far) else usual


class ReelRequest(ReelSpan):
    resume: Checkpoint | None = None  # none: start at epoch 0


class Reel(TypedDict):
    epochs: list[int]  # one for each frame, as are the next two
    scores: dict[str, str]
    readouts: Readouts
    shown: list[int]  # the numbers of the frames that can be shown. The rest are for the curves.
    parameters: str  # of each of those
    checks: list[FrameCheck]
    arrival: Json | None  # the Checkpoint at the request's `first` epoch, if it got there
    resume: Json  # the Checkpoint to go on from


def segments(request: ReelSpan, start: int) -> Iterator[tuple[int, int]]:
    """The epoch at which each part of the reel ends, and the epochs between its frames."""
    if request.first is not None and request.first > start:
        yield request.first, -(-request.first // SEEK_FRAMES)
    yield request.until, request.stride


def _train_frames(
    model: Model, request: ReelRequest, state: State, is_uncut: bool
) -> tuple[list[State], State]:
    """The states to show, and the state in which the budget or the request ran out."""
    amount = math.inf if is_uncut else request.budget([model], not request.resume, BUDGET)
    budget = Budget(model, amount)
    wanted = state.epoch == request.first or request.resume is None
    frames = [state] if wanted and not state.batch else []
    for end, stride in segments(request, state.epoch):
        room = request.room([model]) - len(frames)
        passed: list[State] = []
        until = min(end, state.epoch + stride * room)
        state = budget.advance(state, until, passed, model.frame_cost / stride)
        if state.stopped and (later := model.after_divergence(state, request.until)):
            state = later
            passed.append(state)
        frames += [frame for frame in passed if frame.epoch % stride == 0 or frame is passed[-1]]
        if state.epoch < end:
            break
    if state.stopped:
        frames = [frame for frame in frames if frame.epoch < state.epoch] + [state]
    return frames, state


def checked_frames(epochs: list[int], first: int | None) -> tuple[list[int], list[int]]:
    """The numbers of the frames that a run may rest on, and of all those that get a check."""
    stops = [at for at, epoch in enumerate(epochs) if epoch in {first, epochs[-1]}]
    between = range(CHECK_EVERY - 1, len(epochs) - CHECK_EVERY // 2, CHECK_EVERY)
    return stops, sorted({*stops, *between})


def shown_frames(request: ReelSpan, count: int, size: int) -> list[int]:
    """On the way to an epoch only some are, evenly spread from the first to the last."""
    most = max(2, PASSED_NUMBERS // size) if request.is_seek else count
    return [round(at) for at in np.linspace(0, count - 1, min(count, most))]


def bytes_held(reel: Reel) -> int:
    frames = len(reel["parameters"]) + 300 * len(reel["readouts"]) * len(reel["epochs"])
    frames += sum(len(str(picture)) for picture in reel["readouts"].get("picture", ()))
    states = reel["resume"].get("panes", [reel["resume"]])
    checkpoints = 8 * sum(len(state["parameters"]) for state in states)
    return 5000 + frames + checkpoints + 3000 * len(reel["checks"]) * len(states)


def make_reel(model: Model, request: ReelRequest, is_uncut: bool = False) -> Reel:
    """One that `is_uncut` has no budget. A user must not be able to choose its work."""
    start = model.restore(request.resume) if request.resume else model.start()
    frames, end = _train_frames(model, request, start, is_uncut)
    arrival = next((frame for frame in frames if frame.epoch == request.first), None)
    epochs = [frame.epoch for frame in frames]
    stops, checked = checked_frames(epochs, request.first)
    curves, readouts = model.score(frames, stops) if frames else FrameScores({}, {})
    # A frame's own picture is sent in any case, and is slow to make again.
    every = list(range(len(frames)))
    shown = every if "picture" in readouts else shown_frames(request, len(frames), model.size)
    return {
        "epochs": epochs,
        "shown": shown,
        "parameters": pack([frames[number].parameters for number in shown]),
        "scores": {name: pack(row, "<f8") for name, row in curves.items()},
        "readouts": readouts,
        "checks": [model.check(frames[number]) for number in checked],
        "arrival": None if arrival is None else Checkpoint.of(arrival).model_dump(),
        "resume": Checkpoint.of(end).model_dump(),
    }
