"""/matrix: what the hidden layer did."""

from typing import Any

from dash import Input, Output, State, dcc, html
from dash.development.base_component import Component

from dashboard.components.custom import (
    MatrixSpace,
    StageButtons,
    StagePlayer,
    StageProvider,
    in_browser,
)
from dashboard.components.forms.controls import Controls
from dashboard.components.forms.form import copy_link, page_form
from dashboard.components.forms.form_ids import FormIds
from dashboard.components.latest_callback import latest_callback
from dashboard.components.lesson.apple_scene import Apple, Weight, pictures
from dashboard.components.lesson.lesson_frame import lesson_frame
from dashboard.components.markup import box, button, key, labelled, readout, table
from dashboard.components.shell import page
from dashboard.components.stage_player import stage_bar
from dashboard.figures.neuron_diagram import layer_diagram
from dashboard.lesson_maths.apples import CROSSED, folding
from dashboard.lesson_maths.matrix import STOPS, matrix_facts, matrix_view
from dashboard.settings.geometry import APPLE, MATRIX, SCOPE
from dashboard.settings.setting import Values
from dashboard.settings.viewing import STAGE

FORM = FormIds("page", "matrix")
PICTURE, TABLE, ALL_STOPS = FORM.part("picture"), FORM.part("table"), FORM.part("all-stops")
DIAGRAM = FORM.part("diagram")
FACTS = {"rank": "Rank", "determinant": "Determinant", "correct": "Correct"}
HEADINGS = ["Apple", "x", "z = Wx", "h = ReLU(z)", "Score: h₁ + h₂ − 0.5"]
KEYS = {
    "class-0": "unripe",
    "class-1": "ripe",
    "first-column": "where (1, 0) goes",
    "second-column": "where (0, 1) goes",
    "chosen": "chosen apple",
    "boundary": "boundary",
}
MOVING_NUMBERS = {"minimumFractionDigits": 2, "maximumFractionDigits": 2}


def layout(values: Values) -> Component:
    controls = Controls(FORM, values)
    legend = box("legend", *(key(symbol, meaning) for symbol, meaning in KEYS.items()))
    apples = controls.buttons(APPLE, titled=False, kind="apple", without={"auto"})
    when = controls.shown_when
    scope = when("panel options", "scope", controls.buttons(SCOPE, titled=False))
    choices = box("choices", scope, apples, when("panel player", "stages", StageButtons()))
    reset = button("Reset", "arrow-counterclockwise", id=FORM.action("reset"))
    transport = stage_bar(controls, when("panel options", "reset", reset))
    facts = [labelled(label, readout(name, id=FORM.part(name))) for name, label in FACTS.items()]
    readouts = box("readouts", when("panel options", "facts", *facts[:2]), facts[2])
    entries = box("panel entries", *map(controls.slider, MATRIX))
    below = box("panel below", readouts, html.Div(id=TABLE, className="apples"))
    stage = [
        pictures(controls, MatrixSpace(id=PICTURE, number_format=MOVING_NUMBERS), legend),
        box("bar", choices, copy_link(FORM), when("panel player", "transport", transport)),
        box("foot", when("panel weights", "entries", entries), when("panel table", "table", below)),
    ]
    player = StagePlayer(**controls.bound("stage", STAGE.key), stops=STOPS[values[SCOPE]])
    lesson = StageProvider([lesson_frame(controls, "matrix", stage, plays=True), player])
    return page(
        values, page_form(controls), draw.gate(), lesson, dcc.Store(id=ALL_STOPS, data=STOPS)
    )


@latest_callback(
    Output(PICTURE, "view"),
    *(Output(FORM.part(name), "children") for name in FACTS),
    Output(TABLE, "children"),
    Output(DIAGRAM, "html"),
    Input(FORM.choice(SCOPE), "value"),
    Input(FORM.control("apple", APPLE.key), "value"),
    *(Input(FORM.slider(entry), "value") for entry in MATRIX),
    dims=[PICTURE, TABLE, DIAGRAM, *map(FORM.part, FACTS)],
)
def draw(show: str, apple: Apple, *entries: Weight) -> list[Any]:
    rank, determinant, correct, rows = matrix_facts(entries)
    view = matrix_view(entries, show, apple)
    diagram = layer_diagram(folding(entries), CROSSED.x[:, [view["chosen"]]])
    return [view, rank, determinant, correct, table("The apples", HEADINGS, rows), diagram]


in_browser(
    "lookUp",
    Output(FORM.control("stage", STAGE.key), "stops"),
    Input(FORM.choice(SCOPE), "value"),
    State(ALL_STOPS, "data"),
)
