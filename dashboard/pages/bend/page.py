"""/bend: the network bends the plane, then cuts it straight.

The tour's steps are the stage player's stops. Its callbacks are in scenes/stored_networks.
"""

from typing import Any

from dash import Input, Output, html
from dash.development.base_component import Component

from dashboard.course.frame import lesson_frame
from dashboard.course.stage import Stage, slot
from dashboard.course.tour import at_steps
from dashboard.pages.bend.model import moons_cut_by
from dashboard.pages.bend.point_arithmetic import point_arithmetic
from dashboard.pages.bend.tour_stops import tour_stops
from dashboard.scenes.own_line import LINE, line_at
from dashboard.scenes.stored_networks.model import stored_stages
from dashboard.scenes.stored_networks.player import stored_network_player
from dashboard.settings.presets import step_of
from dashboard.settings.setting import Values
from dashboard.trainer.components import Space, StageButtons, StageProvider
from dashboard.trainer.stage_player import stage_bar
from dashboard.ui.components import in_browser
from dashboard.ui.controls import Controls
from dashboard.ui.form import page_form
from dashboard.ui.form_ids import FormIds
from dashboard.ui.latest_callback import latest_callback
from dashboard.ui.markup import box, button, key, labelled, readout
from dashboard.ui.newest_settings import NewestSettings
from dashboard.ui.plots import orbit
from dashboard.ui.shell import page

FORM = FormIds("page", "bend")
SPACE, BEFORE, AFTER, PLAY_ALL = map(FORM.part, ("space", "before", "after", "play-all"))
KEYS = {
    "class-0": "circles",
    "class-1": "squares",
    "wrong": "wrong",
    "chosen": "P",
}


def _scores_of_own_line(controls: Controls, ends: dict[int, int]) -> list[Component]:
    """`ends` has the stage on show at each step that has the line."""
    flat, bent = [n for n in ends if not ends[n]], [n for n in ends if ends[n]]
    return [
        box("", labelled("Correct", readout("correct", id=part)), **at_steps(controls, name, steps))
        for part, name, steps in ((BEFORE, "flat", flat), (AFTER, "bent", bent))
    ]


def layout(values: Values) -> Component:
    controls = Controls(FORM, values)
    stops = dict(enumerate(tour_stops(controls.lesson), 1))
    with_line = {n: stop["stages"][1] for n, stop in stops.items() if "own-line" in stop["marks"]}
    moving = [n for n, stop in stops.items() if len(set(stop["stages"])) > 1]
    hint = html.Span("Drag or use the arrow keys to turn it.", className="when-turnable")
    legend = box("legend", *(key(symbol, meaning) for symbol, meaning in KEYS.items()), hint)
    space = orbit(controls, Space(id=SPACE, drag=FORM.drag("line", *LINE)))
    play_all = button("Play all steps", color="link", id=PLAY_ALL, className="play-all")
    stage = Stage(
        pictures=[slot("space", box("picture", StageButtons(), space, legend))],
        numbers=[
            *_scores_of_own_line(controls, with_line),
            *point_arithmetic(controls, [*stops.values()]),
        ],
        controls=[
            box(
                "conditional", *map(controls.slider, LINE), **at_steps(controls, "line", with_line)
            ),
            box("conditional", stage_bar(controls, play_all), **at_steps(controls, "play", moving)),
        ],
    )
    player = stored_network_player(
        controls,
        [*stops.values()],
        delivered=stored_stages(step_of(values).scene),
        holds_steps=True,
        **controls.bound("tour", "step"),
    )
    frame = lesson_frame(controls, stage, plays=True, holds_step=True)
    lesson = StageProvider([frame, *player], arrow_keys=True)
    return page(values, page_form(controls), draw_line.gate(), lesson)


@latest_callback(
    Output(SPACE, "line"),
    Output(BEFORE, "children"),
    Output(AFTER, "children"),
    inputs={"settings": NewestSettings.states(FORM)},
    also_on=[*FORM.sliders(*LINE), FORM.step],
)
def draw_line(settings: NewestSettings) -> list[Any]:
    values = settings.values_for("bend")
    angle, shift = (values[each] for each in LINE)
    return [line_at(angle, shift).tolist(), *moons_cut_by(angle, shift).values()]


in_browser("relay", Output(FORM.control("tour", "step"), "tours"), Input(PLAY_ALL, "n_clicks"))
