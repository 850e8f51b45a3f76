"""/backprop: who is to blame?"""

import dash_bootstrap_components as dbc
from dash import Input, Output, html
from dash.development.base_component import Component

from dashboard.course.frame import lesson_frame
from dashboard.course.prose import Prose
from dashboard.course.questions import verdict_line
from dashboard.course.stage import Stage, optional, slot
from dashboard.pages.backprop import settings as s
from dashboard.pages.backprop.exercise import exercise_of, hint_for
from dashboard.pages.backprop.figures import layer_bars
from dashboard.pages.backprop.graph import graph_svg
from dashboard.pages.backprop.model import layer_deltas, new_problem, take_step
from dashboard.pages.backprop.working import working_lines
from dashboard.settings.setting import Values
from dashboard.ui.actions import ChangeSettings
from dashboard.ui.components import Html, in_browser
from dashboard.ui.conditions import has, lacks
from dashboard.ui.controls import Controls
from dashboard.ui.form import page_form
from dashboard.ui.form_changes import Action, FormChange
from dashboard.ui.form_ids import FormIds
from dashboard.ui.latest_callback import Outputs, latest_callback
from dashboard.ui.markup import aria, box, button
from dashboard.ui.newest_settings import NewestSettings
from dashboard.ui.shell import page

FORM = FormIds("page", "backprop")
GRAPH, BARS, WORKING, ASKED, VERDICT = map(
    FORM.part, ("network", "bars", "working", "asked", "verdict")
)
KEY = {"score": "value", "gradient": "gradient", "local": "× local slope"}


class TakeStep(Action):
    needs = (s.EXERCISE.key,)

    def apply(self, change: FormChange) -> None:
        change.change(take_step(change.values))


class NewProblem(Action):
    needs = (s.EXERCISE.key,)
    is_foreseen = False  # it is random

    def apply(self, change: FormChange) -> None:
        change.change(new_problem(change.values))


def _slots(controls: Controls) -> list[Component]:
    legend = box(
        "legend", *(html.Span(words, className=f"ink-{ink}") for ink, words in KEY.items())
    )
    graph = box("picture", Html(id=GRAPH, className="backprop-graph"), legend)
    bars = box("picture", Html(id=BARS, html="", className="plot"))
    return [
        slot("graph", graph, **controls.conditional(lacks(s.SHOW, "depth"), "graph")),
        slot("bars", bars, **controls.conditional(has(s.SHOW, "depth"), "bars")),
    ]


def _question(controls: Controls) -> Component:
    entry = dbc.Input(**controls.bound("typed", s.GUESS.key), debounce=True, autocomplete="off")
    row = box(
        "number-row",
        html.Label([html.Span(id=ASKED), entry]),
        button("Check"),  # leaving the box sends its text
        button("Show me", color="link", id=FORM.action(ChangeSettings(texts={"shown": "1"}))),
    )
    asking = box("your-turn", row, html.Div(id=VERDICT, **aria(live="polite")))
    return controls.shown_when(
        lacks(s.ASK, "none"), "question", optional(controls, "question", asking)
    )


def _tools(controls: Controls) -> list[Component]:
    when, action = controls.shown_when, FORM.action
    boxes = [
        optional(controls, each.key, controls.number(each)) for each in (*s.POINT, *s.PARAMETERS)
    ]
    nudge = button("Nudge", "arrow-right-short", id=action(ChangeSettings(texts={"nudged": "1"})))
    step = button("Step", "skip-end-fill", "primary", id=action(TakeStep()))
    activation = optional(controls, "activation", controls.menu(s.ACTIVATION))
    return [
        _question(controls),
        when(
            has(s.SHOW, "edit"),
            "numbers",
            box("numbers", *boxes),
            optional(controls, "operation", controls.slider(s.OPERATION)),
        ),
        when(
            has(s.SHOW, "nudge"),
            "nudge",
            optional(controls, "nudge", controls.menu(s.SELECT), nudge),
        ),
        when(
            has(s.SHOW, "step"), "step", step, optional(controls, "rate", controls.slider(s.RATE))
        ),
        when(
            has(s.SHOW, "problem"),
            "problem",
            button("New problem", "dice-5", id=action(NewProblem())),
        ),
        when(has(s.SHOW, "edit", "problem", "depth"), "activation", activation),
        when(has(s.SHOW, "depth"), "layers", controls.slider(s.LAYERS)),
    ]


def layout(values: Values) -> Component:
    controls = Controls(FORM, values)
    working = optional(controls, "working", html.Ul(id=WORKING, className="sums worked"))
    lesson = lesson_frame(controls, Stage(_slots(controls), [working], _tools(controls)))
    return page(values, page_form(controls), draw.gate(), lesson)


@latest_callback(
    output={
        "graph": Output(GRAPH, "html"),
        "bars": Output(BARS, "html"),
        "working": Output(WORKING, "children"),
        "asked": Output(ASKED, "children"),
        "verdict": Output(VERDICT, "children"),
    },
    inputs={"settings": NewestSettings.inputs(FORM)},
    greys_out=[GRAPH, BARS, WORKING, VERDICT],
)
def draw(settings: NewestSettings) -> Outputs:
    values = settings.values_for("backprop")
    exercise = exercise_of(values)
    found: Outputs = {
        "graph": graph_svg(exercise, values[s.SELECT]),
        "working": working_lines(values, exercise),
        "asked": f"Your turn: {s.ASK.in_words(values[s.ASK])} =",
        "verdict": exercise.verdict
        and verdict_line(exercise.verdict, Prose(), hint=hint_for(values[s.ASK])),
    }
    if "depth" in values[s.SHOW]:
        sizes, _ = layer_deltas(values[s.ACTIVATION], int(values[s.LAYERS]))
        found["bars"] = layer_bars(sizes)
    return found


in_browser(
    "pickedName",
    Output(FORM.choice(s.SELECT), "value", allow_duplicate=True),
    Input(GRAPH, "picked"),
)
