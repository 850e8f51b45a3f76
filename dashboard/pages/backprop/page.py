"""/backprop: who is to blame?"""

import dash_bootstrap_components as dbc
from dash import Input, Output, html
from dash.development.base_component import Component

from dashboard.course.frame import lesson_frame
from dashboard.course.prose import Prose
from dashboard.course.questions import verdict_line
from dashboard.pages.backprop import settings as s
from dashboard.pages.backprop.exercise import exercise_of
from dashboard.pages.backprop.figures import layer_bars
from dashboard.pages.backprop.graph import graph_svg
from dashboard.pages.backprop.model import layer_deltas, new_problem, take_step
from dashboard.pages.backprop.working import working_lines
from dashboard.settings.setting import Values
from dashboard.ui.actions import ChangeSettings
from dashboard.ui.components import Html, in_browser
from dashboard.ui.conditions import has, lacks
from dashboard.ui.controls import Controls
from dashboard.ui.figures import themed
from dashboard.ui.form import copy_link, page_form
from dashboard.ui.form_changes import Action, FormChange
from dashboard.ui.form_ids import FormIds
from dashboard.ui.form_state import FormState
from dashboard.ui.latest_callback import Outputs, latest_callback
from dashboard.ui.markup import aria, box, button
from dashboard.ui.plots import blank_graph, plot_box
from dashboard.ui.shell import BROWSER, Browser, page

FORM = FormIds("page", "backprop")
GRAPH, BARS, WORKING, ASKED, VERDICT = map(
    FORM.part, ("network", "bars", "working", "asked", "verdict")
)
KEY = {"score": "value", "gradient": "slope of the loss along it", "local": "× local slope"}


class TakeStep(Action):
    needs = (s.EXERCISE.key,)

    def apply(self, change: FormChange) -> None:
        change.change(take_step(change.values))


class NewProblem(Action):
    needs = (s.EXERCISE.key,)

    def apply(self, change: FormChange) -> None:
        change.change(new_problem(change.values))


def _picture(controls: Controls) -> Component:
    legend = box(
        "legend", *(html.Span(words, className=f"ink-{ink}") for ink, words in KEY.items())
    )
    plot = plot_box("The size of the gradient at each layer", blank_graph(BARS))
    return box(
        "panel picture",
        controls.shown_when(
            lacks(s.SHOW, "depth"), "graph", Html(id=GRAPH, className="backprop-graph"), legend
        ),
        controls.shown_when(has(s.SHOW, "depth"), "bars", plot),
    )


def _question(controls: Controls) -> Component:
    entry = dbc.Input(**controls.bound("typed", s.GUESS.key), debounce=True, autocomplete="off")
    row = box(
        "number-row",
        html.Label([html.Span(id=ASKED), entry]),
        button("Check"),  # leaving the box sends its text
        button("Show me", color="link", id=FORM.action(ChangeSettings(texts={"shown": "1"}))),
    )
    return controls.shown_when(
        lacks(s.ASK, "none"), "question", row, html.Div(id=VERDICT, **aria(live="polite"))
    )


def _tools(controls: Controls) -> Component:
    when, action = controls.shown_when, FORM.action
    numbers = box("numbers", *map(controls.number, (*s.POINT, *s.PARAMETERS)))
    buttons = box(
        "button-row",
        when(
            has(s.SHOW, "nudge"),
            "button",
            button("Nudge", "arrow-right-short", id=action(ChangeSettings(texts={"nudged": "1"}))),
        ),
        when(has(s.SHOW, "step"), "button", button("Step", "skip-end-fill", id=action(TakeStep()))),
        when(
            has(s.SHOW, "problem"),
            "button",
            button("New problem", "dice-5", id=action(NewProblem())),
        ),
    )
    tools = box(
        "panel sliders",
        when(has(s.SHOW, "edit"), "numbers", numbers, controls.slider(s.OPERATION)),
        when(has(s.SHOW, "nudge"), "menu", controls.menu(s.SELECT)),
        when(has(s.SHOW, "step"), "rate", controls.slider(s.RATE)),
        when(has(s.SHOW, "edit", "problem", "depth"), "menu", controls.menu(s.ACTIVATION)),
        when(has(s.SHOW, "depth"), "layers", controls.slider(s.LAYERS)),
        buttons,
    )
    return when(has(s.SHOW, *s.PARTS), "tools", tools)


def layout(values: Values) -> Component:
    controls = Controls(FORM, values)
    working = html.Ul(id=WORKING, className="sums")
    sums = box("panel worked", copy_link(FORM), _question(controls), working)
    lesson = lesson_frame(controls, "stacked", [_picture(controls), sums, _tools(controls)])
    return page(values, page_form(controls), draw.gate(), lesson)


@latest_callback(
    output={
        "graph": Output(GRAPH, "html"),
        "bars": Output(BARS, "figure"),
        "working": Output(WORKING, "children"),
        "asked": Output(ASKED, "children"),
        "verdict": Output(VERDICT, "children"),
    },
    inputs={
        "state": Input(FORM.state, "data"),  # every control, once it has been checked
        "browser": Input(BROWSER, "data"),
    },
    greys_out=[GRAPH, BARS, WORKING, VERDICT],
)
def draw(state: FormState, browser: Browser) -> Outputs:
    values = state.values_for("backprop")
    exercise = exercise_of(values)
    found: Outputs = {
        "graph": graph_svg(exercise, values[s.SELECT]),
        "working": working_lines(values, exercise),
        "asked": f"Your turn: {s.ASK.in_words(values[s.ASK])} =",
        "verdict": exercise.verdict and verdict_line(exercise.verdict, Prose()),
    }
    if "depth" in values[s.SHOW]:
        sizes, _ = layer_deltas(values[s.ACTIVATION], int(values[s.LAYERS]))
        found["bars"] = themed(layer_bars(sizes), browser.theme)
    return found


in_browser(
    "pickedName",
    Output(FORM.choice(s.SELECT), "value", allow_duplicate=True),
    Input(GRAPH, "picked"),
)
