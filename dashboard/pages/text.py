"""A worksheet that has no picture: its text and its questions."""

from dash.development.base_component import Component

from dashboard.components.forms.controls import Controls
from dashboard.components.forms.form import copy_link, page_form
from dashboard.components.forms.form_ids import FormIds
from dashboard.components.lesson.lesson_frame import lesson_frame
from dashboard.components.shell import page
from dashboard.settings.setting import Values

FORM = FormIds("page", "text")


def layout(values: Values) -> Component:
    controls = Controls(FORM, values)
    return page(values, page_form(controls), lesson_frame(controls, "text", [copy_link(FORM)]))
