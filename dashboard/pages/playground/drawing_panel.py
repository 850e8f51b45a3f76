"""The side of the Yours dialog where points are drawn."""

from typing import Any, Literal

import dash_bootstrap_components as dbc
from dash import Input, Output, State, dcc, html, no_update
from dash.development.base_component import Component

from dashboard.dense.experiments import own_of
from dashboard.pages.playground.own_data_ids import OPENER, use_outputs
from dashboard.server.dash_internals import CustomComponent
from dashboard.settings.own import IN_A_LINK
from dashboard.tables.drawing import Drawing, can_be_edited, drawing_of, own_points
from dashboard.tables.points import patch_for
from dashboard.trainer.trainer import MAIN
from dashboard.ui.actions import ChangeSettings
from dashboard.ui.components import in_browser
from dashboard.ui.form import send
from dashboard.ui.form_state import FormState
from dashboard.ui.latest_callback import latest_callback, triggered_by
from dashboard.ui.markup import box, button, hint, key
from engine.data.tables import MAX_CLASSES

PAD, TOOL, CLEAR, USE = "pad", "pad-tool", "pad-clear", "pad-use"
LOADED = "pad-loaded"  # the `own` setting that the pad last matched
NOTE = "pad-note"
NOT_EDITABLE = (
    f"The table in use cannot be edited here: that takes two inputs, classes, and at most "
    f"{IN_A_LINK} points. A drawing would replace it."
)
USE_PRESSED = Input(USE, "n_clicks")


class DrawingPad(CustomComponent):
    """Points are drawn and erased on it. Its drawings are those of tables/drawing.py."""

    drawing: Any  # in and out
    blank: Any  # on show while `drawing` is empty
    tool: int | str  # the class to draw, or "erase"
    most: int  # points
    replaced: Any  # out: the drawing that a callback last took away, for Undo


def drawing_panel() -> Component:
    def pen(label: int) -> Component:
        return key(f"class-{label}", [html.Span("Class ", className="visually-hidden"), str(label)])

    pens = [{"label": pen(label), "value": label} for label in range(MAX_CLASSES)]
    tools = dbc.RadioItems(
        [*pens, {"label": "Erase", "value": "erase"}],
        value=0,
        id=TOOL,
        name=TOOL,
        className="chips",
        inputClassName="btn-check",
    )
    named = html.Fieldset([html.Legend("Class to draw"), tools], className="form-field")
    return box(
        "drawing-panel",
        html.H3("Draw points"),
        hint(NOT_EDITABLE, id=NOTE, hidden=True),
        named,
        DrawingPad(id=PAD, blank=Drawing(), tool=0, most=IN_A_LINK),
        load_drawing.gate(),
        use_drawing.gate(),
        box(
            "button-row",
            button("Use these points", color="primary", id=USE),
            button("Clear", id=CLEAR),
        ),
        dcc.Store(id=LOADED, data=""),
    )


@latest_callback(
    Output(PAD, "drawing"),
    Output(LOADED, "data"),
    Output(NOTE, "hidden"),
    Input(MAIN.state, "data"),
    State(LOADED, "data"),
    when=State(OPENER, "aria-pressed"),
    greys_out=[PAD],
)
def load_drawing(state: FormState, loaded: str) -> Any:
    """What has been drawn since is kept, until the points in use change."""
    values = state.values
    own = own_of(values) if "own" in values.texts else None
    if not own:
        return no_update
    if not can_be_edited(own):
        return (Drawing() if loaded else no_update), "", False
    if values.texts["own"] == loaded:
        return no_update, no_update, True
    return drawing_of(own), values.texts["own"], True


@latest_callback(
    *use_outputs(),
    Output(LOADED, "data", allow_duplicate=True),
    USE_PRESSED,
    Input(TOOL, "value"),  # taking another class's pen clears the refusal
    State(PAD, "drawing"),
    prevent_initial_call=True,
)
def use_drawing(_clicks: Any, _tool: Any, drawing: Drawing | Literal[""] | None) -> Any:
    if not triggered_by(USE_PRESSED):
        return no_update
    patch = patch_for(own_points(drawing or Drawing()))
    return send(ChangeSettings(texts=patch)), False, patch["own"]


in_browser("relay", Output(PAD, "tool"), Input(TOOL, "value"))
in_browser("blank", Output(PAD, "drawing", allow_duplicate=True), Input(CLEAR, "n_clicks"))
