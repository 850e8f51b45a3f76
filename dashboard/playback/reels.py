"""A reel is the next few seconds of a run: frames to play, and the state to go on from."""

import threading
from collections.abc import Iterator
from typing import TypedDict

import numpy as np
from cachetools import LRUCache, cached
from pydantic import Field

from dashboard.playback.budget import Budget
from dashboard.playback.caching import digest
from dashboard.playback.cost import pass_cost
from dashboard.playback.experiments import open_experiment, open_goal
from dashboard.playback.messages import Checkpoint, Epoch, Json, LinkRequest, pack
from dashboard.playback.readouts import Check, Readouts, check, frame_readouts, goal_readouts
from dashboard.playback.reports import VALIDATION_NAMES, RunScores, score_frames
from engine import Array
from engine.analysis.diagnostics import GRID
from engine.experiment import Experiment
from engine.state import State

MAX_NUMBERS = 64_000  # in the frames of one reel
CHECK_EVERY = 90  # frames
SEEK_FRAMES = 100  # frames kept on the way to a late epoch, for the curve and the timeline


class ReelSpan(LinkRequest):
    first: Epoch | None = None  # an epoch to go to before playing, wanted exactly
    until: Epoch
    stride: int = Field(default=1, ge=1, le=1000)  # epochs from frame to frame


class ReelRequest(ReelSpan):
    resume: Checkpoint | None = None  # none: start at epoch 0


class Reel(TypedDict):
    epochs: list[int]  # one for each frame, as are the next three
    parameters: str
    scores: dict[str, str]
    readouts: Readouts
    checks: list[Check]
    arrival: Json | None  # the Checkpoint at the request's `first` epoch, if it got there
    resume: Json  # the Checkpoint to go on from


def segments(request: ReelSpan, start: int) -> Iterator[tuple[int, int]]:
    """The epoch at which each part of the reel ends, and the epochs between its frames."""
    if request.first is not None and request.first > start:
        yield request.first, -(-request.first // SEEK_FRAMES)
    yield request.until, request.stride


def frame_price(experiment: Experiment) -> float:
    """The estimated cost of a frame's scores, and of its share of a check."""
    network, points = experiment.network, experiment.data.size
    check_price = 150 + pass_cost(network, GRID * GRID + points)
    return 10 + pass_cost(network, points) + check_price / CHECK_EVERY


def curve_scores(experiment: Experiment, scores: RunScores) -> dict[str, Array]:
    """The scores that the browser keeps, for its curves and for the saved history."""
    unused = () if experiment.data.validation.y.size else VALIDATION_NAMES
    return {name: row for name, row in scores.named().items() if name not in unused}


def _train_frames(
    experiment: Experiment, request: ReelRequest, state: State
) -> tuple[list[State], State]:
    """The states to show, and the state in which the budget or the request ran out."""
    network, snapshot = experiment.network, experiment.snapshot
    budget, price = Budget(experiment), frame_price(experiment)
    wanted = state.epoch == request.first or request.resume is None
    frames = [state] if wanted and not state.batch else []
    for end, stride in segments(request, state.epoch):
        room = MAX_NUMBERS // network.size - len(frames)
        passed: list[State] = []
        until = min(end, state.epoch + stride * room)
        state = budget.advance(state, until, passed, price / stride)
        if snapshot and state.stopped and state.epoch < snapshot.epoch <= request.until:
            state = experiment.edited(snapshot.state(experiment.hyper))  # it got further there
            passed.append(state)
        frames += [it for it in passed if it.epoch % stride == 0 or it is passed[-1]]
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


def bytes_held(reel: Reel) -> int:
    frames = len(reel["parameters"]) + 300 * len(reel["readouts"]) * len(reel["epochs"])
    states = reel["resume"].get("panes", [reel["resume"]])
    checkpoints = 8 * sum(len(state["parameters"]) for state in states)
    return 5000 + frames + checkpoints + 3000 * len(reel["checks"]) * len(states)


@cached(LRUCache(8_000_000, bytes_held), key=digest, lock=threading.Lock())
def reel(request: ReelRequest) -> Reel:
    """Cached, so that a class on one link shares the work."""
    experiment, resume = open_experiment(request.link), request.resume
    start = experiment.edited(resume.state(experiment)) if resume else experiment.initial_state()
    frames, end = _train_frames(experiment, request, start)
    parameters = np.array([frame.parameters for frame in frames])
    arrival = next((frame for frame in frames if frame.epoch == request.first), None)
    epochs = [frame.epoch for frame in frames]
    stops, checked = checked_frames(epochs, request.first)
    named, readouts = {}, {}
    if frames:
        network, scores = experiment.network, score_frames(experiment, parameters, stops)
        named = {name: pack(row, "<f8") for name, row in curve_scores(experiment, scores).items()}
        readouts = frame_readouts(experiment, scores)
        readouts |= goal_readouts(open_goal(request.link), network, frames, scores)
    return {
        "epochs": epochs,
        "parameters": pack(parameters),
        "scores": named,
        "readouts": readouts,
        "checks": [check(experiment, frames[number]) for number in checked],
        "arrival": None if arrival is None else Checkpoint.of(arrival).model_dump(),
        "resume": Checkpoint.of(end).model_dump(),
    }
