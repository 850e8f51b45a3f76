"""/xor: a line fails, a fold works."""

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
from dashboard.lesson_maths.apples import xor_scene
from dashboard.settings import geometry as g
from dashboard.settings.setting import Values

OPENS_ON_A_PLOT = True
FORM = FormIds("page", "xor")


def layout(values: Values) -> Component:
    controls = Controls(FORM, values)
    slider, when = controls.slider, controls.shown_when
    network = (
        when("panel weights", "first", *map(slider, g.MATRIX[:2])),
        when("panel second", "second", *map(slider, g.MATRIX[2:])),
        when("panel relu", "switch", controls.switch(g.RELU)),
    )
    feature = when("panel options", "feature", controls.buttons(g.THIRD))
    scene = apple_scene(
        controls,
        when("model neuron", "sliders", *neuron_sliders(controls)),
        when("model network", "sliders", *network),
        when("model lift", "sliders", slider(g.LIFT), feature),
        models=controls.buttons(g.MODEL, titled=False),
    )
    return page(values, page_form(controls), draw.gate(), lesson_frame(controls, "apples", scene))


@latest_callback(
    *scene_outputs(FORM),
    Input(FORM.choice(g.MODEL), "value"),
    *(Input(FORM.slider(each), "value") for each in (*g.NEURON, *g.MATRIX, g.LIFT)),
    Input(FORM.switch(g.RELU), "value"),
    Input(FORM.choice(g.THIRD), "value"),
    Input(FORM.choice(g.FED_APPLE), "value"),
    *look_inputs(FORM),
    dims=dimmed(FORM),
)
def draw(
    model: str,
    w1: Weight,
    w2: Weight,
    b: Weight,
    w11: Weight,
    w12: Weight,
    w21: Weight,
    w22: Weight,
    lift: Weight,
    has_relu: bool,
    x3: str,
    apple: Apple,
    *look: Any,
) -> list[Any]:
    scene = xor_scene(model, (w1, w2, b, w11, w12, w21, w22), has_relu, lift, x3)
    return show_scene(scene, apple, *look)
