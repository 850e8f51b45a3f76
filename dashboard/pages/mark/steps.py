"""/mark's three steps. One is on show at a time, and any can be chosen."""

from dash import Input, Output, State
from dash.development.base_component import Component

from dashboard.ui.components import in_browser
from dashboard.ui.markup import box, button
from dashboard.ui.tabs import chooser_id

STEPS, ONWARD = "Steps", "mark-onward"
GIVE, CHECK, MARKS = "1. Give the work", "2. Check who is who", "3. Give the marks"
STEP = chooser_id(STEPS)


def onward_button() -> Component:
    return box(
        "button-row", button("Go on to the marks", "arrow-right", "primary", id=ONWARD, value=MARKS)
    )


in_browser(
    "chooseStep",
    Output(STEP, "value", allow_duplicate=True),
    Input(ONWARD, "n_clicks"),
    State(ONWARD, "value"),
)
