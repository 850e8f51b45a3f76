"""From a page's settings, or a request's link, to the model that it trains. No Dash."""

import threading

from cachetools import LRUCache, cached

from dashboard.caching import digest
from dashboard.catalog import forms, page_of
from dashboard.dense.comparison_reels import comparison_link
from dashboard.dense.experiments import experiment_link, open_experiment, open_goal, read_whole
from dashboard.dense.model import DenseModel
from dashboard.playback.model import Model
from dashboard.playback.reels import Reel, ReelRequest, bytes_held, make_reel
from dashboard.settings import links
from dashboard.settings.comparison import is_comparison
from dashboard.settings.forms import PLAYGROUND
from dashboard.settings.setting import Form, Values


def is_dense(form: Form) -> bool:
    return page_of(form).model is None


def run_link(values: Values) -> str:
    """What a request calls this run. It leaves out all that does not change a reel."""
    if not is_dense(values.form):
        own_page = forms()[f"/{page_of(values.form).name}"]
        return links.write_only(values, values.form.deciding_keys, own_page)
    return comparison_link(values) if is_comparison(values) else experiment_link(values)


def open_model(link: str) -> Model:
    form = forms().get(links.path_of(link), PLAYGROUND)
    if model_of := page_of(form).model:
        return model_of(read_whole(form, link))
    return DenseModel(open_experiment(link), open_goal(link))


@cached(LRUCache(8_000_000, bytes_held), key=digest, lock=threading.Lock())
def reel(request: ReelRequest) -> Reel:
    """Cached, so that a class on one link shares the work."""
    return make_reel(open_model(request.link), request)
