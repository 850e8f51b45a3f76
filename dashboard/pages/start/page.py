"""/start: a line by hand, a line that learns, one neuron, and a network that reads digits."""

from typing import Any

from dash import Input, Output, html
from dash.development.base_component import Component

from dashboard.course.frame import lesson_frame
from dashboard.course.stage import Stage, slot
from dashboard.pages.start import settings as s
from dashboard.pages.start.model import crate_picture, digit_reader, new_apple, new_prediction
from dashboard.scenes.apples.diagram import neuron_diagram
from dashboard.scenes.apples.panels import apple_keys, apple_slots, correct_count, shows, top_plot
from dashboard.scenes.apples.top_view import SHADED, top_view
from dashboard.scenes.handwriting import panels as handwriting
from dashboard.scenes.own_line import LINE
from dashboard.settings.setting import Values
from dashboard.ui.controls import Controls
from dashboard.ui.form import page_form
from dashboard.ui.form_ids import FormIds
from dashboard.ui.latest_callback import Outputs, latest_callback
from dashboard.ui.markup import box, key, labelled, readout
from dashboard.ui.newest_settings import NewestSettings
from dashboard.ui.shell import page

FORM = FormIds("page", "start")
PLOT, DRAG, DIAGRAM, CORRECT, NEW, RECEIVED, READING = map(
    FORM.part, ("top", "drag", "diagram", "correct", "new", "received", "read")
)


def layout(values: Values) -> Component:
    controls = Controls(FORM, values)
    slider, when = controls.slider, controls.shown_when
    legend = box("legend", *apple_keys(), when(shows("new"), "key", key("new", "new apple")))
    reader = box(
        "picture reader",
        handwriting.pad(FORM),
        html.Div(id=RECEIVED, className="reader-input"),
        html.Div(id=READING, className="reader-answer"),
    )
    prediction = labelled("Prediction for the new apple", readout("prediction", id=NEW))
    stage = Stage(
        pictures=[
            *apple_slots(controls, top_plot(FORM), legend),
            slot("pad", reader, **controls.conditional(shows("pad"), "pad")),
        ],
        numbers=[correct_count(controls), when(shows("new"), "prediction", prediction)],
        controls=[
            when(shows("line"), "sliders", *map(slider, LINE)),
            when(shows("rounds"), "slider", slider(s.ROUNDS)),
            when(shows("new"), "sliders", slider(s.COLOUR), slider(s.SOFTNESS)),
            when(shows("pad"), "wipe", handwriting.wipe_button(FORM)),
        ],
    )
    lesson = lesson_frame(controls, stage)
    return page(values, page_form(controls), draw.gate(), read_writing.gate(), lesson)


def _drag(values: Values) -> dict[str, Any] | None:
    if "new" in values[s.PANELS]:
        return FORM.drag("point", s.COLOUR, s.SOFTNESS)
    is_own_line = "line" in values[s.PANELS] and not values[s.ROUNDS]
    return FORM.drag("line", *LINE) if is_own_line else None


@latest_callback(
    output={
        "plot": Output(PLOT, "html"),
        "drag": Output(DRAG, "drag"),
        "prediction": Output(NEW, "children"),
        "diagram": Output(DIAGRAM, "html"),
        "correct": Output(CORRECT, "children"),
    },
    inputs={"settings": NewestSettings.inputs(FORM)},
)
def draw(settings: NewestSettings) -> Outputs:
    values = settings.values_for("start")
    picture, apple = crate_picture(values), new_apple(values)
    return {
        "plot": top_view(picture, SHADED, apple if "new" in values[s.PANELS] else None),
        "drag": _drag(values),
        "prediction": new_prediction(values),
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
