"""/neuron: one neuron is a tilted plane."""

from dash.development.base_component import Component

from dashboard.settings.setting import Values
from dashboard.widgets import orchard
from dashboard.widgets.lesson import lesson


def layout(values: Values) -> Component:
    scene = orchard.scene(orchard.neuron_sliders())
    return lesson(values, "orchard", scene, view=orchard.view(values))
