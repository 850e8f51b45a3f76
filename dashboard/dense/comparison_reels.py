"""A comparison's reels. Each frame has every pane at the same epoch, so one player plays them all.

A pane that diverges stays at its last good weights, and the others go on.
"""

import threading
from collections.abc import Iterator
from typing import Annotated, NamedTuple, Self

import numpy as np
from cachetools import LRUCache, cached
from pydantic import Field

from dashboard.caching import digest
from dashboard.dense.comparison_setup import prefixes
from dashboard.dense.experiments import experiment_link, open_experiment, read_whole, state_of
from dashboard.dense.model import DenseModel, curve_scores
from dashboard.dense.readouts import check, frame_readouts
from dashboard.dense.reports import score_frames
from dashboard.errors import RefusedError
from dashboard.messages import Message, pack
from dashboard.playback.budget import SLICE, Budget
from dashboard.playback.checkpoints import Checkpoint
from dashboard.playback.model import FrameCheck, Readouts
from dashboard.playback.reels import (
    Reel,
    ReelSpan,
    checked_frames,
    segments,
    shown_frames,
)
from dashboard.settings import comparison as c
from dashboard.settings import links
from dashboard.settings import training as s
from dashboard.settings.forms import COMPARE
from dashboard.settings.setting import Values
from dashboard.settings.training import Epoch
from engine.experiment import Experiment
from engine.state import State


class PanesCheckpoint(Message):
    """The same for a comparison. The first three fields are about its panes together."""

    epoch: Epoch
    batch: int = Field(ge=0, le=1)  # 1 if they are partway to the next epoch
    steps: int = Field(ge=0, lt=2**31)  # it grows whenever they move on
    panes: list[Checkpoint] = Field(min_length=1, max_length=3)


class PanesRequest(ReelSpan):
    link: Annotated[str, Field(max_length=links.MAX_CHARACTERS, pattern=f"^{COMPARE.path}")]
    resume: PanesCheckpoint | None = None  # none: start at epoch 0


class PanesFrame(NamedTuple):
    epoch: int
    states: list[State]
    is_whole: bool = True  # if not, the budget ran out with some panes already past `epoch`

    @classmethod
    def after(cls, last: int, states: list[State]) -> Self:
        """Where the panes stand, when not all could be brought from epoch `last` to the next."""
        reach = max(last, *(state.epoch + bool(state.batch) for state in states))
        is_whole = all(
            state.stopped or (state.epoch, state.batch) == (reach, 0) for state in states
        )
        return cls(reach - (not is_whole), states, is_whole)

    def checkpoint(self) -> PanesCheckpoint:
        return PanesCheckpoint(
            epoch=self.epoch,
            batch=int(not self.is_whole),
            steps=self.epoch + sum(state.steps for state in self.states),
            panes=list(map(Checkpoint.of, self.states)),
        )


def comparison_link(values: Values) -> str:
    """What a request calls this comparison. It leaves out all that does not change a reel."""
    keys = {setting.key for setting in (*s.RUN, c.PANES, c.B, c.C)}
    return links.write_only(values, keys, COMPARE)


@cached(LRUCache(2_000_000, lambda found: 500 + sum(map(len, found))), digest, threading.Lock())
def _pane_links(link: str) -> list[str]:
    return [experiment_link(pane) for pane in c.panes_of(read_whole(COMPARE, link))]


def _start(runs: list[Experiment], resume: PanesCheckpoint | None) -> PanesFrame:
    if not resume:
        return PanesFrame(0, [run.initial_state() for run in runs])
    if len(resume.panes) != len(runs):
        raise RefusedError("The saved state does not fit this comparison.")
    states = [
        run.edited(state_of(checkpoint, run))
        for run, checkpoint in zip(runs, resume.panes, strict=True)
    ]
    return PanesFrame(resume.epoch, states, not resume.batch)


def _frame_epochs(request: PanesRequest, epoch: int) -> Iterator[int]:
    for end, stride in segments(request, epoch):
        if end > epoch:
            yield from range(epoch - epoch % stride + stride, end, stride)
            yield (epoch := end)


def _train(
    runs: list[Experiment], request: PanesRequest, now: PanesFrame
) -> tuple[list[PanesFrame], PanesFrame]:
    """The frames to show, and where the budget or the request ran out. The panes share a budget."""
    models = [DenseModel(run) for run in runs]
    budgets = [Budget(model) for model in models]
    left, room = request.budget(models, not request.resume, SLICE), request.room(models)
    price = sum(model.frame_cost for model in models)
    is_wanted = now.is_whole and (now.epoch == request.first or not request.resume)
    frames = [now] if is_wanted else []
    for epoch in _frame_epochs(request, now.epoch):
        if left <= 0 or len(frames) >= room:
            break
        states = []
        for budget, state in zip(budgets, now.states, strict=True):
            budget.left = left
            states.append(budget.advance(state, epoch))
            left = budget.left
        if any(state.epoch < epoch and not state.stopped for state in states):
            return frames, PanesFrame.after(now.epoch, states)
        frames.append(now := PanesFrame(epoch, states))
        left -= price
    return frames, now


def _check(runs: list[Experiment], frame: PanesFrame) -> FrameCheck:
    panes = zip(prefixes(len(runs)), map(check, runs, frame.states), strict=True)
    texts = {
        prefix + name: text
        for prefix, checked in panes
        for name, text in checked["readouts"].items()
    }
    return {"epoch": frame.epoch, "status": "ok", "readouts": texts}


def comparison_reel(request: PanesRequest) -> Reel:
    runs = [open_experiment(link) for link in _pane_links(request.link)]
    frames, end = _train(runs, request, _start(runs, request.resume))
    epochs = [frame.epoch for frame in frames]
    stops, checked = checked_frames(epochs, request.first)
    arrival = next((frame for frame in frames if frame.epoch == request.first), None)
    named: dict[str, str] = {}
    readouts: Readouts = {}
    for at, prefix in enumerate(prefixes(len(runs)) if frames else ()):
        run, states = runs[at], [frame.states[at] for frame in frames]
        scores = score_frames(run, np.array([state.parameters for state in states]), stops)
        ended = [state.stopped for state in states]  # its curves end where it diverged
        for name, row in curve_scores(run, scores).items():
            named[prefix + name] = pack(np.where(ended, np.nan, row), "<f8")
        texts = frame_readouts(run, scores)
        readouts |= {prefix + name: row for name, row in texts.items() if name != "confusion"}
    shown = shown_frames(request, len(frames), sum(state.parameters.size for state in end.states))
    return {
        "epochs": epochs,
        "shown": shown,
        "parameters": pack(
            [np.concatenate([state.parameters for state in frames[at].states]) for at in shown]
        ),
        "scores": named,
        "readouts": readouts,
        "checks": [_check(runs, frames[number]) for number in checked],
        "arrival": arrival and arrival.checkpoint().model_dump(),
        "resume": end.checkpoint().model_dump(),
    }
