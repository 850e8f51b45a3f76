"""/digits: it reads your handwriting. The network on show is given what is drawn on a pad."""

from typing import Annotated, Any

from dash import Input, Output, State, dcc, html, no_update
from dash.development.base_component import Component
from pydantic import AfterValidator, Field

from dashboard.components.class_views import pixel_picture, probability_bars
from dashboard.components.custom import StrokePad, in_browser
from dashboard.components.form_ids import FormIds
from dashboard.components.latest_callback import latest_callback
from dashboard.components.markup import box, button, readout
from dashboard.components.player import player_id
from dashboard.components.shell import page
from dashboard.components.trainer import Trainer
from dashboard.components.trainer_lesson import trainer_lesson
from dashboard.formats import percent
from dashboard.playback.digits import SIDE, accuracy_when_moved, read_digit
from dashboard.playback.form_changes import FormState
from dashboard.playback.inspection import WeightsOnShow
from dashboard.settings.setting import Values

FORM = FormIds("trainer", "digits")
PLAYER = player_id(FORM)
PAD, WIPE, RECEIVED, READING, MOVED = map(FORM.part, ("pad", "wipe", "received", "read", "moved"))
WATCH = FORM.part("watch", by="pad")
MOST_POINTS = 1500


def _within_limit(strokes: list[list[Any]]) -> list[list[Any]]:
    if sum(map(len, strokes)) > MOST_POINTS:
        raise ValueError("The pad holds fewer points.")
    return strokes


Share = Annotated[float, Field(ge=0, le=1)]
Stroke = Annotated[list[tuple[Share, Share]], Field(min_length=1)]
Strokes = Annotated[list[Stroke], AfterValidator(_within_limit)]


def _pad() -> Component:
    wipe = button("Wipe the pad", "eraser", id=WIPE)
    left = box("", StrokePad(id=PAD, strokes=[], most=MOST_POINTS), wipe, html.Div(id=RECEIVED))
    return box("handwriting", left, html.Div(id=READING), read_drawing.gate(), dcc.Store(id=WATCH))


def layout(values: Values) -> Component:
    moved = html.P([readout("moved_accuracy", id=MOVED), score_moved.gate()], className="formula")
    exhibits = {"pad": _pad(), "moved digits": moved}
    return page(values, trainer_lesson(Trainer(values, FORM.name), exhibits=exhibits))


@latest_callback(
    Output(RECEIVED, "children"),
    Output(READING, "children"),
    Input(PAD, "strokes"),
    Input(PLAYER, "weights"),
    State(FORM.state, "data"),
    when=State(PLAYER, "weights"),
)
def read_drawing(strokes: Strokes, weights: WeightsOnShow | None, state: FormState) -> Any:
    if not strokes:
        return None, html.P("Write one digit on the pad.", className="hint")
    if not weights:
        return no_update
    pixels, shares = read_digit(weights, state.values, strokes)
    received = [pixel_picture(pixels, SIDE, ""), "What the network receives"]
    answer = html.Strong(readout("drawn_digit", children=str(shares.argmax())))
    verdict = html.P([f"At epoch {weights.epoch:,} it reads ", answer], role="status")
    bars = probability_bars([str(digit) for digit in range(len(shares))], shares.tolist())
    return box("received hint", *received), [verdict, bars]


@latest_callback(
    Output(MOVED, "children"),
    Input(PLAYER, "weights"),
    State(FORM.state, "data"),
    when=State(PLAYER, "weights"),
)
def score_moved(weights: WeightsOnShow | None, state: FormState) -> Any:
    if not weights:
        return no_update
    share = percent(accuracy_when_moved(weights, state.values))
    return f"{share} of the moved test digits are right, at epoch {weights.epoch:,}."


in_browser("emptyList", Output(PAD, "strokes"), Input(WIPE, "n_clicks"))
in_browser("isFilled", Output(WATCH, "data"), Input(PAD, "strokes"))
