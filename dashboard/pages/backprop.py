"""/backprop: who is to blame?"""

from typing import Any

import dash_bootstrap_components as dbc
from dash import Input, Output, html, no_update
from dash.development.base_component import Component

from dashboard.components.custom import Html, in_browser
from dashboard.components.forms.controls import Controls
from dashboard.components.forms.form import copy_link, page_form
from dashboard.components.forms.form_ids import FormIds
from dashboard.components.latest_callback import latest_callback
from dashboard.components.lesson.backprop_working import working_lines
from dashboard.components.lesson.lesson_frame import lesson_frame
from dashboard.components.lesson.prose import Prose
from dashboard.components.lesson.questions import verdict_line
from dashboard.components.markup import aria, blank_graph, box, button, plot_box
from dashboard.components.shell import BROWSER, Browser, page
from dashboard.figures.backprop_graph import graph_svg
from dashboard.figures.layer_bars import layer_bars
from dashboard.figures.style import themed
from dashboard.lesson_maths.backprop import layer_deltas
from dashboard.lesson_maths.backprop_exercise import exercise_of
from dashboard.settings import backprop as s
from dashboard.settings.setting import Values
from dashboard.updates.form_changes import FormState

FORM = FormIds("page", "backprop")
GRAPH, BARS, WORKING, ASKED, VERDICT = map(
    FORM.part, ("network", "bars", "working", "asked", "verdict")
)
KEY = {"score": "value", "gradient": "slope of the loss along it", "local": "× local slope"}


def _picture(controls: Controls) -> Component:
    legend = box("legend", *(html.Span(words, className=f"ink-{it}") for it, words in KEY.items()))
    plot = plot_box("The size of the gradient at each layer", blank_graph(BARS))
    return box(
        "panel picture",
        controls.shown_when(
            "one network", "graph", Html(id=GRAPH, className="backprop-graph"), legend
        ),
        controls.shown_when("shows depth", "bars", plot),
    )


def _question(controls: Controls) -> Component:
    entry = dbc.Input(**controls.bound("typed", s.GUESS.key), debounce=True, autocomplete="off")
    row = box(
        "number-row",
        html.Label([html.Span(id=ASKED), entry]),
        button("Check"),  # leaving the box sends its text
        button("Show me", color="link", id=FORM.action("show-answer")),
    )
    return controls.shown_when("asks", "question", row, html.Div(id=VERDICT, **aria(live="polite")))


def _tools(controls: Controls) -> Component:
    when, action = controls.shown_when, FORM.action
    numbers = box("numbers", *map(controls.number, (*s.POINT, *s.PARAMETERS)))
    buttons = box(
        "button-row",
        when("shows nudge", "button", button("Nudge", "arrow-right-short", id=action("nudge"))),
        when("shows step", "button", button("Step", "skip-end-fill", id=action("take-step"))),
        when("shows problem", "button", button("New problem", "dice-5", id=action("new-problem"))),
    )
    tools = box(
        "panel sliders",
        when("shows edit", "numbers", numbers, controls.slider(s.OPERATION)),
        when("shows nudge", "menu", controls.menu(s.SELECT)),
        when("shows step", "rate", controls.slider(s.RATE)),
        when("picks activation", "menu", controls.menu(s.ACTIVATION)),
        when("shows depth", "layers", controls.slider(s.LAYERS)),
        buttons,
    )
    return when("has tools", "tools", tools)


def layout(values: Values) -> Component:
    controls = Controls(FORM, values)
    working = html.Ul(id=WORKING, className="sums")
    sums = box("panel worked", copy_link(FORM), _question(controls), working)
    lesson = lesson_frame(controls, "descent", [_picture(controls), sums, _tools(controls)])
    return page(values, page_form(controls), draw.gate(), lesson)


@latest_callback(
    Output(GRAPH, "html"),
    Output(BARS, "figure"),
    Output(WORKING, "children"),
    Output(ASKED, "children"),
    Output(VERDICT, "children"),
    Input(FORM.state, "data"),  # every control, once it has been checked
    Input(BROWSER, "data"),
    dims=[GRAPH, BARS, WORKING, VERDICT],
)
def draw(state: FormState, browser: Browser) -> list[Any]:
    values = state.values_for("backprop")
    exercise = exercise_of(values)
    bars: Any = no_update
    if "depth" in values[s.SHOW]:
        sizes, _ = layer_deltas(values[s.ACTIVATION], int(values[s.LAYERS]))
        bars = themed(layer_bars(sizes), browser.theme)
    return [
        graph_svg(exercise, values[s.SELECT]),
        bars,
        working_lines(values, exercise),
        f"Your turn: {s.ASK.in_words(values[s.ASK])} =",
        exercise.verdict and verdict_line(exercise.verdict, Prose()),
    ]


in_browser(
    "pickedName",
    Output(FORM.choice(s.SELECT), "value", allow_duplicate=True),
    Input(GRAPH, "picked"),
)
