"""A lesson's steps, shown one at a time with Back and Next."""

from collections.abc import Iterable, Sequence
from math import ceil
from typing import Any

from dash import ALL, Input, Output, State, dcc, html
from dash.development.base_component import Component

from dashboard.lesson_format.blocks import Step
from dashboard.settings.kinds import number_text
from dashboard.settings.setting import Values
from dashboard.settings.viewing import PRESENT
from dashboard.ui.components import Children, in_browser
from dashboard.ui.control_kinds import CONTROL_KINDS, ControlKind, Place, Texts
from dashboard.ui.controls import Controls
from dashboard.ui.form_ids import ANY_FORM
from dashboard.ui.markup import aria, box, button, readout


def _tour_position(values: Values, _: str) -> float:
    return max(0, round(int(values.texts["step"]) - 2 + float(values.texts.get("progress", 1)), 2))


def _at_tour_position(values: Values, _: str, position: float) -> Texts:
    progress = number_text(round(1 - ceil(position) + position, 2))
    found = {"step": str(ceil(position) + 1), "progress": progress}
    return {key: text for key, text in found.items() if key in values.texts}


# A position in a tour, from 0. It is a fraction while a step's move is partly made.
CONTROL_KINDS["tour"] = ControlKind(Place, _tour_position, _at_tour_position)


def at_steps(controls: Controls, name: str, steps: Iterable[int]) -> dict[str, Any]:
    """The id and `hidden` of a part that belongs to these steps. `name` need only be unique."""
    numbers = [str(step) for step in steps]
    return {
        "id": controls.ids.part("at-steps", name=name, steps=" ".join(numbers)),
        "hidden": controls.values.texts["step"] not in numbers,
    }


def position_holder(controls: Controls) -> Component:
    """The control that holds the step, on a page whose picture does not."""
    return dcc.Input(**controls.bound("tour", "step"), type="hidden")


def tour(controls: Controls, steps: Sequence[Step], bodies: Sequence[Children]) -> Component:
    ids = controls.ids
    bar = box(
        "tour-bar",
        button("Back", "arrow-left", id=ids.part("back")),
        readout("step", id=ids.part("step")),
        button("Next", "arrow-right", "primary", id=ids.part("next")),
    )
    shown = [
        box("step", *body, **at_steps(controls, "text", [n])) for n, body in enumerate(bodies, 1)
    ]
    marks = dcc.Store(id=ids.part("step-marks"), data=[" ".join(step.marks) for step in steps])
    return html.Section([bar, box("steps", *shown, **aria(live="polite")), marks], className="tour")


POSITION, MARKS = ANY_FORM.control("tour", "step"), ANY_FORM.part("step-marks")

in_browser(
    "moveTour",
    Output(POSITION, "value", allow_duplicate=True),
    Input(ANY_FORM.part("back"), "n_clicks"),
    Input(ANY_FORM.part("next"), "n_clicks"),
    State(POSITION, "value"),
    State(MARKS, "data"),
)
in_browser(
    "showStep",
    Output(ANY_FORM.part("at-steps", name=ALL, steps=ALL), "hidden"),
    Output(ANY_FORM.part("step"), "children"),
    Output(ANY_FORM.part("marks"), "className"),
    Output(ANY_FORM.part("back"), "className"),
    Output(ANY_FORM.part("next"), "className"),
    Input(POSITION, "value"),
    State(MARKS, "data"),
    initial_call=True,
)

in_browser(
    "turnPage",
    Output(POSITION, "value", allow_duplicate=True),
    Input(ANY_FORM.switch(PRESENT), "paged"),
    State(POSITION, "value"),
    State(MARKS, "data"),
)
