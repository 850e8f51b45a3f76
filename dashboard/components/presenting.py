"""Present: a page for a projector, with large text, thick lines and one step at a time."""

from dash import Input, Output, State
from dash.development.base_component import Component

from dashboard.components.custom import Presenter, in_browser
from dashboard.components.forms.controls import Controls
from dashboard.components.forms.form_ids import ANY_FORM
from dashboard.components.lesson.tour import MARKS, POSITION
from dashboard.settings.viewing import PRESENT


def present_button(controls: Controls) -> Component:
    return Presenter(**controls.bound("switch", PRESENT.key))


in_browser(
    "turnPage",
    Output(POSITION, "value", allow_duplicate=True),
    Input(ANY_FORM.switch(PRESENT), "paged"),
    State(POSITION, "value"),
    State(MARKS, "data"),
)
