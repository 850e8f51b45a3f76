"""/descent: learning is walking downhill."""

from dash import Input, Output, State
from dash.development.base_component import Component

from dashboard.course.frame import lesson_frame
from dashboard.course.stage import Stage, optional
from dashboard.pages.descent import panels
from dashboard.pages.descent import settings as d
from dashboard.pages.descent.panels import FORM, Drawn, Playing
from dashboard.settings.setting import Values
from dashboard.ui.components import Children
from dashboard.ui.conditions import has, lacks
from dashboard.ui.controls import Controls
from dashboard.ui.form import page_form
from dashboard.ui.latest_callback import Outputs, expect_inputs, latest_callback
from dashboard.ui.newest_settings import NewestSettings
from dashboard.ui.shell import page

PLAYING = Input(panels.PLAYING, "data")


def _controls(controls: Controls) -> list[Children]:
    slider, when = controls.slider, controls.shown_when
    start = (
        slider(d.W),
        when(lacks(d.PROBLEM, "weight", "network"), "slider", slider(d.B)),
        when(has(d.PROBLEM, "network"), "slider", slider(d.V)),
    )
    stepping = (
        optional(controls, "play", panels.descent_buttons()),
        optional(controls, "rate", slider(d.RATE)),
        optional(controls, "steps", slider(d.STEPS)),
    )
    return [
        when(has(d.SHOW, "steps"), "stepping", *stepping),
        optional(controls, "start", *start),
        when(
            has(d.PROBLEM, "valley"),
            "switch",
            optional(controls, "scale", controls.switch(d.SCALE)),
        ),
        when(
            has(d.SHOW, "optimizer", "rules"),
            "menu",
            optional(controls, "rule", controls.menu(d.RULE)),
        ),
        when(has(d.SHOW, "rules"), "slider", slider(d.BATCH)),
        when(has(d.RULE, "adam", "race"), "slider", slider(d.ADAM_RATE)),
    ]


def layout(values: Values) -> Component:
    controls = Controls(FORM, values)
    stage = Stage(
        panels.descent_slots(values), panels.descent_numbers(controls), _controls(controls)
    )
    lesson = lesson_frame(controls, stage, plays=True)
    return page(values, page_form(controls), draw.gate(), *panels.stores(), lesson)


@latest_callback(
    output={
        "backdrops": Output(panels.BACKDROPS, "data"),
        "frames": Output(panels.FRAMES, "data"),
        "drawn": Output(panels.DRAWN, "data"),
        "hidden": Output(panels.SLOTS, "hidden"),
        "drags": Output(panels.POINTERS, "drag"),
    },
    inputs={
        "settings": NewestSettings.inputs(FORM),
        "playing": PLAYING,
        "drawn": State(panels.DRAWN, "data"),
    },
    urgent=FORM.step,
    greys_out=[*(FORM.part("slot", name=name) for name in d.PANELS), FORM.part("results")],
)
def draw(settings: NewestSettings, playing: Playing | None, drawn: Drawn | None) -> Outputs:
    values = settings.values_for("descent")
    if playing and playing.step != values.changed_texts.get("step"):
        playing = None  # the browser stops it too
        expect_inputs({str(PLAYING): None})
    return panels.show_descent(values, playing, drawn or Drawn())
