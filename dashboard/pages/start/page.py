"""/start: a line by hand, a line that learns, one neuron, and a network that reads digits."""

from typing import Annotated, Any

from dash import Input, Output, html
from dash.development.base_component import Component
from pydantic import Field

from dashboard.course.frame import lesson_frame
from dashboard.pages.start import settings as s
from dashboard.pages.start.model import crate_picture, digit_reader, new_apple
from dashboard.scenes.apples.diagram import neuron_diagram
from dashboard.scenes.apples.markers import Look
from dashboard.scenes.apples.panels import pictures, shows, top_plot
from dashboard.scenes.apples.top_view import top_view, with_new_apple
from dashboard.scenes.handwriting import panels as handwriting
from dashboard.scenes.own_line import LINE, Angle, Shift
from dashboard.settings.setting import Values
from dashboard.ui.controls import Controls
from dashboard.ui.figures import themed
from dashboard.ui.form import copy_link, page_form
from dashboard.ui.form_ids import FormIds
from dashboard.ui.form_state import FormState
from dashboard.ui.latest_callback import Outputs, latest_callback
from dashboard.ui.markup import box, key, labelled, readout
from dashboard.ui.shell import BROWSER, Browser, page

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
    legend = box("legend", *keys, when(shows("new"), "key", key("new", "new apple")))
    correct = box("verdict", labelled("Correct", readout("correct", id=CORRECT)))
    reader = box(
        "panel picture reader",
        handwriting.pad(FORM),
        html.Div(id=RECEIVED, className="reader-input"),
        html.Div(id=READING, className="reader-answer"),
    )
    knobs = box(
        "panel sliders",
        when(shows("line"), "sliders", *map(slider, LINE)),
        when(shows("rounds"), "slider", slider(s.ROUNDS)),
        when(shows("new"), "sliders", slider(s.COLOUR), slider(s.SOFTNESS)),
        when(shows("pad"), "wipe", handwriting.wipe_button(FORM)),
        copy_link(FORM),
    )
    shown = pictures(
        controls, top_plot(FORM), legend, correct, more=when(shows("pad"), "pad", reader)
    )
    lesson = lesson_frame(controls, "apples", [shown, knobs])
    return page(values, page_form(controls), draw.gate(), read_writing.gate(), lesson)


@latest_callback(
    output={
        "plot": Output(PLOT, "figure"),
        "diagram": Output(DIAGRAM, "html"),
        "correct": Output(CORRECT, "children"),
    },
    inputs={
        **FORM.sliders(*LINE, s.COLOUR, s.SOFTNESS),
        "rounds": Input(FORM.control("stops", s.ROUNDS.key), "value"),
        "state": Input(FORM.state, "data"),  # the other settings, once they have been checked
        "browser": Input(BROWSER, "data"),
    },
)
def draw(
    angle: Angle,
    shift: Shift,
    x1: Measure,
    x2: Measure,
    rounds: Rounds,
    state: FormState,
    browser: Browser,
) -> Outputs:
    values = state.values_for("start").with_changes(
        angle=str(angle), shift=str(shift), x1=str(x1), x2=str(x2), rounds=str(rounds)
    )
    picture, apple = crate_picture(values), new_apple(values)
    plot = top_view(picture, SHADED)
    if "new" in values[s.PANELS]:
        plot = with_new_apple(plot, apple)
    return {
        "plot": themed(plot, browser.theme),
        "diagram": neuron_diagram(picture.model, apple),
        "correct": picture.model.correct,
    }


@latest_callback(
    Output(RECEIVED, "children"), Output(READING, "children"), Input(FORM.part("pad"), "strokes")
)
def read_writing(strokes: handwriting.Strokes) -> Any:
    if not strokes:
        return handwriting.nothing_written()
    return handwriting.reading(*digit_reader(), strokes, "It reads ")
