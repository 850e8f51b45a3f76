"""A pad to write a digit on, and what a network makes of the writing."""

from typing import Annotated, Any

from dash import Input, Output, html
from dash.development.base_component import Component
from pydantic import AfterValidator, Field

from dashboard.dense.digits import SIDE, read_digit
from dashboard.dense.inspection import WeightsOnShow
from dashboard.server.dash_internals import CustomComponent
from dashboard.settings.setting import Values
from dashboard.trainer.class_views import pixel_picture, probability_bars
from dashboard.ui.components import in_browser
from dashboard.ui.form_ids import ANY_FORM, FormIds
from dashboard.ui.markup import box, button, readout

MOST_POINTS = 1500


class StrokePad(CustomComponent):
    strokes: list[Any]  # in and out: each is a list of points, across and down from 0 to 1
    most: int  # points


def _within_limit(strokes: list[list[Any]]) -> list[list[Any]]:
    if sum(map(len, strokes)) > MOST_POINTS:
        raise ValueError("The pad holds fewer points.")
    return strokes


Share = Annotated[float, Field(ge=0, le=1)]
Stroke = Annotated[list[tuple[Share, Share]], Field(min_length=1)]
Strokes = Annotated[list[Stroke], AfterValidator(_within_limit)]


def pad(ids: FormIds) -> Component:
    return StrokePad(id=ids.part("pad"), strokes=[], most=MOST_POINTS)


def wipe_button(ids: FormIds) -> Component:
    return button("Clear the square", "eraser", id=ids.part("wipe"))


def pad_side(ids: FormIds) -> Component:
    """For beside a picture."""
    return box("pad-side", pad(ids), wipe_button(ids))


def nothing_written() -> tuple[None, Component]:
    return None, html.P("Its answer will appear here.", className="hint")


def reading(
    weights: WeightsOnShow, values: Values, strokes: Strokes, opening: str
) -> tuple[Component, list[Component]]:
    """The picture that the network receives, and its answer after the `opening` words."""
    pixels, shares = read_digit(weights, values, strokes)
    received = box("received hint", pixel_picture(pixels, SIDE, ""), "What the network receives")
    answer = html.Strong(readout("drawn_digit", children=str(shares.argmax())))
    bars = probability_bars([str(digit) for digit in range(len(shares))], shares.tolist())
    return received, [html.P([opening, answer], role="status"), bars]


in_browser(
    "emptyList", Output(ANY_FORM.part("pad"), "strokes"), Input(ANY_FORM.part("wipe"), "n_clicks")
)
