"""Tables and drawings in this lesson's text."""

from dash import html
from dash.development.base_component import Component

from dashboard.catalog import course
from dashboard.course.exhibits import trial_anchor
from dashboard.lesson_format.blocks import Trial


def presets() -> Component:
    items = [
        html.Li([f"{lesson.front.name}: ", trial_anchor(block.caption.split(". ")[0], block)])
        for lesson in course().values()
        for block in lesson.every(Trial)
    ]
    return html.Ul(items)


EXHIBITS = {"presets": presets}
