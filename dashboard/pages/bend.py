"""/bend: the network bends the plane, then cuts it straight.

The tour's steps are the stage player's stops. Its callbacks are in components/stage_player.py.
"""

from typing import Any

from dash import Input, Output, html
from dash.development.base_component import Component

from dashboard.components.custom import Space, StageButtons, StageProvider
from dashboard.components.forms.controls import Controls
from dashboard.components.forms.form import copy_link, page_form
from dashboard.components.forms.form_ids import FormIds
from dashboard.components.latest_callback import latest_callback
from dashboard.components.lesson.lesson_frame import lesson_frame
from dashboard.components.lesson.point_arithmetic import point_arithmetic
from dashboard.components.lesson.tour import at_steps
from dashboard.components.markup import aria, box, key, labelled, readout
from dashboard.components.shell import page
from dashboard.components.stage_player import orbit, stage_bar, stored_network_player
from dashboard.lesson_maths.own_line import Angle, Shift, line_at, moons_cut_by
from dashboard.lesson_maths.stages import stored_stages
from dashboard.lesson_maths.tour_stops import tour_stops
from dashboard.playback.stage_names import Stop
from dashboard.settings.geometry import LINE
from dashboard.settings.setting import Values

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
