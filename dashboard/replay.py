"""A link, run to its epoch without a browser."""

import numpy as np

from dashboard.catalog import Page, forms, is_dense, page_of
from dashboard.dense.advice import stronger_penalty
from dashboard.dense.data_summary import DATA_NAMES, copies_words, data_summary, data_warnings
from dashboard.dense.experiments import data_of, experiment_of, own_of, runnable, state_in_link
from dashboard.dense.groups import group_scores
from dashboard.dense.readouts import check
from dashboard.dense.reports import SUMMARY_NAMES, held_out_set, score_runs, summary
from dashboard.errors import RefusedError
from dashboard.formats import shorten
from dashboard.messages import Json
from dashboard.playback.budget import trained
from dashboard.settings import links
from dashboard.settings.checks import epoch_within_stop
from dashboard.settings.comparison import is_comparison, panes_of
from dashboard.settings.forms import PLAYGROUND
from dashboard.settings.groups import group_named
from dashboard.settings.presets import open_link
from dashboard.settings.setting import Form, Values
from dashboard.settings.tensorflow import fragment_of
from dashboard.settings.training import EPOCH, GROUP
from engine.experiment import Experiment
from engine.state import State

STOPS = 100  # on the way to the last epoch, to find where overfitting began


def form_of(link: str) -> Form | None:
    """The page that a link trains a dense network on, if any. A bare query is the playground's."""
    if link.strip().startswith(("?", "/?", "#")) or fragment_of(link) is not None:
        return PLAYGROUND
    form = forms().get(links.path_of(link))
    has_epoch = form and any(setting.key == EPOCH.key for setting in form.settings)
    return form if form and has_epoch and is_dense(form) else None


def values_of(link: str) -> Values:
    """A link's values, read as its own page reads them."""
    form = form_of(link)
    if form is None:
        raise RefusedError(f"“{shorten(link, 60)}” is not a link to a page that trains a network.")
    return links.read(form, link)


def any_values_of(link: str) -> Values:
    """The same, or those of a page that trains another kind of model."""
    form = forms().get(links.path_of(link))
    return open_link(form, link) if form and not is_dense(form) else values_of(link)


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


def _run_own_model(values: Values, page: Page) -> Json:
    assert page.model
    assert page.model_facts
    state = trained(page.model(values), int(values[EPOCH]))
    told = {"epoch": state.epoch, "status": "ok", "notices": list(values.notices)}
    nothing = dict.fromkeys((*SUMMARY_NAMES, *DATA_NAMES))
    return nothing | page.model_facts(values, state.parameters) | told


def _group_column(values: Values, wanted: str) -> str:
    if not is_dense(values.form):
        raise RefusedError(f"{values.form.path} does not train on a table, so it has no groups.")
    name, problem = group_named(values, wanted)
    if problem:
        raise RefusedError(problem)
    return name


def run_to(values: Values, epoch: int | None = None, group: str = "") -> Json:
    """`group` is a column to split the scores by. By default it is the link's, if any."""
    values, group = runnable(values), group or values.texts.get(GROUP.key, "")
    group = group and _group_column(values, group)
    if epoch is not None:
        values = epoch_within_stop(values.with_changes(epoch=str(epoch)))
    if not is_dense(values.form):
        return _run_own_model(values, page_of(values.form))
    if is_comparison(values):
        panes = [run_to(pane, group=group) for pane in panes_of(values)]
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
    if group:
        told["groups"] = group_scores(values, experiment, states[-1].parameters, group)
    return told | data_readouts(values)


def replay(link: str, epoch: int | None = None) -> Json:
    return {"link": link, **run_to(any_values_of(link), epoch)}
