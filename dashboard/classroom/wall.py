"""The wall: the boundary that each student has on show, kept up as they train."""

import threading
from contextlib import suppress
from typing import NamedTuple

from cachetools import LRUCache, cached
from sqlalchemy import select
from sqlalchemy.orm import Session

from dashboard.caching import digest
from dashboard.catalog import page_of
from dashboard.classroom.activities import form_and_lesson
from dashboard.classroom.networks import kept_values
from dashboard.classroom.schema import Activity, Progress, Student
from dashboard.dense.experiments import data_of, runnable
from dashboard.dense.setup import PaintedNetwork, describe_model
from dashboard.dense.walls import Boundary, small_model
from dashboard.errors import RefusedError
from dashboard.messages import Json, finite, pack
from dashboard.playback.checkpoints import unpack
from dashboard.settings import links
from dashboard.settings.checks import network_of
from dashboard.settings.history import NO_RESULT
from dashboard.settings.setting import Values
from dashboard.settings.training import RUN
from dashboard.trials.text import score_words
from engine.analysis.scores import evaluate
from engine.data.datasets import Points
from engine.network import Network


class OnShow(NamedTuple):
    student_id: int
    name: str
    network: Json


class _Setup(NamedTuple):
    model: PaintedNetwork
    network: Network
    points: Points  # those that it is scored on


def load_networks(
    session: Session, activity: Activity, student_id: int | None = None
) -> list[OnShow]:
    query = (
        select(Student.id, Student.name, Progress.network)
        .join(Progress)
        .where(Progress.activity_id == activity.id, Progress.network.is_not(None))
    )
    found = session.execute(query if student_id is None else query.where(Student.id == student_id))
    return [OnShow(id, name, network or {}) for id, name, network in found]


def _setup_size(setup: _Setup) -> int:
    return 8000 + setup.points.x.nbytes + setup.points.y.nbytes


@cached(
    LRUCache(8_000_000, _setup_size),
    key=lambda activity, kept: digest((activity.link, kept["link"])),
    lock=threading.Lock(),
)
def _setup(activity: Activity, kept: Json) -> _Setup:
    values = kept_values(activity, kept)
    data = data_of(values)
    return _Setup(small_model(values), network_of(values), data.sets[data.fairest])


def _trained(activity: Activity, kept: Json) -> Boundary:
    model, network, points = _setup(activity, kept)
    parameters = unpack(kept["parameters"], (network.size,))
    name = "loss" if network.regression else "accuracy"
    score = score_words(finite(getattr(evaluate(network, parameters, points), name)), name)
    words = f"loss {score}" if network.regression else score
    return Boundary({**model, "parameters": pack(parameters)}, f"{words} · epoch {kept['epoch']:,}")


def _set_by_hand(activity: Activity, kept: Json) -> Boundary | None:
    form, _ = form_and_lesson(activity)
    if not (picture := page_of(form).picture):
        return None
    model = picture(runnable(links.read_pairs(form, kept["settings"].items())))
    return Boundary(describe_model(model), f"{model.correct} right")


@cached(
    LRUCache(1200), key=lambda activity, kept: digest((activity.link, kept)), lock=threading.Lock()
)
def boundary_of(activity: Activity, kept: Json) -> Boundary | None:
    """None if what the browser sent makes no picture."""
    with suppress(RefusedError):
        if "link" in kept:
            return _trained(activity, kept)
        if activity.kind == "lesson":
            return _set_by_hand(activity, kept)
    return None


def to_play_on(activity: Activity, kept: Json) -> Values | None:
    """The run at its epoch, with none of the student's or the teacher's words."""
    if "link" not in kept or not boundary_of(activity, kept):
        return None
    values = links.without_secret(kept_values(activity, kept))
    texts = {setting.key: values.texts[setting.key] for setting in RUN} | NO_RESULT
    return links.read_pairs(values.form, (texts | {"epoch": str(kept["epoch"])}).items())
