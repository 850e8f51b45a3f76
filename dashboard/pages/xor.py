"""/xor: a line fails, a fold works."""

from dash.development.base_component import Component

from dashboard.settings import geometry as s
from dashboard.settings.setting import Values
from dashboard.widgets import controls, orchard
from dashboard.widgets.lesson import lesson
from dashboard.widgets.parts import box, data


def layout(values: Values) -> Component:
    lift = controls.slider(s.LIFT), controls.buttons(s.THIRD)
    scene = orchard.scene(
        controls.buttons(s.MODEL, titled=False),
        orchard.neuron_sliders(),
        box("formula", "ReLU(x₁ − x₂) + ReLU(x₂ − x₁) − 0.5", **data(model="network")),
        box("control-list", *lift, **data(model="lift")),
    )
    return lesson(values, "orchard", scene, view=orchard.view(values))
