"""/mark"""

from dash.development.base_component import Component

from dashboard.components.shell import page
from dashboard.settings.setting import Values


def layout(values: Values) -> Component:
    return page(values)
