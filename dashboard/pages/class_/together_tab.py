"""The Together tab: the class as one experiment, with a seed for each student."""

import dash_bootstrap_components as dbc
from dash import Input, Output, State, dcc, html

from dashboard.classroom.access import Secret, teaching
from dashboard.classroom.commands.running import Project
from dashboard.classroom.commands.setting import TryTogether
from dashboard.classroom.schema import Activity
from dashboard.classroom.together import load_marks, results_of
from dashboard.live_class.shared_views import together_results
from dashboard.live_class.teacher import command_button, command_form
from dashboard.pages.class_.wiring import ACTIVITY, WORK, Chosen, class_callback
from dashboard.settings import training as s
from dashboard.trials.settings import NAMES
from dashboard.trials.summary import MOST_KINDS
from dashboard.ui.components import Children, in_browser
from dashboard.ui.latest_callback import Outputs
from dashboard.ui.markup import box, card, field, hint, menu_options
from dashboard.ui.shell import BROWSER, Browser

NAME = "Together"
START, VARY, VALUES, USUAL, RESULTS = (
    f"together-{part}" for part in ("start", "vary", "values", "usual", "results")
)
ABOUT = (
    "Each student gets one of the values and a seed, and presses Play. Their scores land on one "
    "plot, with a verdict on whether the gap is luck."
)
DATASETS = {name: label for name, label in s.DATA.labels.items() if name != "own"}
USUAL_VALUES = {
    setting.key: ";".join(values.split(";")[:MOST_KINDS]) for setting, values in s.TRIAL_VALUES
}


def layout() -> list[Children]:
    settings = menu_options({key: NAMES[key] for key in USUAL_VALUES})
    form = command_form(
        TryTogether(),
        "Start it",
        hint(ABOUT),
        field(
            "Start from", dbc.Select(menu_options(DATASETS), s.DATA.default, id=START, name="start")
        ),
        field("Setting", dbc.Select(settings, s.HIDDEN.key, id=VARY, name="vary")),
        field(
            "Its values, with ; between",
            dbc.Input(id=VALUES, name="values", value=USUAL_VALUES[s.HIDDEN.key]),
        ),
        field("Epochs", dbc.Input(name="epoch", value="300", inputmode="numeric")),
    )
    results = html.Div(id=RESULTS, className="panel")
    return [
        show_together.gate(),
        box("together", card("control-list", "Try it together", form), results),
        dcc.Store(id=USUAL, data=USUAL_VALUES),
    ]


@class_callback(
    output={"results": Output(RESULTS, "children"), "starts": Output(START, "options")},
    inputs={"chosen": ACTIVITY, "browser": Input(BROWSER, "data")},
    also_on=[WORK],
    tab=NAME,
)
def show_together(secret: Secret, chosen: Chosen, browser: Browser) -> Outputs:
    """The trial that is chosen above, or else the latest."""
    with teaching(secret) as teacher:
        activities = teacher.every(Activity)
        trials = {str(each.id): each for each in activities if each.kind == "together"}
        trial = trials.get(chosen) or next(reversed(trials.values()), None)
        marks = load_marks(teacher.session, trial) if trial else {}
    own = {
        str(each.id): f"What you set: {each.title}"
        for each in activities
        if each.kind == "assignment"
    }
    found: Outputs = {"starts": menu_options(DATASETS | own)}
    if not trial:
        return found | {"results": hint("The results will be here.")}
    project = command_button(
        "Show it on the projector", Project(view="together", activity=trial.id), "easel2"
    )
    plot = together_results(results_of(trial, marks), browser)
    return found | {"results": [box("tab-head", html.H2(trial.title), project), plot]}


in_browser("lookUp", Output(VALUES, "value"), Input(VARY, "value"), State(USUAL, "data"))
