"""/matrix: what the hidden layer did."""

from collections.abc import Mapping
from typing import Any

from dash import Input, Output, State, dcc, html
from dash.development.base_component import Component

from dashboard.course.frame import lesson_frame
from dashboard.pages.matrix.model import STOPS, chosen_apple, matrix_facts, matrix_view
from dashboard.pages.matrix.settings import APPLE, SCOPE
from dashboard.scenes.apples.diagram import layer_diagram
from dashboard.scenes.apples.model import CROSSED, folding
from dashboard.scenes.apples.panels import Apple, Weight, pictures, shows
from dashboard.scenes.apples.settings import MATRIX
from dashboard.server.dash_internals import CustomComponent
from dashboard.settings.setting import Values
from dashboard.settings.viewing import STAGE
from dashboard.trainer.components import StageButtons, StagePlayer, StageProvider
from dashboard.trainer.stage_player import stage_bar
from dashboard.ui.actions import Reset
from dashboard.ui.components import in_browser
from dashboard.ui.control_kinds import CONTROL_KINDS, ControlKind, as_chosen
from dashboard.ui.controls import Controls
from dashboard.ui.form import copy_link, page_form
from dashboard.ui.form_ids import FormIds
from dashboard.ui.latest_callback import Outputs, latest_callback
from dashboard.ui.markup import box, button, key, labelled, readout, table
from dashboard.ui.shell import page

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

CONTROL_KINDS["apple"] = ControlKind(
    str, show=lambda values, _: chosen_apple(values[SCOPE], values[APPLE]), read=as_chosen
)


class MatrixSpace(CustomComponent):
    """A grid moving through one matrix, with its columns as arrows."""

    view: Any
    number_format: Mapping[str, Any]


def layout(values: Values) -> Component:
    controls = Controls(FORM, values)
    legend = box("legend", *(key(symbol, meaning) for symbol, meaning in KEYS.items()))
    apples = controls.buttons(APPLE, titled=False, kind="apple", without={"auto"})
    when = controls.shown_when
    scope = when(shows("options"), "scope", controls.buttons(SCOPE, titled=False))
    choices = box("choices", scope, apples, when(shows("player"), "stages", StageButtons()))
    reset = button("Reset", "arrow-counterclockwise", id=FORM.action(Reset()))
    transport = stage_bar(controls, when(shows("options"), "reset", reset))
    facts = [labelled(label, readout(name, id=FORM.part(name))) for name, label in FACTS.items()]
    readouts = box("readouts", when(shows("options"), "facts", *facts[:2]), facts[2])
    entries = box("panel entries", *map(controls.slider, MATRIX))
    below = box("panel below", readouts, html.Div(id=TABLE, className="apples"))
    stage = [
        pictures(controls, MatrixSpace(id=PICTURE, number_format=MOVING_NUMBERS), legend),
        box("bar", choices, copy_link(FORM), when(shows("player"), "transport", transport)),
        box(
            "foot", when(shows("weights"), "entries", entries), when(shows("table"), "table", below)
        ),
    ]
    player = StagePlayer(**controls.bound("stage", STAGE.key), stops=STOPS[values[SCOPE]])
    lesson = StageProvider([lesson_frame(controls, "matrix", stage, plays=True), player])
    return page(
        values, page_form(controls), draw.gate(), lesson, dcc.Store(id=ALL_STOPS, data=STOPS)
    )


@latest_callback(
    output={
        "view": Output(PICTURE, "view"),
        "table": Output(TABLE, "children"),
        "diagram": Output(DIAGRAM, "html"),
        **{name: Output(FORM.part(name), "children") for name in FACTS},
    },
    inputs={
        "show": Input(FORM.choice(SCOPE), "value"),
        "apple": Input(FORM.control("apple", APPLE.key), "value"),
        "matrix": FORM.sliders(*MATRIX),
    },
    greys_out=[PICTURE, TABLE, DIAGRAM, *map(FORM.part, FACTS)],
)
def draw(show: str, apple: Apple, matrix: dict[str, Weight]) -> Outputs:
    entries = list(matrix.values())
    facts, view = matrix_facts(entries), matrix_view(entries, show, apple)
    return {
        "view": view,
        "table": table("The apples", HEADINGS, facts.rows),
        "diagram": layer_diagram(folding(entries), CROSSED.x[:, [view["chosen"]]]),
        **{name: getattr(facts, name) for name in FACTS},
    }


in_browser(
    "lookUp",
    Output(FORM.control("stage", STAGE.key), "stops"),
    Input(FORM.choice(SCOPE), "value"),
    State(ALL_STOPS, "data"),
)
