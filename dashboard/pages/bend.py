"""/bend: the network bends the plane, then cuts it straight."""

from dash.development.base_component import Component

from dashboard.settings.setting import Values
from dashboard.widgets import bend
from dashboard.widgets.lesson import lesson


def layout(values: Values) -> Component:
    return lesson(values, "bend", bend.scene(), **bend.opening(values))
