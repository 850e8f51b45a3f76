"""A link, run to its epoch without a browser."""

from dashboard.playback.data_summary import data_summary, data_warnings
from dashboard.playback.experiments import data_of, experiment_of, runnable
from dashboard.playback.messages import Json, RefusedError
from dashboard.playback.reports import summary
from dashboard.settings import links
from dashboard.settings.checks import epoch_within_stop
from dashboard.settings.comparison import is_comparison, panes_of
from dashboard.settings.forms import FORMS, PLAYGROUND
from dashboard.settings.kinds import shorten
from dashboard.settings.setting import Form, Values
from dashboard.settings.tensorflow import fragment_of
from dashboard.settings.training import EPOCH
from engine.experiment import Experiment
from engine.state import State


def form_of(link: str) -> Form | None:
    """The page that a link trains on, if any. A bare query is a playground link."""
    if link.strip().startswith(("?", "/?", "#")) or fragment_of(link) is not None:
        return PLAYGROUND
    form = FORMS.get(links.path_of(link))
    return form if form and any(it.key == EPOCH.key for it in form.settings) else None


def values_of(link: str) -> Values:
    """A link's values, read as its own page reads them."""
    form = form_of(link)
    if form is None:
        raise RefusedError(f"“{shorten(link, 60)}” is not a link to a page that trains a network.")
    return links.read(form, link)


def state_in_link(experiment: Experiment, epoch: int) -> State | None:
    """The state at this epoch, if the link carries it."""
    snapshot = experiment.snapshot
    if not snapshot or epoch != snapshot.epoch + snapshot.diverged:
        return None
    return experiment.edited(snapshot.state(experiment.hyper))


def data_readouts(values: Values) -> Json:
    return data_summary(values, data_of(values))


def run_to(values: Values, epoch: int | None = None) -> Json:
    values = runnable(values)
    if epoch is not None:
        values = epoch_within_stop(values.with_changes(epoch=str(epoch)))
    if is_comparison(values):
        panes = [run_to(pane) for pane in panes_of(values)]
        return {**panes[0], "notices": list(values.notices), "panes": panes}
    experiment, until = experiment_of(values), values[EPOCH]
    state = state_in_link(experiment, until) or experiment.trained(until)
    notices = [*values.notices, *data_warnings(values, experiment.data)]
    return {**summary(experiment, state), "notices": notices, **data_readouts(values)}


def replay(link: str, epoch: int | None = None) -> Json:
    return {"link": link, **run_to(values_of(link), epoch)}
