"""The panels of /trials: its buttons, its controls and its results."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import dash_bootstrap_components as dbc
from dash import Input, Output, Patch, State, dcc, get_relative_path, html
from dash.development.base_component import Component

from dashboard.course.trial_dots import dots
from dashboard.course.trial_table import summary_table, varied_name
from dashboard.formats import counted
from dashboard.pages.trials import TRIAL_PICTURES
from dashboard.pages.trials.csv_file import trial_csv
from dashboard.pages.trials.pictures import cell_pictures, run_picture
from dashboard.pages.trials.progress import Tally, TrialProgress, TrialStep
from dashboard.server.dash_internals import CustomComponent
from dashboard.settings import training as s
from dashboard.settings.setting import Values
from dashboard.settings.wording import changes_in_words
from dashboard.trainer.controls import all_data, details, essentials
from dashboard.trials import settings as t
from dashboard.trials.cells import Outcome, cells_of, value_label
from dashboard.trials.summary import luck_verdict, runs_table, summarise
from dashboard.trials.text import USUAL
from dashboard.ui.actions import ChangeSettings
from dashboard.ui.components import Children, in_browser
from dashboard.ui.conditions import lacks
from dashboard.ui.controls import Controls
from dashboard.ui.figures import themed
from dashboard.ui.form_changes import Action, FormChange
from dashboard.ui.form_ids import FormIds
from dashboard.ui.latest_callback import Outputs
from dashboard.ui.markup import (
    box,
    button,
    card,
    data,
    folds,
    hint,
    icon,
    key,
    progress_bar,
    readout,
)
from dashboard.ui.plots import blank_graph, plot_box
from dashboard.ui.transfer import download_button, download_hint

FORM = FormIds("page", "trials")
STOP, BAR, COUNT, SAVING = "trial-stop", "trial-bar", "trial-count", "trial-saving"
RESULTS, PROBLEM, WORDS = "trial-results", "trial-problem", "trial-words"
DOTS, TABLE, WALL, USUAL_VALUES = "trial-dots", "trial-table", "trial-wall", "trial-usual"
CHANGES = "trial-changes"
CSV = "foldlab-trial.csv"
SUMMED_UP = (s.DATA, s.HIDDEN, s.ACTIVATION, s.OPTIMIZER, s.LR)


class RunPictures(CustomComponent):
    """A linked Thumbnail for each run of a trial, which can have a thousand."""

    cells: list[Any]


LUCK = "trial-luck"


class RunTrial(Action):
    """It changes no setting. As an action, it comes after whatever was typed before it."""

    def apply(self, change: FormChange) -> None:
        pass


def transport() -> Component:
    return box(
        "transport",
        button("Run", "play-fill", "primary", id=FORM.action(RunTrial()), className="play"),
        button("Stop", "stop-fill", id=STOP),
        progress_bar(BAR),
        html.Span(readout("runs", id=COUNT), className="facts runs", role="status"),
        html.Fieldset(download_button("Download CSV", CSV), id=SAVING, disabled=True),
        download_hint(),
    )


def _own_data(controls: Controls) -> Children:
    if not controls.values[s.OWN]:
        return None
    return dbc.RadioItems(
        [{"label": [icon("pencil"), html.Span("Yours")], "value": "own"}],
        **controls.bound("dataset", "own"),
        name=controls.group_name("dataset-own"),
        className="dataset-buttons",
        inputClassName="btn-check",
    )


def _carried_over(controls: Controls) -> Component:
    """What was done during the run that this trial came from."""
    words = html.Span(changes_in_words(controls.values[s.CHANGES]), id=CHANGES)
    drop = button(
        "Leave the changes out", color="link", id=FORM.action(ChangeSettings(texts={"changes": ""}))
    )
    changes = html.P(["Every run also has these changes: ", words, ". ", drop], className="hint")
    typed = counted(int(controls.values[t.LEFT_OUT]), "typed weight")
    left_out = hint(f"Each run starts from weights of its own, so this leaves out your {typed}.")
    return box(
        "carried-over",
        controls.shown_when(lacks(s.CHANGES, ""), "words", changes),
        left_out if controls.values[t.LEFT_OUT] else None,
    )


def design(controls: Controls) -> Component:
    axes = [
        box(
            "control-list",
            controls.menu(what),
            controls.shown_when(lacks(what, "none"), "list", controls.line(to)),
        )
        for what, to in t.AXES
    ]
    sizes = controls.slider(t.SEEDS), controls.slider(t.EPOCHS)
    grid = box("design-grid", *axes, *sizes, controls.menu(t.RESEED), controls.menu(t.JUDGE))
    whole = [
        all_data(controls, _own_data(controls)),
        *essentials(controls),
        folds(*details(controls)),
    ]
    usual = {"none": ""} | {name: listing for name, (_, listing) in t.VARIABLE.items()}
    store = dcc.Store(id=USUAL_VALUES, data=usual)
    return box(
        "panel design", grid, _carried_over(controls), folds(("The experiment", whole)), store
    )


def verdict() -> Component:
    return html.Div(id=LUCK, className="result")


def results() -> Component:
    legend = box(
        "legend",
        key("run", "one run"),
        key("dead", "dead"),
        key("diverged", "diverged"),
        key("box", "median and middle half"),
    )
    label = "A dot for each run, summed up in the table"
    wall = [
        html.H2("What each run learned"),
        box("facts", "Select one to open it in the playground."),
    ]
    return box(
        "trial-results",
        html.Div(id=PROBLEM),
        card(
            "dots",
            [html.H2("Every run"), legend],
            html.P(readout("experiment", id=WORDS), className="hint"),
            plot_box(label, blank_graph(DOTS), "plot result"),
            html.Div(id=TABLE, className="result"),
        ),
        card("", wall, box("wall result", RunPictures(id=WALL))),
        id=RESULTS,
    )


class TrialStatus(NamedTuple):
    state: str
    cannot_stop: bool
    share: str
    runs: str
    cannot_save: bool
    results_class: str


def status(current: TrialProgress | None, shown: Tally | None) -> TrialStatus:
    """`shown` is what the summary on the page covers."""
    if not current:
        return TrialStatus("paused", True, "0", "Press Run", True, "trial-results outdated")
    is_busy = current.running or shown != current.tally
    is_ours = shown and shown.trial == current.name
    return TrialStatus(
        "running" if is_busy else "finished" if current.is_finished else "paused",
        not current.running,
        f"{current.share:.3f}",
        f"{current.tally.runs} of {current.size} runs",
        not is_ours,
        "trial-results" if is_ours else "trial-results outdated",
    )


def added_runs(step: TrialStep) -> Outputs:
    """The outcomes and the pictures: whole for a new trial, and after that as Patches."""
    if not (step.is_new or step.finished):
        return {}
    outcomes: Any = Patch()
    pictures: Any = Patch()
    if step.is_new:
        outcomes = []
        pictures = [cell_pictures(cell, get_relative_path("/")) for cell in cells_of(step.values)]
    if runs := step.finished:
        outcomes.extend([run.outcome.model_dump() for run in runs])
        pictures[runs[0].outcome.cell]["runs"].extend([run_picture(run) for run in runs])
    return {"outcomes": outcomes, "pictures": pictures}


def summary(values: Values, outcomes: Sequence[Outcome], theme: str) -> Outputs:
    """The experiment in words, the dots, the table and the CSV."""
    varied = {key for cell in cells_of(values) for key in t.settings_in(cell.varied)}
    shared = [setting.key for setting in SUMMED_UP if setting.key not in varied]
    words = " · ".join(f"{t.NAMES[key]}: {value_label(key, values.texts[key])}" for key in shared)
    runs, judged = runs_table(values, outcomes), t.JUDGE.in_words(values[t.JUDGE])
    cells, labels = summarise(values, runs), [cell.label for cell in cells_of(values)]
    figure = themed(dots(labels, runs, cells, (varied_name(values), judged)), theme)
    if not runs:
        return {"words": words, "dots": figure, "luck": None, "table": None, "csv": ""}
    table = summary_table(f"Summary: {judged}", values, cells, USUAL)
    told = luck_verdict(values, runs)
    luck = html.P(told, className="luck", **data(readout="luck")) if told else None
    heading = html.H3(f"Judged by {judged.lower()}")
    csv = trial_csv(values, runs)
    return {"words": words, "dots": figure, "luck": luck, "table": [heading, table], "csv": csv}


# The Store is older than the page, so the wall's own arrival has to be an input too.
in_browser(
    "relay",
    Output(WALL, "cells"),
    Input(TRIAL_PICTURES, "data"),
    Input(WALL, "id"),
    initial_call=True,
)
for _chooser, _listing in t.AXES:
    in_browser(
        "lookUp",
        Output(FORM.control("typed", _listing.key), "placeholder"),
        Input(FORM.choice(_chooser), "value"),
        State(USUAL_VALUES, "data"),
        initial_call=True,
    )
