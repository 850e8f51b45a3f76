"""/digits: it reads your handwriting. The network on show is given what is drawn on a pad."""

from typing import Any

from dash import Input, Output, dcc, html, no_update
from dash.development.base_component import Component

from dashboard.dense.digits import SIDE, a_three_and_its_move, accuracy_when_moved
from dashboard.formats import percent
from dashboard.scenes.handwriting.panels import Strokes, nothing_written, pad, reading, wipe_button
from dashboard.scenes.lesson.panels import trainer_lesson
from dashboard.settings.setting import Values
from dashboard.trainer.class_views import pixel_picture
from dashboard.trainer.newest_settings import NewestRun
from dashboard.trainer.trainer import Trainer
from dashboard.ui.components import in_browser
from dashboard.ui.form_ids import FormIds
from dashboard.ui.latest_callback import latest_callback
from dashboard.ui.markup import box, readout
from dashboard.ui.shell import page

FORM = FormIds("trainer", "digits")
PAD, RECEIVED, READING, MOVED = map(FORM.part, ("pad", "received", "read", "moved"))
WATCH = FORM.part("watch", by="pad")


def _pad() -> Component:
    left = box("", pad(FORM), wipe_button(FORM), html.Div(id=RECEIVED))
    return box(
        "handwriting",
        left,
        html.Div(id=READING),
        read_drawing.gate(),
        dcc.Store(id=WATCH),
    )


def _moved_digits() -> Component:
    pictures = zip(("As it was written", "Moved to the right"), a_three_and_its_move(), strict=True)
    figures = [
        html.Figure([pixel_picture(pixels, SIDE, "A 3"), html.Figcaption(words)])
        for words, pixels in pictures
    ]
    return box(
        "moved-digits", *figures, html.P(readout("moved_accuracy", id=MOVED)), score_moved.gate()
    )


def layout(values: Values) -> Component:
    exhibits = {"pad": _pad(), "moved digits": _moved_digits()}
    return page(values, trainer_lesson(Trainer(values, FORM.name), exhibits=exhibits))


@latest_callback(
    Output(RECEIVED, "children"),
    Output(READING, "children"),
    inputs={"run": NewestRun.inputs(FORM), "strokes": Input(PAD, "strokes")},
)
def read_drawing(run: NewestRun, strokes: Strokes) -> Any:
    state, weights = run.coming()
    if not strokes:
        return nothing_written()
    if not weights:
        return no_update
    return reading(weights, state.values, strokes, f"At epoch {weights.epoch:,} it reads ")


@latest_callback(Output(MOVED, "children"), inputs={"run": NewestRun.inputs(FORM)})
def score_moved(run: NewestRun) -> Any:
    state, weights = run.coming()
    if not weights:
        return no_update
    share = percent(accuracy_when_moved(weights, state.values))
    return f"{share} of the moved test digits are right, at epoch {weights.epoch:,}."


in_browser("isFilled", Output(WATCH, "data"), Input(PAD, "strokes"))
