"""A link, run to its epoch without a browser."""

import numpy as np

from dashboard.catalog import forms
from dashboard.dense.advice import stronger_penalty
from dashboard.dense.data_summary import copies_words, data_summary, data_warnings
from dashboard.dense.experiments import data_of, experiment_of, own_of, runnable, state_in_link
from dashboard.dense.readouts import check
from dashboard.dense.reports import held_out_set, score_runs, summary
from dashboard.errors import RefusedError
from dashboard.formats import shorten
from dashboard.messages import Json
from dashboard.settings import links
from dashboard.settings.checks import epoch_within_stop
from dashboard.settings.comparison import is_comparison, panes_of
from dashboard.settings.forms import PLAYGROUND
from dashboard.settings.setting import Form, Values
from dashboard.settings.tensorflow import fragment_of
from dashboard.settings.training import EPOCH
from engine.experiment import Experiment
from engine.state import State

STOPS = 100  # on the way to the last epoch, to find where overfitting began


def form_of(link: str) -> Form | None:
    """The page that a link trains on, if any. A bare query is a playground link."""
    if link.strip().startswith(("?", "/?", "#")) or fragment_of(link) is not None:
        return PLAYGROUND
    form = forms().get(links.path_of(link))
    return form if form and any(setting.key == EPOCH.key for setting in form.settings) else None


def values_of(link: str) -> Values:
    """A link's values, read as its own page reads them."""
    form = form_of(link)
    if form is None:
        raise RefusedError(f"“{shorten(link, 60)}” is not a link to a page that trains a network.")
    return links.read(form, link)


def data_readouts(values: Values) -> Json:
    return data_summary(values, data_of(values))


def _states_on_the_way(experiment: Experiment, until: int) -> list[State]:
    """The last is at `until`. They are closer together early on, when most is learned."""
    states = [experiment.initial_state()]
    for epoch in np.unique(np.geomspace(1, max(until, 1), STOPS).round()).tolist():
        states.append(experiment.advance(states[-1], min(int(epoch), until)))
    return states


def _overfitting_notice(experiment: Experiment, states: list[State], words: str) -> str:
    name = held_out_set(experiment)
    scores = score_runs(experiment, np.array([state.parameters for state in states]))
    lowest = states[int(getattr(scores, name).loss.argmin())].epoch
    began = f" It began near epoch {lowest:,}, where the {name} loss was lowest."
    l2 = stronger_penalty(experiment.hyper_at(states[-1].epoch).l2)
    cures = f"Try an L2 penalty, with l2={l2} in the link, or fewer neurons, or more points."
    return f"This network is overfitting. {words}{began if len(states) > 1 else ''} {cures}"


def run_to(values: Values, epoch: int | None = None) -> Json:
    values = runnable(values)
    if epoch is not None:
        values = epoch_within_stop(values.with_changes(epoch=str(epoch)))
    if is_comparison(values):
        panes = [run_to(pane) for pane in panes_of(values)]
        return {**panes[0], "notices": list(values.notices), "panes": panes}
    experiment, until = experiment_of(values), values[EPOCH]
    linked = state_in_link(experiment, until)
    states = [linked] if linked else _states_on_the_way(experiment, until)
    found = check(experiment, states[-1])
    words = found["readouts"]
    notices = [
        *values.notices,
        *copies_words(own_of(values)),
        *data_warnings(values, experiment.data),
    ]
    if found["status"] == "overfitting":
        notices.append(_overfitting_notice(experiment, states, words["overfitting"]))
    elif words["trouble"]:
        notices.append(f"{words['trouble']} {words['advice']}")
    told = summary(experiment, states[-1]) | {"status": found["status"], "notices": notices}
    return told | data_readouts(values)


def replay(link: str, epoch: int | None = None) -> Json:
    return {"link": link, **run_to(values_of(link), epoch)}
