"""/matrix: what the hidden layer did."""

from collections.abc import Mapping
from typing import Any

from dash import Input, Output, State, dcc, html
from dash.development.base_component import Component

from dashboard.course.frame import lesson_frame
from dashboard.course.stage import Stage, optional
from dashboard.pages.matrix.model import STOPS, chosen_apple, matrix_facts, matrix_view
from dashboard.pages.matrix.settings import APPLE, SCOPE
from dashboard.scenes.apples.diagram import layer_diagram
from dashboard.scenes.apples.drawing import apple_svg, drawn_apple
from dashboard.scenes.apples.model import CROSSED, folding
from dashboard.scenes.apples.panels import apple_slots, shows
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
from dashboard.ui.form import page_form
from dashboard.ui.form_ids import FormIds
from dashboard.ui.latest_callback import Outputs, latest_callback
from dashboard.ui.markup import box, button, key, labelled, readout, table
from dashboard.ui.newest_settings import NewestSettings
from dashboard.ui.shell import page

FORM = FormIds("page", "matrix")
PICTURE, TABLE, ALL_STOPS = FORM.part("picture"), FORM.part("table"), FORM.part("all-stops")
DIAGRAM = FORM.part("diagram")
FACTS = {"rank": "Rank", "determinant": "Determinant", "correct": "Correct"}
HEADINGS = ["Apple", "x", "z = Wx", "h = ReLU(z)", "Score: h₁ + h₂ − 0.5"]
KEYS = {
    "ripe": "ripe",
    "unripe": "unripe",
    "first-column": "yellow arrow",
    "second-column": "blue arrow",
    "chosen": "chosen apple",
}
COLUMNS = (*MATRIX[::2], *MATRIX[1::2])
MOVING_NUMBERS = {"minimumFractionDigits": 2, "maximumFractionDigits": 2}

CONTROL_KINDS["apple"] = ControlKind(
    str, show=lambda values, _: chosen_apple(values[SCOPE], values[APPLE]), read=as_chosen
)


class MatrixSpace(CustomComponent):
    """A grid moving through one matrix, with its columns as arrows."""

    view: Any
    apples: list[str]  # each as SVG
    number_format: Mapping[str, Any]
    drag: Any
    is_fixed: bool  # whether the sliders are away, so that the arrows cannot be dragged


def _drawn_apples() -> list[str]:
    apples = zip(*CROSSED.x.tolist(), CROSSED.y[0].tolist(), strict=True)
    return [apple_svg(drawn_apple(x1, x2, int(label))) for x1, x2, label in apples]


def layout(values: Values) -> Component:
    controls = Controls(FORM, values)
    legend = box("legend", *(key(symbol, meaning) for symbol, meaning in KEYS.items()))
    apples = controls.buttons(APPLE, kind="apple", without={"auto"})
    when = controls.shown_when
    reset = button("Reset", "arrow-counterclockwise", id=FORM.action(Reset()))
    facts = {
        name: labelled(label, readout(name, id=FORM.part(name))) for name, label in FACTS.items()
    }
    picture = MatrixSpace(
        id=PICTURE,
        apples=_drawn_apples(),
        number_format=MOVING_NUMBERS,
        drag=FORM.drag("arrows", *COLUMNS),
    )
    stage = Stage(
        pictures=apple_slots(controls, picture, legend),
        numbers=[
            when(shows("table"), "correct", facts["correct"]),
            when(shows("options"), "facts", facts["rank"], facts["determinant"]),
        ],
        controls=[
            when(shows("options"), "scope", controls.buttons(SCOPE, titled=False), reset),
            optional(controls, "apple", box("chooser", apples)),
            when(
                shows("player"),
                "player",
                optional(controls, "stages", StageButtons()),
                optional(controls, "play", stage_bar(controls)),
            ),
            box(
                "entries",
                *map(controls.slider, MATRIX),
                **controls.conditional(shows("weights"), "entries"),
            ),
        ],
        more=[when(shows("table"), "table", html.Div(id=TABLE, className="apples"))],
    )
    player = StagePlayer(**controls.bound("stage", STAGE.key), stops=STOPS[values[SCOPE]])
    lesson = StageProvider([lesson_frame(controls, stage, plays=True), player])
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
    inputs={"settings": NewestSettings.states(FORM)},
    also_on=[
        *FORM.sliders(*MATRIX),
        Input(FORM.choice(SCOPE), "value"),
        Input(FORM.control("apple", APPLE.key), "value"),
        FORM.step,
        Input(FORM.pressed, "data"),
    ],
    greys_out=[PICTURE, TABLE, DIAGRAM, *map(FORM.part, FACTS)],
)
def draw(settings: NewestSettings) -> Outputs:
    values = settings.values_for("matrix")
    entries = [values[each] for each in MATRIX]
    facts, view = matrix_facts(entries), matrix_view(entries, values[SCOPE], values[APPLE])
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
in_browser(
    "relay",
    Output(PICTURE, "is_fixed"),
    Input(FORM.part("if", when=shows("weights").name, name="entries"), "hidden"),
    initial_call=True,
)
