"""From a page's settings, or a request's link, to the model that it trains. No Dash."""

import threading
from collections.abc import Hashable
from functools import cache

from cachetools import LRUCache, cached

from dashboard.caching import digest
from dashboard.catalog import forms, is_dense, page_of
from dashboard.dense.comparison_reels import PanesRequest, comparison_link, comparison_reel
from dashboard.dense.experiments import experiment_link, open_experiment, open_goal, read_whole
from dashboard.dense.inspection import WeightsOnShow
from dashboard.dense.model import DenseModel
from dashboard.playback.budget import trained
from dashboard.playback.checkpoints import unpack
from dashboard.playback.model import Model
from dashboard.playback.reels import Reel, ReelRequest, bytes_held, make_reel
from dashboard.server.work_queue import TURN, WORK_QUEUE
from dashboard.settings import links
from dashboard.settings.comparison import is_comparison
from dashboard.settings.forms import PLAYGROUND
from dashboard.settings.presets import open_link
from dashboard.settings.setting import Form, Values
from dashboard.settings.training import EPOCH
from engine import Array

_being_made: set[Hashable] = set()


def run_link(values: Values) -> str:
    """What a request calls this run. It leaves out all that does not change a reel."""
    if not is_dense(values.form):
        own_page = forms()[f"/{page_of(values.form).name}"]
        return links.write_only(values, values.form.deciding_keys, own_page)
    return comparison_link(values) if is_comparison(values) else experiment_link(values)


def weights_link(values: Values) -> str:
    """What the weights on show call their run. A comparison's are those of one pane."""
    return experiment_link(values) if is_dense(values.form) else run_link(values)


def open_model(link: str) -> Model:
    form = forms().get(links.path_of(link), PLAYGROUND)
    if model_of := page_of(form).model:
        return model_of(read_whole(form, link))
    return DenseModel(open_experiment(link), open_goal(link))


def first_request(values: Values, epoch: int) -> ReelRequest | PanesRequest:
    request = PanesRequest if is_comparison(values) else ReelRequest
    return request(link=run_link(values), first=epoch, until=epoch)


@cache
def step_requests(form: Form) -> list[ReelRequest | PanesRequest]:
    """For the first reel of each of a lesson's steps."""
    steps = form.lesson.steps if form.lesson else []
    starts = [open_link(form, f"?step={step.id}") for step in steps]
    return [first_request(values, int(values[EPOCH])) for values in starts]


def _opens_a_step(request: ReelRequest) -> bool:
    """Whether it is one of the fourth week's few slow runs that every student shares."""
    form = forms().get(links.path_of(request.link))
    return bool(form and request.is_seek and page_of(form).model and request in step_requests(form))


@cached(LRUCache(8_000_000, bytes_held), key=lambda key, _: key, lock=threading.Lock())
def _reel(key: Hashable, request: ReelRequest | PanesRequest) -> Reel:
    _being_made.add(key)
    try:
        if isinstance(request, PanesRequest):
            return comparison_reel(request)
        return make_reel(open_model(request.link), request, is_uncut=_opens_a_step(request))
    finally:
        _being_made.discard(key)


def reel(request: ReelRequest | PanesRequest) -> Reel:
    """A class on one link shares the work, even if they all ask for it at the same moment."""
    key = digest(request)
    while key in _being_made and WORK_QUEUE.is_mine():
        WORK_QUEUE.step_aside(TURN)
    return _reel(key, request)


def parameters_on_show(values: Values, weights: WeightsOnShow | None) -> Array | None:
    """None while the player has yet to catch up with these settings."""
    if not weights or weights.link != weights_link(values):
        return None
    return unpack(weights.parameters, (open_model(weights.link).size,))


@cached(LRUCache(32), key=lambda *request: digest(request), lock=threading.Lock())
def _trained(link: str, epoch: int) -> Array:
    return trained(open_model(link), epoch).parameters


def trained_parameters(values: Values) -> Array:
    """What the player would show at these settings' epoch."""
    return _trained(weights_link(values), int(values[EPOCH]))
