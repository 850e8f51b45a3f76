"""The side of the Yours dialog where points are drawn."""

from typing import Any, Literal

import dash_bootstrap_components as dbc
from dash import Input, Output, State, dcc, html, no_update
from dash.development.base_component import Component

from dashboard.components.custom import DrawingPad, in_browser
from dashboard.components.form import send
from dashboard.components.latest_callback import latest_callback, triggered_by
from dashboard.components.markup import box, button, key
from dashboard.components.own_data_ids import FORM, OPENER, use_outputs
from dashboard.playback.experiments import own_of
from dashboard.playback.form_changes import FormState
from dashboard.settings.own import IN_A_LINK
from dashboard.tables.drawing import Drawing, drawing_of, own_points
from dashboard.tables.points import patch_for

PAD, TOOL, CLEAR, USE = "pad", "pad-tool", "pad-clear", "pad-use"
LOADED = "pad-loaded"  # the `own` setting that the pad last matched
USE_PRESSED = Input(USE, "n_clicks")


def drawing_panel() -> Component:
    blank = Drawing()
    pens = [
        {"label": key(f"class-{label}", f"Class {label}"), "value": label}
        for label in range(len(blank.classes))
    ]
    tools = dbc.RadioItems(
        [*pens, {"label": "Erase", "value": "erase"}],
        value=0,
        id=TOOL,
        className="segments",
        inputClassName="btn-check",
    )
    named = html.Fieldset([html.Legend("Tool", className="visually-hidden"), tools])
    return box(
        "drawing-panel",
        html.H3("Draw points"),
        box("button-row control", named, button("Clear", id=CLEAR)),
        DrawingPad(id=PAD, blank=blank, tool=0, most=IN_A_LINK),
        load_drawing.gate(),
        use_drawing.gate(),
        box("button-row", button("Use these points", color="primary", id=USE)),
        dcc.Store(id=LOADED, data=""),
    )


@latest_callback(
    Output(PAD, "drawing"),
    Output(LOADED, "data"),
    Input(FORM.state, "data"),
    State(LOADED, "data"),
    when=State(OPENER, "aria-pressed"),
    dims=[PAD],
)
def load_drawing(state: FormState, loaded: str) -> tuple[Drawing, str] | Any:
    """What has been drawn since is kept, until the points in use change."""
    values = state.values
    own = own_of(values) if "own" in values.texts else None
    if not own or values.texts["own"] == loaded:
        return no_update
    return drawing_of(own), values.texts["own"]


@latest_callback(
    *use_outputs(),
    Output(LOADED, "data", allow_duplicate=True),
    USE_PRESSED,
    Input(TOOL, "value"),  # taking the missing class's pen clears the refusal
    State(PAD, "drawing"),
    prevent_initial_call=True,
)
def use_drawing(_clicks: Any, _tool: Any, drawing: Drawing | Literal[""] | None) -> Any:
    if not triggered_by(USE_PRESSED):
        return no_update
    patch = patch_for(own_points(drawing or Drawing()))
    return send("set", texts=patch), False, patch["own"]


in_browser("relay", Output(PAD, "tool"), Input(TOOL, "value"))
in_browser("blank", Output(PAD, "drawing", allow_duplicate=True), Input(CLEAR, "n_clicks"))
