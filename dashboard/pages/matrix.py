"""/matrix: what the hidden layer did."""

from dash.development.base_component import Component

from dashboard.settings.setting import Values
from dashboard.widgets import matrix
from dashboard.widgets.lesson import lesson


def layout(values: Values) -> Component:
    return lesson(values, "matrix", matrix.scene(), view=matrix.view(values))
