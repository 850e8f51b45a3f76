"""/neuron: one neuron is a tilted plane."""

from typing import Any

from dash import Input
from dash.development.base_component import Component

from dashboard.components.forms.controls import Controls
from dashboard.components.forms.form import page_form
from dashboard.components.forms.form_ids import FormIds
from dashboard.components.latest_callback import latest_callback
from dashboard.components.lesson.apple_scene import (
    Apple,
    Weight,
    apple_scene,
    dimmed,
    look_inputs,
    neuron_sliders,
    scene_outputs,
    show_scene,
)
from dashboard.components.lesson.lesson_frame import lesson_frame
from dashboard.components.shell import page
from dashboard.lesson_maths.apples import SEPARABLE, one_neuron
from dashboard.settings.geometry import BIAS, FED_APPLE, W1, W2
from dashboard.settings.setting import Values

OPENS_ON_A_PLOT = True
FORM = FormIds("page", "neuron")


def layout(values: Values) -> Component:
    controls = Controls(FORM, values)
    scene = apple_scene(controls, *neuron_sliders(controls))
    return page(values, page_form(controls), draw.gate(), lesson_frame(controls, "apples", scene))


@latest_callback(
    *scene_outputs(FORM),
    Input(FORM.slider(W1), "value"),
    Input(FORM.slider(W2), "value"),
    Input(FORM.slider(BIAS), "value"),
    Input(FORM.choice(FED_APPLE), "value"),
    *look_inputs(FORM),
    dims=dimmed(FORM),
)
def draw(w1: Weight, w2: Weight, b: Weight, apple: Apple, *look: Any) -> list[Any]:
    return show_scene(one_neuron(w1, w2, b, SEPARABLE), apple, *look)
