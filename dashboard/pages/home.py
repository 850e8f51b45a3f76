"""/: what Foldlab is, and the course."""

from dash.development.base_component import Component

from dashboard.settings.setting import Values
from dashboard.widgets import home
from dashboard.widgets.page import page
from dashboard.widgets.parts import box


def layout(values: Values) -> Component:
    hero = box("hero", home.invitation(), home.bending())
    return page(values, ["home"], hero, home.cards(), **home.pictures())
