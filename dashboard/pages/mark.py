"""/mark: a list of names and links becomes a ranked table."""

from dash import html
from dash.development.base_component import Component

from dashboard.settings.setting import Values
from dashboard.widgets import marking
from dashboard.widgets.page import page


def layout(values: Values) -> Component:
    return page(values, ["mark"], html.H1("Mark an assignment"), marking.form(), marking.results())
