"""/neuron: one neuron is a tilted plane."""

from dash.development.base_component import Component

from dashboard.course.frame import lesson_frame
from dashboard.scenes.apples.model import separable_picture
from dashboard.scenes.apples.panels import (
    apple_outputs,
    apple_stage,
    neuron_sliders,
    other_triggers,
    show_apples,
)
from dashboard.scenes.apples.settings import BIAS, W1, W2
from dashboard.settings.setting import Values
from dashboard.ui.controls import Controls
from dashboard.ui.form import page_form
from dashboard.ui.form_ids import FormIds
from dashboard.ui.latest_callback import Outputs, latest_callback
from dashboard.ui.newest_settings import NewestSettings
from dashboard.ui.shell import page

FORM = FormIds("page", "neuron")


def layout(values: Values) -> Component:
    controls = Controls(FORM, values)
    stage = apple_stage(controls, *neuron_sliders(controls))
    return page(values, page_form(controls), draw.gate(), lesson_frame(controls, stage))


@latest_callback(
    output=apple_outputs(FORM),
    inputs={"settings": NewestSettings.states(FORM)},
    also_on=[*FORM.sliders(W1, W2, BIAS), *other_triggers(FORM)],
)
def draw(settings: NewestSettings) -> Outputs:
    values = settings.values_for("neuron")
    return show_apples(FORM, separable_picture(values), values)
