"""A link, run to its epoch without a browser."""

from dashboard.runs.experiments import experiment_of
from dashboard.runs.reports import summary
from dashboard.runs.wire import Json, RefusedError
from dashboard.settings import links
from dashboard.settings.forms import FORMS
from dashboard.settings.kinds import shorten
from dashboard.settings.setting import Values
from dashboard.settings.training import EPOCH, epoch_within_stop


def values_of(link: str) -> Values:
    """A link's values, read as its own page reads them. A bare query is a playground link."""
    path = links.path_of(link)
    form = FORMS.get("/playground" if path == "/" and links.pairs_of(link) else path)
    if form is None or EPOCH not in form.settings:
        raise RefusedError(f"“{shorten(link, 60)}” is not a link to a page that trains a network.")
    return links.read(form, link)


def replay(link: str, epoch: int | None = None) -> Json:
    values = values_of(link)
    if epoch is not None:
        values = epoch_within_stop(values.but(epoch=str(epoch)))
    experiment = experiment_of(values)
    state = experiment.advance(experiment.begin(), values[EPOCH])
    return {"link": link, **summary(experiment, state), "notices": list(values.notices)}
