"""/bend: the network bends the plane, then cuts it straight.

The tour's steps are the stage player's stops. Its callbacks are in components/stage_player.py.
"""

from dash import html
from dash.development.base_component import Component

from dashboard.components.controls import Controls
from dashboard.components.custom import Space, StageButtons, StageProvider
from dashboard.components.form import copy_link, page_form
from dashboard.components.form_ids import FormIds
from dashboard.components.lesson_frame import lesson_frame
from dashboard.components.markup import aria, box, key
from dashboard.components.point_arithmetic import point_arithmetic
from dashboard.components.shell import page
from dashboard.components.stage_player import orbit, stage_bar, stored_network_player
from dashboard.playback.stages import stored_stages
from dashboard.playback.tour_stops import tour_stops
from dashboard.settings.setting import Values

FORM = FormIds("page", "bend")
KEYS = {
    "class-0": "class 0",
    "class-1": "class 1",
    "wrong": "wrong",
    "chosen": "P",
    "boundary": "the cut",
}


def layout(values: Values) -> Component:
    controls = Controls(FORM, values)
    stops = tour_stops(controls.lesson)
    hint = html.Span("Drag or use the arrow keys to turn it.", className="when-turnable")
    legend = box("legend", *(key(symbol, meaning) for symbol, meaning in KEYS.items()), hint)
    sums = point_arithmetic(controls, stops)
    stage = [
        box("panel picture", StageButtons(), orbit(controls, Space()), legend),
        box("bar", stage_bar(controls, copy_link(FORM))),
        box("panel side", *sums, tabIndex=0, role="group", **aria(label="Arithmetic")),
    ]
    first = stored_stages(stops[int(values.texts["step"]) - 1]["scene"])
    player = stored_network_player(
        controls, stops, delivered=first, **controls.bound("tour", "step")
    )
    frame = lesson_frame(controls, "bend", stage, plays=True, holds_step=True)
    return page(values, page_form(controls), StageProvider([frame, *player], arrow_keys=True))
