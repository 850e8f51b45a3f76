"""Present: a page for a projector, with large text, thick lines and one step at a time."""

from dash.development.base_component import Component

from dashboard.settings.viewing import PRESENT
from dashboard.ui.components import Presenter
from dashboard.ui.controls import Controls


def present_button(controls: Controls) -> Component:
    return Presenter(**controls.bound("switch", PRESENT.key))
