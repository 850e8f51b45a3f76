"""A reel is the next few seconds of a run: frames to play, and the state to go on from."""

import threading
from collections.abc import Iterator

import numpy as np
from cachetools import LRUCache, cached
from pydantic import Field

from dashboard.playback.budget import Budget
from dashboard.playback.caching import digest
from dashboard.playback.cost import pass_cost
from dashboard.playback.experiments import open_experiment, own_of, read_whole
from dashboard.playback.messages import Checkpoint, Epoch, Json, LinkRequest, pack
from dashboard.playback.replay import state_in_link
from dashboard.playback.reports import describe, diagnose, score_frames
from dashboard.playback.work_queue import WORK_QUEUE
from dashboard.settings.forms import PLAYGROUND
from engine.analysis.diagnostics import GRID
from engine.experiment import Experiment
from engine.state import State

MAX_NUMBERS = 64_000  # in the frames of one reel
CHECK_EVERY = 30  # frames
CROWDED = 5  # requests in the queue, from which a reel is checked only where it stops
SKETCH = 100  # frames kept on the way to a late epoch, for the curve and the timeline


class ReelRequest(LinkRequest):
    resume: Checkpoint | None = None  # none: start at epoch 0
    first: Epoch | None = None  # an epoch to go to before playing, wanted exactly
    until: Epoch
    stride: int = Field(default=1, ge=1, le=1000)  # epochs from frame to frame
    describe: bool = False


def _segments(request: ReelRequest, start: int) -> Iterator[tuple[int, int]]:
    """The epoch at which each part of the reel ends, and the epochs between its frames."""
    if request.first is not None and request.first > start:
        yield request.first, -(-request.first // SKETCH)
    yield request.until, request.stride


def _train_frames(
    experiment: Experiment, request: ReelRequest, state: State
) -> tuple[list[State], State]:
    """The states to show, and the state in which the budget or the request ran out."""
    network, data, snapshot = experiment.network, experiment.data, experiment.snapshot
    points = data.train.y.size + data.test.y.size
    check_price = 150 + pass_cost(network, GRID * GRID + points)
    frame_price = 10 + pass_cost(network, points) + check_price / CHECK_EVERY
    budget = Budget(experiment)
    wanted = state.epoch == request.first or request.resume is None
    frames = [state] if wanted and not state.batch else []
    for end, stride in _segments(request, state.epoch):
        room = MAX_NUMBERS // network.size - len(frames)
        passed: list[State] = []
        until = min(end, state.epoch + stride * room)
        state = budget.advance(state, until, passed, frame_price / stride)
        if snapshot and state.stopped and state.epoch < snapshot.epoch <= request.until:
            state = experiment.edited(snapshot.state(experiment.hyper))  # it got further there
            passed.append(state)
        frames += [it for it in passed if it.epoch % stride == 0 or it is passed[-1]]
        if state.epoch < end:
            break
    if state.stopped:
        frames = [frame for frame in frames if frame.epoch < state.epoch] + [state]
    return frames, state


def _bytes_held(reel: Json) -> int:
    resume = len(reel["resume"]["parameters"])
    return (
        5000
        + len(reel["parameters"])
        + len(reel["scores"])
        + 8 * resume
        + len(str(reel["scene"]))
        + 1500 * len(reel["checks"])
    )


@cached(LRUCache(8_000_000, _bytes_held), key=digest, lock=threading.Lock())
def reel(request: ReelRequest) -> Json:
    """Cached, so that a class on one link shares the work."""
    experiment = open_experiment(request.link)
    resume = request.resume
    start = experiment.edited(resume.state(experiment)) if resume else experiment.initial_state()
    frames, end = _train_frames(experiment, request, start)
    parameters = np.array([frame.parameters for frame in frames])
    arrival = next((frame for frame in frames if frame.epoch == request.first), None)
    stops = [at for at, frame in enumerate(frames) if frame is arrival or frame is frames[-1]]
    between = range(CHECK_EVERY - 1, len(frames), CHECK_EVERY) if len(WORK_QUEUE) < CROWDED else ()
    checked = sorted({*stops, *between})
    own = own_of(read_whole(PLAYGROUND, request.link)) if request.describe else None
    return {
        "scene": describe(experiment, own) if request.describe else None,
        "epochs": [frame.epoch for frame in frames],
        "parameters": pack(parameters),
        "scores": pack(score_frames(experiment, parameters, stops) if frames else [], "<f8"),
        "checks": [diagnose(experiment, frames[number]) for number in checked],
        "arrival": None if arrival is None else Checkpoint.of(arrival).model_dump(),
        "resume": Checkpoint.of(end).model_dump(),
        "heavy": end.epoch < request.until,
    }


def opening_reel(link: str, epoch: int) -> Json:
    """The reel that comes with the page. A result link's weights are on show from the start."""
    first = reel(ReelRequest(link=link, first=epoch, until=epoch, describe=True))
    state = state_in_link(open_experiment(link), epoch)
    if not state:
        return {"reel": first, "result": None}
    there = Checkpoint.of(state)
    result = reel(ReelRequest(link=link, resume=there, first=there.epoch, until=there.epoch))
    return {"reel": first, "result": result}
