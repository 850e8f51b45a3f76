"""/descent: learning is walking downhill."""

from typing import Annotated, Any

from dash import Input, State
from dash.development.base_component import Component
from pydantic import Field

from dashboard.components.forms.controls import Controls
from dashboard.components.forms.form import page_form
from dashboard.components.latest_callback import latest_callback
from dashboard.components.lesson import descent_scene as scene
from dashboard.components.lesson.descent_scene import FORM, Drawn, Playing
from dashboard.components.lesson.lesson_frame import lesson_frame
from dashboard.components.markup import box
from dashboard.components.shell import BROWSER, Browser, page
from dashboard.settings import descent as d
from dashboard.settings.setting import Values
from dashboard.updates.form_changes import FormState

OnMap = Annotated[float, Field(ge=-d.REACH, le=d.REACH)]
Steps = Annotated[int, Field(ge=0, le=d.MAX_STEPS)]

OPENS_ON_A_PLOT = True


def _knobs(controls: Controls) -> Component:
    slider, when = controls.slider, controls.shown_when
    return box(
        "panel sliders",
        slider(d.W),
        when("fits a bias", "slider", slider(d.B)),
        when("problem network", "slider", slider(d.V)),
        when("shows steps", "sliders", slider(d.RATE), slider(d.STEPS)),
        when("problem valley", "switch", controls.switch(d.SCALE)),
        when("picks optimizer", "menu", controls.menu(d.RULE)),
        when("shows rules", "slider", slider(d.BATCH)),
        when("uses Adam", "slider", slider(d.ADAM_RATE)),
        scene.descent_buttons(controls),
    )


def layout(values: Values) -> Component:
    controls = Controls(FORM, values)
    stage = [scene.descent_pictures(controls), scene.descent_results(controls), _knobs(controls)]
    lesson = lesson_frame(controls, "descent", stage, plays=True)
    return page(values, page_form(controls), draw.gate(), lesson)


@latest_callback(
    *scene.scene_outputs(),
    Input(FORM.slider(d.W), "value"),
    Input(FORM.slider(d.B), "value"),
    Input(FORM.slider(d.V), "value"),
    Input(scene.STEPS, "value"),
    Input(FORM.state, "data"),  # the other settings, once they have been checked
    Input(scene.PLAYING, "data"),
    Input(BROWSER, "data"),
    Input(scene.WEBGL, "data"),
    State(scene.DRAWN, "data"),
    dims=scene.DIMMED,
)
def draw(
    w: OnMap,
    b: OnMap,
    v: OnMap,
    steps: Steps,
    state: FormState,
    playing: Playing | None,
    browser: Browser,
    webgl: bool | None,
    drawn: Drawn | None,
) -> list[Any]:
    values = state.values_for("descent").with_changes(
        w=str(w), b=str(b), v=str(v), steps=str(steps)
    )
    return scene.show_descent(values, playing, drawn or Drawn(), browser.theme, bool(webgl))
