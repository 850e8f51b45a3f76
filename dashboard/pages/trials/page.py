"""/trials: is it luck? Each reply of `advance` changes its own input, and so asks for the next."""

from typing import Annotated, Any

from dash import Input, Output, State, dcc, no_update
from dash.development.base_component import Component
from pydantic import BaseModel, Field

from dashboard.course.actions import TryExperiment
from dashboard.course.frame import lesson_frame
from dashboard.course.stage import Stage
from dashboard.dense.experiments import read_whole
from dashboard.messages import Count
from dashboard.pages.trials import TRIAL_OUTCOMES, TRIAL_PICTURES, TRIAL_PROGRESS, panels
from dashboard.pages.trials.panels import FORM
from dashboard.pages.trials.pictures import run_link
from dashboard.pages.trials.progress import Tally, TrialProgress, TrialStep
from dashboard.settings.setting import Values
from dashboard.settings.training import CHANGES
from dashboard.settings.wording import changes_in_words
from dashboard.trials.cells import MAX_RUNS, Outcome, cells_of
from dashboard.trials.settings import TRIALS
from dashboard.ui.actions import GoTo
from dashboard.ui.controls import Controls
from dashboard.ui.form import page_form, send
from dashboard.ui.form_changes import Actions
from dashboard.ui.form_state import FormState
from dashboard.ui.latest_callback import Outputs, latest_callback, triggered_by
from dashboard.ui.markup import box, data, refusal
from dashboard.ui.shell import BROWSER, Browser, page
from dashboard.ui.transfer import file_output

PAGE, OBEYED, ASKED, SHOWN = "trial-page", "trial-obeyed", "trial-asked", "trial-shown"
STOP = Input(panels.STOP, "n_clicks")


def layout(values: Values) -> Component:
    controls = Controls(FORM, values)
    stage = Stage(
        controls=[panels.transport()],
        more=[panels.verdict(), panels.design(controls), panels.results()],
    )
    lesson = lesson_frame(controls, stage, plays=True)
    return page(
        values,
        page_form(controls),
        *(callback.gate() for callback in (advance, sum_up, open_run)),
        *(dcc.Store(id=name) for name in (OBEYED, ASKED, SHOWN)),
        box("conditional", lesson, id=PAGE, **data(state="running")),
    )


@latest_callback(
    output={
        "progress": Output(TRIAL_PROGRESS, "data"),
        "outcomes": Output(TRIAL_OUTCOMES, "data"),
        "pictures": Output(TRIAL_PICTURES, "data"),
        "asked": Output(ASKED, "data"),
        "obeyed": Output(OBEYED, "data"),
        "problem": Output(panels.PROBLEM, "children"),
        "changes": Output(panels.CHANGES, "children"),
        "reached": Output(FORM.part("reached"), "data"),
        "state": Output(PAGE, "data-state"),
        "cannot_stop": Output(panels.STOP, "disabled"),
        "share": Output(panels.BAR, "value"),
        "runs": Output(panels.COUNT, "children"),
        "cannot_save": Output(panels.SAVING, "disabled"),
        "results_class": Output(panels.RESULTS, "className"),
    },
    inputs={
        "state": Input(FORM.state, "data"),
        "progress": Input(TRIAL_PROGRESS, "data"),
        "shown": Input(SHOWN, "data"),
        "asked": State(ASKED, "data"),
        "obeyed": State(OBEYED, "data"),
        "actions": State(FORM.part("actions"), "data"),
    },
    # A change to a control greys out the results, even if the server is silent.
    also_on=[STOP, Input(FORM.controls, "value")],
    greys_out=[panels.RESULTS, panels.BAR, panels.LUCK],
    low_priority=True,
    timeout=25,  # a hundred students' slices take ten seconds to go round,
    quiet=True,
)
def advance(
    state: FormState,
    progress: TrialProgress | None,
    shown: Tally | None,
    asked: Tally | None,
    obeyed: Count | None,
    actions: Actions,
) -> Outputs:
    step = TrialStep(state.values, progress)
    pressed = [action for action in actions if (obeyed or 0) < action.number <= state.done]
    has_opened = obeyed is None and not step.current
    if has_opened or any(isinstance(action, panels.RunTrial | TryExperiment) for action in pressed):
        step.run()
    if triggered_by(STOP):
        step.stop()
    step.train()
    status = panels.status(step.current, shown)
    return {
        "progress": step.progress if step.progress != progress else no_update,
        "asked": step.summary_due(asked) or no_update,
        "obeyed": state.done,
        "problem": refusal(step.problem),
        "changes": changes_in_words(step.values[CHANGES]),
        "reached": state.tried_at if status.state == "finished" else None,
        **panels.added_runs(step),
        **status._asdict(),
    }


@latest_callback(
    output={
        "words": Output(panels.WORDS, "children"),
        "dots": Output(panels.DOTS, "figure"),
        "luck": Output(panels.LUCK, "children"),
        "table": Output(panels.TABLE, "children"),
        "csv": file_output(panels.CSV),
        "shown": Output(SHOWN, "data"),
    },
    inputs={
        "browser": Input(BROWSER, "data"),
        "progress": State(TRIAL_PROGRESS, "data"),
        "outcomes": State(TRIAL_OUTCOMES, "data"),
    },
    also_on=[Input(ASKED, "data")],
    when=Input(ASKED, "data"),
    greys_out=[panels.RESULTS],
    low_priority=True,
)
def sum_up(
    browser: Browser,
    progress: TrialProgress,
    outcomes: Annotated[list[Outcome], Field(max_length=MAX_RUNS)],
) -> Outputs:
    values = read_whole(TRIALS, progress.link)
    return panels.summary(values, outcomes, browser.theme) | {"shown": progress.tally}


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
    return send(GoTo(link=run_link(cells[cell], seed, data_seed)))
