"""/xor: a line fails, a fold works."""

from dash.development.base_component import Component

from dashboard.course.frame import lesson_frame
from dashboard.pages.xor.model import picture_of
from dashboard.pages.xor.settings import LIFT, MODEL, RELU, THIRD
from dashboard.scenes.apples import settings as s
from dashboard.scenes.apples.panels import (
    apple_outputs,
    apple_stage,
    neuron_sliders,
    other_triggers,
    show_apples,
    shows,
)
from dashboard.settings.setting import Values
from dashboard.ui.conditions import has
from dashboard.ui.controls import Controls
from dashboard.ui.form import page_form
from dashboard.ui.form_ids import FormIds
from dashboard.ui.latest_callback import Outputs, latest_callback
from dashboard.ui.newest_settings import NewestSettings
from dashboard.ui.shell import page

FORM = FormIds("page", "xor")


def layout(values: Values) -> Component:
    controls = Controls(FORM, values)
    slider, when = controls.slider, controls.shown_when
    network = (
        when(shows("weights"), "first", *map(slider, s.MATRIX[:2])),
        when(shows("second"), "second", *map(slider, s.MATRIX[2:])),
        when(shows("relu"), "switch", controls.switch(RELU)),
    )
    feature = when(shows("options"), "feature", controls.buttons(THIRD))
    stage = apple_stage(
        controls,
        when(has(MODEL, "neuron"), "sliders", *neuron_sliders(controls)),
        when(has(MODEL, "network"), "sliders", *network),
        when(has(MODEL, "lift"), "sliders", slider(LIFT), feature),
        models=controls.buttons(MODEL, titled=False),
    )
    return page(values, page_form(controls), draw.gate(), lesson_frame(controls, stage))


@latest_callback(
    output=apple_outputs(FORM),
    inputs={"settings": NewestSettings.states(FORM)},
    also_on=[*FORM.sliders(*s.NEURON, *s.MATRIX, LIFT), *other_triggers(FORM)],
)
def draw(settings: NewestSettings) -> Outputs:
    values = settings.values_for("xor")
    return show_apples(FORM, picture_of(values), values)
