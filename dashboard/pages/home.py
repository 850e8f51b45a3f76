"""/: what Foldlab is."""

from dash import html
from dash.development.base_component import Component

from dashboard.settings.setting import Values
from dashboard.widgets.page import page


def layout(values: Values) -> Component:
    start = html.A("Open the playground", href="playground", className="button primary")
    return page(values, [], html.H1("See what a neural network does to space"), start)
