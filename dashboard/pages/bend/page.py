"""/bend: the network bends the plane, then cuts it straight.

The tour's steps are the stage player's stops. Its callbacks are in scenes/stored_networks.
"""

from typing import Any

from dash import Input, Output, html
from dash.development.base_component import Component

from dashboard.course.frame import lesson_frame
from dashboard.course.tour import at_steps
from dashboard.dense.stage_names import Stop
from dashboard.pages.bend.model import moons_cut_by
from dashboard.pages.bend.point_arithmetic import point_arithmetic
from dashboard.pages.bend.tour_stops import tour_stops
from dashboard.scenes.own_line import LINE, Angle, Shift, line_at
from dashboard.scenes.stored_networks.model import stored_stages
from dashboard.scenes.stored_networks.player import stored_network_player
from dashboard.settings.setting import Values
from dashboard.trainer.components import Space, StageButtons, StageProvider
from dashboard.trainer.stage_player import stage_bar
from dashboard.ui.controls import Controls
from dashboard.ui.form import copy_link, page_form
from dashboard.ui.form_ids import FormIds
from dashboard.ui.latest_callback import latest_callback
from dashboard.ui.markup import aria, box, key, labelled, readout
from dashboard.ui.plots import orbit
from dashboard.ui.shell import page

FORM = FormIds("page", "bend")
SPACE, BEFORE, AFTER = map(FORM.part, ("space", "before", "after"))
KEYS = {
    "class-0": "class 0",
    "class-1": "class 1",
    "wrong": "wrong",
    "chosen": "P",
    "boundary": "the cut",
}


def _own_line(controls: Controls, stops: list[Stop]) -> Component:
    """Its sliders, and its score on the plane that the step shows."""
    ends = {n: stop["stages"][1] for n, stop in enumerate(stops, 1) if "own-line" in stop["marks"]}
    flat, bent = [n for n in ends if not ends[n]], [n for n in ends if ends[n]]
    scores = [
        box(
            "",
            labelled("Your line gets", readout("correct", id=part)),
            **at_steps(controls, name, steps),
        )
        for part, name, steps in ((BEFORE, "flat", flat), (AFTER, "bent", bent))
    ]
    sliders = map(controls.slider, LINE)
    return box("own-line", *sliders, *scores, **at_steps(controls, "own line", ends))


def layout(values: Values) -> Component:
    controls = Controls(FORM, values)
    stops = tour_stops(controls.lesson)
    hint = html.Span("Drag or use the arrow keys to turn it.", className="when-turnable")
    legend = box("legend", *(key(symbol, meaning) for symbol, meaning in KEYS.items()), hint)
    sums = point_arithmetic(controls, stops)
    stage = [
        box("panel picture", StageButtons(), orbit(controls, Space(id=SPACE)), legend),
        box(
            "panel beside",
            _own_line(controls, stops),
            *sums,
            tabIndex=0,
            role="group",
            **aria(label="Arithmetic"),
        ),
        box("bar", stage_bar(controls, copy_link(FORM))),
    ]
    first = stored_stages(stops[int(values.texts["step"]) - 1]["scene"])
    player = stored_network_player(
        controls, stops, delivered=first, **controls.bound("tour", "step")
    )
    frame = lesson_frame(controls, "bend", stage, plays=True, holds_step=True)
    lesson = StageProvider([frame, *player], arrow_keys=True)
    return page(values, page_form(controls), draw_line.gate(), lesson)


@latest_callback(
    Output(SPACE, "line"),
    Output(BEFORE, "children"),
    Output(AFTER, "children"),
    *(Input(FORM.slider(each), "value") for each in LINE),
)
def draw_line(angle: Angle, shift: Shift) -> list[Any]:
    return [line_at(angle, shift).tolist(), *moons_cut_by(angle, shift).values()]
