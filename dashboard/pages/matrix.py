"""/matrix: what the hidden layer did."""

from typing import Any, Literal

from dash import Input, Output, State, dcc, html
from dash.development.base_component import Component

from dashboard.components.apple_scene import Weight
from dashboard.components.controls import Controls
from dashboard.components.custom import (
    MatrixSpace,
    StageButtons,
    StagePlayer,
    StageProvider,
    in_browser,
)
from dashboard.components.form import copy_link, page_form
from dashboard.components.form_ids import FormIds
from dashboard.components.latest_callback import latest_callback
from dashboard.components.lesson_frame import lesson_frame
from dashboard.components.markup import box, button, key, labelled, readout, table
from dashboard.components.shell import page
from dashboard.components.stage_player import stage_bar
from dashboard.playback.matrix import STOPS, matrix_facts, matrix_view
from dashboard.settings.geometry import APPLE, MATRIX, SCOPE
from dashboard.settings.setting import Values
from dashboard.settings.viewing import STAGE

FORM = FormIds("page", "matrix")
PICTURE, TABLE, ALL_STOPS = FORM.part("picture"), FORM.part("table"), FORM.part("all-stops")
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
    choices = box("choices", controls.buttons(SCOPE, titled=False), apples, StageButtons())
    reset = button("Reset", "arrow-counterclockwise", id=FORM.action("reset"))
    facts = [labelled(label, readout(name, id=FORM.part(name))) for name, label in FACTS.items()]
    stage = [
        box("panel picture", MatrixSpace(id=PICTURE, number_format=MOVING_NUMBERS), legend),
        box("bar", choices, stage_bar(controls, reset, copy_link(FORM))),
        box("panel entries", *map(controls.slider, MATRIX)),
        box("panel below", box("readouts", *facts), html.Div(id=TABLE, className="apples")),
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
    Input(FORM.choice(SCOPE), "value"),
    Input(FORM.control("apple", APPLE.key), "value"),
    *(Input(FORM.slider(entry), "value") for entry in MATRIX),
    dims=[PICTURE, TABLE, *map(FORM.part, FACTS)],
)
def draw(show: str, apple: Literal["a", "b", "c", "d"], *entries: Weight) -> list[Any]:
    rank, determinant, correct, rows = matrix_facts(entries)
    view = matrix_view(entries, show, apple)
    return [view, rank, determinant, correct, table("The apples", HEADINGS, rows)]


in_browser(
    "lookUp",
    Output(FORM.control("stage", STAGE.key), "stops"),
    Input(FORM.choice(SCOPE), "value"),
    State(ALL_STOPS, "data"),
)
