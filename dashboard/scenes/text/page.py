"""Its text and its questions."""

from dash.development.base_component import Component

from dashboard.course.frame import lesson_frame
from dashboard.course.stage import Stage
from dashboard.settings.setting import Values
from dashboard.ui.controls import Controls
from dashboard.ui.form import page_form
from dashboard.ui.form_ids import FormIds
from dashboard.ui.shell import page

FORM = FormIds("page", "text")


def layout(values: Values) -> Component:
    controls = Controls(FORM, values)
    return page(values, page_form(controls), lesson_frame(controls, Stage()))
