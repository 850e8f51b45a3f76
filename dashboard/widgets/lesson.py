"""The frame of every lesson: the guide on one side, and the picture with its controls beside it."""

from collections.abc import Sequence
from functools import cache

from dash import get_relative_path, html
from dash.development.base_component import Component

from dashboard.lessons.blocks import Step, Try
from dashboard.lessons.course import course
from dashboard.playback.messages import Json
from dashboard.settings.setting import Values
from dashboard.widgets.guide import guide
from dashboard.widgets.page import page
from dashboard.widgets.parts import Children, aria, box


def _neighbour(path: str, by: int, words: str) -> list[Component]:
    paths = list(course())
    place = paths.index(path) + by
    if not 0 <= place < len(paths):
        return []
    link = html.A(course()[paths[place]].front.title, href=get_relative_path(paths[place]))
    return [html.P([words, link])]


@cache
def _frame(path: str) -> tuple[Component, Component, Json]:
    lesson = course()[path]
    earlier = _neighbour(path, -1, "Builds on: ") or [
        html.P("Builds on: vectors, and nothing else")
    ]
    head = html.Header([html.H1(lesson.front.title), *earlier], className="lesson-head")
    onward = html.Nav(_neighbour(path, 1, "Up next: "), className="onward", **aria(label="Course"))
    script = {
        "tries": [{"patch": lesson.patch(t.set), "play": t.play} for t in lesson.every(Try)],
        "steps": [
            step.model_dump(include={"marks", "scene", "stages"})
            | {"patch": lesson.patch(step.set) if step.set else None}
            for step in lesson.every(Step)
        ],
    }
    return head, html.Article([*guide(lesson), onward], className="guide"), script


def lesson(values: Values, scripts: str, stage: Sequence[Children], **given: object) -> Component:
    """`scripts` run the stage, and are separated by spaces. The first also names its layout."""
    head, text, script = _frame(values.form.path)
    names = scripts.split()
    body = box("lesson", head, box(f"stage stage-{names[0]}", *stage), text)
    return page(values, [*names, "guide"], body, guide=script, **given)
