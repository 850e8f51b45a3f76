"""/trials: is it luck? Each reply of `advance` changes its own input, and so asks for the next."""

from typing import Annotated, Any

from dash import Input, Output, State, dcc, no_update
from dash.development.base_component import Component
from pydantic import BaseModel, Field

from dashboard.components import trial_panels as panels
from dashboard.components.forms.controls import Controls
from dashboard.components.forms.form import Actions, page_form, send
from dashboard.components.latest_callback import latest_callback, triggered_by
from dashboard.components.lesson.lesson_frame import lesson_frame
from dashboard.components.markup import box, data, refusal
from dashboard.components.shell import (
    BROWSER,
    TRIAL_OUTCOMES,
    TRIAL_PICTURES,
    TRIAL_PROGRESS,
    Browser,
    page,
)
from dashboard.components.transfer import file_output
from dashboard.components.trial_panels import FORM
from dashboard.playback.experiments import read_whole
from dashboard.playback.messages import Count
from dashboard.settings.forms import TRIALS
from dashboard.settings.setting import Values
from dashboard.settings.training import CHANGES
from dashboard.settings.wording import changes_in_words
from dashboard.trials.cells import MAX_RUNS, Outcome, cells_of
from dashboard.trials.pictures import run_link
from dashboard.trials.progress import Tally, TrialProgress, TrialStep
from dashboard.updates.form_changes import FormState

PAGE, OBEYED, ASKED, SHOWN = "trial-page", "trial-obeyed", "trial-asked", "trial-shown"
STOP = Input(panels.STOP, "n_clicks")


def layout(values: Values) -> Component:
    controls = Controls(FORM, values)
    stage = [panels.transport(), panels.design(controls), panels.results()]
    lesson = lesson_frame(controls, "trials", stage, plays=True)
    return page(
        values,
        page_form(controls),
        *(callback.gate() for callback in (advance, sum_up, open_run)),
        *(dcc.Store(id=name) for name in (OBEYED, ASKED, SHOWN)),
        box("conditional", lesson, id=PAGE, **data(state="running")),
    )


@latest_callback(
    Output(TRIAL_PROGRESS, "data"),
    Output(TRIAL_OUTCOMES, "data"),
    Output(TRIAL_PICTURES, "data"),
    Output(ASKED, "data"),
    Output(OBEYED, "data"),
    Output(panels.PROBLEM, "children"),
    Output(panels.CHANGES, "children"),
    *panels.status_outputs(PAGE),
    Output(FORM.part("reached"), "data"),
    Input(FORM.state, "data"),
    Input(TRIAL_PROGRESS, "data"),
    Input(SHOWN, "data"),
    State(ASKED, "data"),
    State(OBEYED, "data"),
    State(FORM.part("actions"), "data"),
    STOP,
    Input(FORM.controls, "value"),  # so that a change dims the results even if the server is silent
    dims=[panels.RESULTS, panels.BAR],
    low_priority=True,
    timeout=25,  # a hundred students' slices take ten seconds to go round
)
def advance(
    state: FormState,
    progress: TrialProgress | None,
    shown: Tally | None,
    asked: Tally | None,
    obeyed: Count | None,
    actions: Actions,
    *_: Any,
) -> list[Any]:
    """Run is one of the form's actions, so it comes after whatever was typed before it."""
    step = TrialStep(state.values, progress)
    pressed = [it.name for it in actions if (obeyed or 0) < it.number <= state.done]
    has_opened = obeyed is None and not step.current
    if has_opened or any(name == "run" or name.startswith("try:") for name in pressed):
        step.run()
    if triggered_by(STOP):
        step.stop()
    step.train()
    due, status = step.summary_due(asked), panels.status(step.current, shown)
    return [
        step.progress if step.progress != progress else no_update,
        *panels.added_runs(step),
        due or no_update,
        state.done,
        refusal(step.problem),
        changes_in_words(step.values[CHANGES]),
        *status,
        state.tried_at if status.state == "finished" else None,
    ]


@latest_callback(
    Output(panels.WORDS, "children"),
    Output(panels.DOTS, "figure"),
    Output(panels.TABLE, "children"),
    file_output(panels.CSV),
    Output(SHOWN, "data"),
    Input(ASKED, "data"),
    Input(BROWSER, "data"),
    State(TRIAL_PROGRESS, "data"),
    State(TRIAL_OUTCOMES, "data"),
    when=Input(ASKED, "data"),
    dims=[panels.RESULTS],
    low_priority=True,
)
def sum_up(
    _asked: Any,
    browser: Browser,
    progress: TrialProgress,
    outcomes: Annotated[list[Outcome], Field(max_length=MAX_RUNS)],
) -> list[Any]:
    values = read_whole(TRIALS, progress.link)
    return [*panels.summary(values, outcomes, browser.theme), progress.tally]


class Dot(BaseModel):
    customdata: tuple[Count, Count, Count]  # its cell, seed and data seed


class Click(BaseModel):
    points: list[Dot] = Field(min_length=1)


@latest_callback(
    Output(FORM.inbox, "data", allow_duplicate=True),
    Input(panels.DOTS, "clickData"),
    State(TRIAL_PROGRESS, "data"),
    when=Input(panels.DOTS, "clickData"),
)
def open_run(click: Click, progress: TrialProgress) -> Any:
    cell, seed, data_seed = click.points[0].customdata
    cells = cells_of(read_whole(TRIALS, progress.link))
    if cell >= len(cells):
        return no_update
    return send("go", text=run_link(cells[cell], seed, data_seed))
