"""/descent: learning is walking downhill."""

from typing import Annotated

from dash import Input, Output, State
from dash.development.base_component import Component
from pydantic import Field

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
from dashboard.ui.form_state import FormState
from dashboard.ui.latest_callback import Outputs, latest_callback
from dashboard.ui.shell import BROWSER, Browser, page

OnMap = Annotated[float, Field(ge=-d.REACH, le=d.REACH)]
Steps = Annotated[int, Field(ge=0, le=d.MAX_STEPS)]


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
        "start": FORM.sliders(d.W, d.B, d.V),
        "steps": Input(panels.STEPS, "value"),
        "state": Input(FORM.state, "data"),  # the other settings, once they have been checked
        "playing": Input(panels.PLAYING, "data"),
        "browser": Input(BROWSER, "data"),
        "webgl": Input(panels.WEBGL, "data"),
        "drawn": State(panels.DRAWN, "data"),
    },
    greys_out=[*(FORM.part("slot", name=name) for name in d.PANELS), FORM.part("results")],
)
def draw(
    start: dict[str, OnMap],
    steps: Steps,
    state: FormState,
    playing: Playing | None,
    browser: Browser,
    webgl: bool | None,
    drawn: Drawn | None,
) -> Outputs:
    sliders = {key: str(number) for key, number in start.items()}
    values = state.values_for("descent").with_changes(**sliders, steps=str(steps))
    return panels.show_descent(values, playing, drawn or Drawn(), browser.theme, bool(webgl))
