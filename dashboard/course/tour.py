"""A lesson's steps, shown one at a time with Back and Next."""

from collections.abc import Iterable, Sequence
from math import ceil
from typing import Any

import dash_bootstrap_components as dbc
from dash import ALL, Input, Output, State, dcc, html
from dash.development.base_component import Component

from dashboard.lesson_format.blocks import Block, Step
from dashboard.lesson_format.lesson import Lesson, Part
from dashboard.settings.kinds import number_text
from dashboard.settings.presets import position_of
from dashboard.settings.setting import Values
from dashboard.settings.viewing import PRESENT
from dashboard.ui.components import Children, Html, in_browser
from dashboard.ui.control_kinds import CONTROL_KINDS, ControlKind, Place, Texts
from dashboard.ui.controls import Controls
from dashboard.ui.form_ids import ANY_FORM
from dashboard.ui.markup import aria, box, button, icon, progress_bar, readout, with_hidden_label
from dashboard.ui.templates import render

FURTHER = "Go further"


def _tour_position(values: Values, _: str) -> float:
    return max(0, round(position_of(values) - 2 + float(values.texts.get("progress", 1)), 2))


def _at_tour_position(values: Values, _: str, position: float) -> Texts:
    assert values.form.lesson
    step = values.form.lesson.steps[: ceil(position) + 1][-1]
    progress = number_text(round(1 - ceil(position) + position, 2))
    found = {"step": str(step.id), "progress": progress}
    return {key: text for key, text in found.items() if key in values.texts}


# A position in a tour, from 0. It is a fraction while a step's move is partly made.
CONTROL_KINDS["tour"] = ControlKind(Place, _tour_position, _at_tour_position)


def at_steps(controls: Controls, name: str, positions: Iterable[int]) -> dict[str, Any]:
    """The id and `hidden` of a part that belongs to the steps at these places in the tour, from 1.

    `name` need only be unique.
    """
    places = list(positions)
    return {
        "id": controls.ids.part("at-steps", name=name, steps=" ".join(map(str, places))),
        "hidden": position_of(controls.values) not in places,
    }


def position_holder(controls: Controls) -> Component:
    """The control that holds the step, on a page whose picture does not."""
    return dcc.Input(**controls.bound("tour", "step"), type="hidden")


def step_buttons(lesson: Lesson, steps: Iterable[Step]) -> str:
    """HTML for a `step_list`."""
    titles = {lesson.position_of(step.id): step.title for step in steps}
    return render("course/step_buttons.jinja", titles=titles)


def step_list(controls: Controls, name: str, buttons: str) -> Component:
    """Its buttons each go to a step."""
    return Html(id=controls.ids.part("step-list", name=name), html=buttons)


def _step_menu(controls: Controls) -> Component:
    """It lies unseen over the step's number."""
    lesson = controls.lesson
    options: list[dict[str, Any]] = [
        {"label": f"{at}. {step.title}", "value": str(at)}
        for at, step in enumerate(lesson.steps, 1)
    ]
    if lesson.core_length < len(options):
        options.insert(lesson.core_length, {"label": FURTHER, "value": "0", "disabled": True})
    menu = dbc.Select(options, str(position_of(controls.values)), id=controls.ids.part("steps"))
    number = readout("step", id=controls.ids.part("step"))
    return box("step-menu", with_hidden_label("Go to a step", menu), number, icon("chevron-expand"))


def _marks(step: Step, parts: Sequence[Part]) -> str:
    """As class names."""
    has_task = any(isinstance(part, Block) and not getattr(part, "staged", False) for part in parts)
    own = {"few-parts": step.show is not None, "no-task": step.do and not has_task}
    return " ".join([*step.marks, *(name for name, holds in own.items() if holds)])


def tour_bar(controls: Controls, onward: Children) -> Component:
    """`onward` leads to the next lesson. It takes Next's place where a path ends."""
    ids, lesson = controls.ids, controls.lesson
    ends = {lesson.core_length, len(lesson.steps)} if onward else set()
    others = (at for at in range(1, len(lesson.steps) + 1) if at not in ends)
    forward = button("Next", "arrow-right", "primary", id=ids.part("next"))
    plan = {
        "marks": [_marks(*step) for step in lesson.sections().steps],
        "core": lesson.core_length,
    }
    parts = [
        progress_bar(ids.part("tour-progress")),
        box("tour-back", button("Back", "arrow-left", id=ids.part("back"))),
        _step_menu(controls),
        box("tour-next", forward, **at_steps(controls, "next", others)),
        box("tour-next", onward, **at_steps(controls, "onward", sorted(ends))),
        dcc.Store(id=ids.part("plan"), data=plan),
    ]
    return html.Nav(parts, className="tour-bar", **aria(label="Steps"))


POSITION, PLAN = ANY_FORM.control("tour", "step"), ANY_FORM.part("plan")

in_browser(
    "moveTour",
    Output(POSITION, "value", allow_duplicate=True),
    Input(ANY_FORM.part("back"), "n_clicks"),
    Input(ANY_FORM.part("next"), "n_clicks"),
    Input(ANY_FORM.part("steps"), "value"),
    Input(ANY_FORM.part("step-list", name=ALL), "picked"),
    Input(ANY_FORM.switch(PRESENT), "paged"),
    State(POSITION, "value"),
    State(PLAN, "data"),
)
in_browser(
    "showStep",
    Output(ANY_FORM.part("at-steps", name=ALL, steps=ALL), "hidden"),
    Output(ANY_FORM.part("step"), "children"),
    Output(ANY_FORM.part("tour-progress"), "value"),
    Output(ANY_FORM.part("marks"), "className"),
    Output(ANY_FORM.part("back"), "className"),
    Output(ANY_FORM.part("next"), "className"),
    Input(POSITION, "value"),
    State(PLAN, "data"),
    State(ANY_FORM.part("steps"), "id"),
    initial_call=True,
)
