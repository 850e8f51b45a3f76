"""What a player is told when its run begins, or is changed."""

from collections.abc import Mapping
from typing import Any, TypedDict

import numpy as np

from dashboard.catalog import is_dense
from dashboard.dense.comparison_setup import describe_comparison
from dashboard.dense.experiments import experiment_link, open_experiment, state_in_link
from dashboard.dense.inspection import WeightsOnShow
from dashboard.dense.model import DenseModel
from dashboard.dense.planes import axes_of
from dashboard.dense.setup import SET_NAMES, SetupSlice, describe_slice
from dashboard.playback.checkpoints import Checkpoint
from dashboard.playback.reels import Reel, ReelRequest
from dashboard.settings import training as s
from dashboard.settings.changes import place_named
from dashboard.settings.comparison import is_comparison, panes_of
from dashboard.settings.setting import Values
from dashboard.trainer.models import first_request, open_model, reel, run_link, weights_link
from dashboard.trainer.run_changes import AnyCheckpoint, RunChange

WATCH = 5  # seconds in which a lesson's experiment should play


class PlayTo(TypedDict):
    epoch: int
    speed: int


class RunUpdate(TypedDict):
    link: str
    start: int  # these three are FormState's
    revision: int
    action: int
    setup: Mapping[str, Any] | None  # of another run altogether. Points that stay are None.
    keep_until: int | None  # otherwise, the epoch after which it differs, if any
    seek: int | None  # the epoch to show; by default, the one on show
    play_to: PlayTo | None
    pause: bool
    offers_undo: bool  # whether it throws work away, so that the player keeps what it has
    undoes: bool  # whether it brings that work back
    is_new_step: bool  # of a lesson, so that the run before is nothing to compare with
    live_epochs: list[int]  # where a live setting changes
    reel: Reel | None  # the first on the way, which saves a round trip
    preview: Reel | None  # a result link's own frame


def _play_to(values: Values, epoch: int) -> PlayTo:
    if not is_dense(values.form):
        return {"epoch": epoch, "speed": int(values[s.SPEED])}
    speeds = [int(speed) for speed in s.SPEED.stops]
    enough = (speed for speed in speeds if WATCH * speed >= max(epoch, 50))
    return {"epoch": epoch, "speed": next(enough, speeds[-1])}


def _reel_to(link: str, epoch: int, resume: Checkpoint) -> Reel:
    return reel(ReelRequest(link=link, resume=resume, first=epoch, until=epoch))


def _live_epochs(values: Values) -> list[int]:
    if not is_dense(values.form):
        return []
    runs = panes_of(values) if is_comparison(values) else [values]
    return [
        change.epoch for run in runs for change in run[s.CHANGES] if not place_named(change.name)
    ]


def _unchanged(values: Values) -> RunUpdate:
    """An update that asks nothing of the player."""
    return {
        "link": run_link(values),
        "start": 0,
        "revision": 0,
        "action": 0,
        "setup": None,
        "keep_until": None,
        "seek": None,
        "play_to": None,
        "pause": False,
        "offers_undo": False,
        "undoes": False,
        "is_new_step": False,
        "live_epochs": _live_epochs(values),
        "reel": None,
        "preview": None,
    }


def new_run(values: Values, play_to: int | None = None) -> RunUpdate:
    """A run that opens at its link's epoch, or else plays from the start to `play_to`."""
    update = _unchanged(values)
    link, epoch = update["link"], int(values[s.EPOCH]) if play_to is None else 0
    update["seek"] = epoch
    if play_to is not None:
        update["play_to"] = _play_to(values, play_to)
    update["reel"] = reel(first_request(values, epoch))
    if is_comparison(values):
        update["setup"] = describe_comparison(values)
        return update
    model = open_model(link)
    update["setup"] = model.setup(values)
    if isinstance(model, DenseModel) and (result := state_in_link(model.experiment, epoch)):
        update["preview"] = _reel_to(link, result.epoch, Checkpoint.of(result))
    return update


def _keeps_points(change: RunChange) -> bool:
    """Whether the player has the new run's points already. They can be most of a setup."""
    if is_comparison(change.values) or not is_dense(change.values.form):
        return False
    old, new = (open_experiment(experiment_link(each)) for each in (change.before, change.values))
    return old.network.regression == new.network.regression and all(
        np.array_equal(before, after)
        for name, points in new.data.sets.items()
        for before, after in zip(old.data.sets[name], points, strict=True)
    )


def run_update(change: RunChange, last: AnyCheckpoint | None = None) -> RunUpdate | None:
    """None if the run is as it was. `last` is the player's checkpoint."""
    if not change.alters_run:
        return None
    values = change.values
    if change.restart:
        update = new_run(values, change.play_to)
        if update["setup"] and _keeps_points(change):
            update["setup"] = {**update["setup"], **dict.fromkeys(SET_NAMES)}
    else:
        update = _unchanged(values)
        update["keep_until"], update["seek"] = change.keep_until, change.seek
        if checkpoint := change.resume_from(last):
            update["reel"] = _reel_to(update["link"], int(values[s.EPOCH]), checkpoint)
    state = change.state()
    update["start"], update["revision"], update["action"] = state.start, state.revision, state.done
    update["pause"] = change.pause
    update["offers_undo"], update["undoes"] = bool(change.lost), change.is_undone
    update["is_new_step"] = values.texts.get("step") != change.before.texts.get("step")
    return update


def weights_after(change: RunChange, on_show: WeightsOnShow | None) -> WeightsOnShow | None:
    """What the player will show after this change, if the first reel gets it there."""
    values = change.values
    link = weights_link(panes_of(values)[-1] if is_comparison(values) else values)
    if not change.restart:
        may_be_edited = change.done != change.old.done
        if not on_show or change.seek is not None or may_be_edited:
            return None
        is_kept = (on_show.link, on_show.epoch) == (weights_link(change.before), change.keep_until)
        return on_show.with_changes(link=link) if is_kept else None
    epoch = int(values[s.EPOCH]) if change.play_to is None else 0
    arrival = reel(first_request(values, epoch))["arrival"]
    last = arrival and arrival.get("panes", [arrival])[-1]
    if not last or any(last["diverged"] or ()):
        return None
    return WeightsOnShow(link=link, epoch=epoch, parameters=last["parameters"])


def new_slice(change: RunChange) -> SetupSlice | None:
    """Other axes through the same run, if they have been chosen."""
    if change.restart or is_comparison(change.values) or not is_dense(change.values.form):
        return None
    if axes_of(change.values) == axes_of(change.before):
        return None
    return describe_slice(change.values, open_experiment(experiment_link(change.values)))
