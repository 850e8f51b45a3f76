"""/start: a line by hand, a line that learns, one neuron, and a network that reads digits."""

from typing import Annotated, Any

from dash import Input, Output, html
from dash.development.base_component import Component
from pydantic import Field

from dashboard.components.forms.controls import Controls
from dashboard.components.forms.form import copy_link, page_form
from dashboard.components.forms.form_ids import FormIds
from dashboard.components.latest_callback import latest_callback
from dashboard.components.lesson import handwriting
from dashboard.components.lesson.apple_scene import pictures, top_plot
from dashboard.components.lesson.lesson_frame import lesson_frame
from dashboard.components.markup import box, key, labelled, readout
from dashboard.components.shell import BROWSER, Browser, page
from dashboard.figures.apples_marks import Look
from dashboard.figures.apples_top import top_view, with_new_apple
from dashboard.figures.neuron_diagram import neuron_diagram
from dashboard.figures.style import themed
from dashboard.lesson_maths.own_line import Angle, Shift
from dashboard.lesson_maths.start import crate_scene, digit_reader, new_apple
from dashboard.settings import start as s
from dashboard.settings.geometry import LINE
from dashboard.settings.setting import Values
from dashboard.updates.form_changes import FormState

OPENS_ON_A_PLOT = True
FORM = FormIds("page", "start")
PLOT, DIAGRAM, CORRECT, RECEIVED, READING = map(
    FORM.part, ("top", "diagram", "correct", "received", "read")
)
KEYS = {"class-0": "unripe", "class-1": "ripe", "wrong": "on the wrong side"}
SHADED = Look("regions", input_plane=True, score_plane=False, opaque=False)

Measure = Annotated[float, Field(ge=s.MEASURE.low, le=s.MEASURE.high)]
Rounds = Annotated[int, Field(ge=0, le=s.MAX_ROUNDS)]


def layout(values: Values) -> Component:
    controls = Controls(FORM, values)
    slider, when = controls.slider, controls.shown_when
    keys = [key(symbol, meaning) for symbol, meaning in KEYS.items()]
    legend = box("legend", *keys, when("panel new", "key", key("new", "new apple")))
    correct = box("verdict", labelled("Correct", readout("correct", id=CORRECT)))
    reader = box(
        "panel picture reader", handwriting.pad(FORM), html.Div(id=RECEIVED), html.Div(id=READING)
    )
    knobs = box(
        "panel sliders",
        when("panel line", "sliders", *map(slider, LINE)),
        when("panel rounds", "slider", slider(s.ROUNDS)),
        when("panel new", "sliders", slider(s.COLOUR), slider(s.SOFTNESS)),
        when("panel pad", "wipe", handwriting.wipe_button(FORM)),
        copy_link(FORM),
    )
    shown = pictures(
        controls, top_plot(FORM), legend, correct, more=when("panel pad", "pad", reader)
    )
    lesson = lesson_frame(controls, "apples", [shown, knobs])
    return page(values, page_form(controls), draw.gate(), read_writing.gate(), lesson)


@latest_callback(
    Output(PLOT, "figure"),
    Output(DIAGRAM, "html"),
    Output(CORRECT, "children"),
    *(Input(FORM.slider(each), "value") for each in (*LINE, s.COLOUR, s.SOFTNESS)),
    Input(FORM.control("stops", s.ROUNDS.key), "value"),
    Input(FORM.state, "data"),  # the other settings, once they have been checked
    Input(BROWSER, "data"),
    dims=[PLOT, DIAGRAM, CORRECT],
)
def draw(
    angle: Angle,
    shift: Shift,
    x1: Measure,
    x2: Measure,
    rounds: Rounds,
    state: FormState,
    browser: Browser,
) -> list[Any]:
    values = state.values_for("start").with_changes(
        angle=str(angle), shift=str(shift), x1=str(x1), x2=str(x2), rounds=str(rounds)
    )
    scene, apple = crate_scene(values), new_apple(values)
    plot = top_view(scene, SHADED)
    if "new" in values[s.PANELS]:
        plot = with_new_apple(plot, apple)
    return [themed(plot, browser.theme), neuron_diagram(scene.model, apple), scene.model.correct]


@latest_callback(
    Output(RECEIVED, "children"), Output(READING, "children"), Input(FORM.part("pad"), "strokes")
)
def read_writing(strokes: handwriting.Strokes) -> Any:
    if not strokes:
        return handwriting.nothing_written()
    return handwriting.reading(*digit_reader(), strokes, "It reads ")
