"""/neuron: one neuron is a tilted plane."""

from dash import Input
from dash.development.base_component import Component

from dashboard.course.frame import lesson_frame
from dashboard.scenes.apples.model import SEPARABLE, one_neuron
from dashboard.scenes.apples.panels import (
    View,
    Weight,
    apple_outputs,
    apple_stage,
    neuron_sliders,
    show_apples,
    view_inputs,
)
from dashboard.scenes.apples.settings import BIAS, W1, W2
from dashboard.settings.setting import Values
from dashboard.ui.controls import Controls
from dashboard.ui.form import page_form
from dashboard.ui.form_ids import FormIds
from dashboard.ui.latest_callback import Outputs, latest_callback
from dashboard.ui.shell import page

FORM = FormIds("page", "neuron")


def layout(values: Values) -> Component:
    controls = Controls(FORM, values)
    stage = apple_stage(controls, *neuron_sliders(controls))
    return page(values, page_form(controls), draw.gate(), lesson_frame(controls, stage))


@latest_callback(
    output=apple_outputs(FORM),
    inputs={
        "w1": Input(FORM.slider(W1), "value"),
        "w2": Input(FORM.slider(W2), "value"),
        "b": Input(FORM.slider(BIAS), "value"),
        "view": view_inputs(FORM),
    },
)
def draw(w1: Weight, w2: Weight, b: Weight, view: View) -> Outputs:
    return show_apples(FORM, one_neuron(w1, w2, b, SEPARABLE), view)
