"""/xor: a line fails, a fold works."""

from typing import Any

from dash import Input
from dash.development.base_component import Component

from dashboard.components.apple_scene import (
    Weight,
    apple_scene,
    look_inputs,
    scene_outputs,
    show_scene,
)
from dashboard.components.controls import Controls
from dashboard.components.form import page_form
from dashboard.components.form_ids import FormIds
from dashboard.components.latest_callback import latest_callback
from dashboard.components.lesson_frame import lesson_frame
from dashboard.components.markup import box
from dashboard.components.shell import page
from dashboard.playback.apples import xor_scene
from dashboard.settings.geometry import BIAS, LIFT, MODEL, NEURON, THIRD, W1, W2
from dashboard.settings.setting import Values

FORM = FormIds("page", "xor")


def layout(values: Values) -> Component:
    controls = Controls(FORM, values)
    formula = box("formula", "ReLU(x₁ − x₂) + ReLU(x₂ − x₁) − 0.5")
    scene = apple_scene(
        controls,
        controls.buttons(MODEL, titled=False),
        controls.shown_when("model neuron", "weights", *map(controls.slider, NEURON)),
        controls.shown_when("model network", "formula", formula),
        controls.shown_when("model lift", "lift", controls.slider(LIFT), controls.buttons(THIRD)),
    )
    return page(values, page_form(controls), draw.gate(), lesson_frame(controls, "apples", scene))


@latest_callback(
    *scene_outputs(FORM),
    Input(FORM.choice(MODEL), "value"),
    Input(FORM.slider(W1), "value"),
    Input(FORM.slider(W2), "value"),
    Input(FORM.slider(BIAS), "value"),
    Input(FORM.slider(LIFT), "value"),
    Input(FORM.choice(THIRD), "value"),
    *look_inputs(FORM),
)
def draw(
    model: str, w1: Weight, w2: Weight, b: Weight, lift: Weight, x3: str, *look: Any
) -> list[Any]:
    return show_scene(xor_scene(model, w1, w2, b, lift, x3), *look)
