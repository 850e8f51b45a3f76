"""The picture, display controls and table that /neuron and /xor share."""

from typing import Annotated, Any

from dash import Input, Output, Patch, dcc, html, no_update
from dash.development.base_component import Component
from pydantic import Field

from dashboard.components.controls import Controls
from dashboard.components.custom import Children, in_browser
from dashboard.components.form import PAGE_FORM, copy_link
from dashboard.components.form_ids import FormIds
from dashboard.components.markup import (
    GRAPH_CONFIG,
    aria,
    box,
    button,
    key,
    labelled,
    readout,
    table,
)
from dashboard.components.shell import BROWSER, Browser
from dashboard.components.stage_player import orbit
from dashboard.figures.apples_angled import angled_view
from dashboard.figures.apples_marks import Look
from dashboard.figures.apples_top import top_view
from dashboard.figures.style import Figure, blank, themed
from dashboard.formats import figure, pair
from dashboard.playback.apples import NAMES, AppleScene
from dashboard.settings import geometry as s

Weight = Annotated[float, Field(ge=s.WEIGHT.low, le=s.WEIGHT.high)]

CLASSES = ("0, unripe", "1, ripe")
TRACE_KEYS = {"score plane": "score-plane", "boundary": "boundary", "crease": "crease"}
NO_WEBGL = "This browser has no WebGL, so no 3D. The top view and the table say it all."


def apple_scene(controls: Controls, *model_controls: Children) -> list[Component]:
    part = controls.ids.part

    def graph(name: str, empty: Figure) -> Component:
        return dcc.Graph(id=part(name), figure=empty, config=GRAPH_CONFIG, responsive=True)

    top = box("plot", graph("top", blank()), role="img", **aria(label="The apples from above"))
    angled = orbit(controls, graph("angled", blank(scene={})), always=True, className="plot")
    picture = box(
        "panel picture",
        box("view", top, id=part("top-view"), hidden=True),
        box("view", angled, id=part("angled-view")),
        html.Div(id=part("legend"), className="legend"),
    )
    reset = button("Reset", "arrow-counterclockwise", id=controls.ids.action("reset"))
    panel = box(
        "panel control-list side",
        *model_controls,
        box("button-row", reset, copy_link(controls.ids)),
        controls.buttons(s.DISPLAY, titled=False),
        controls.buttons(s.VIEW, titled=False),
        box("", *map(controls.switch, s.SWITCHES)),
        dcc.Store(id=part("webgl")),
    )
    correct = labelled("Correct", readout("correct", id=part("correct")))
    verdict = box("verdict", correct, html.P(readout("state", id=part("boundary")), role="status"))
    return [
        picture,
        panel,
        box("panel below", verdict, html.Div(id=part("table"), className="apples")),
    ]


def scene_outputs(ids: FormIds) -> list[Output]:
    figures = [Output(ids.part(name), "figure") for name in ("top", "angled")]
    views = [Output(ids.part(name), "hidden") for name in ("top-view", "angled-view")]
    texts = [
        Output(ids.part(name), "children") for name in ("legend", "correct", "boundary", "table")
    ]
    return [*figures, *views, *texts]


def look_inputs(ids: FormIds) -> list[Input]:
    """In the order that `show_scene` takes them."""
    return [
        Input(BROWSER, "data"),
        Input(ids.part("webgl"), "data"),
        Input(ids.choice(s.VIEW), "value"),
        Input(ids.choice(s.DISPLAY), "value"),
        *(Input(ids.switch(each), "value") for each in s.SWITCHES),
    ]


def _legend(drawn: Figure, *more: Children) -> list[Children]:
    names = {trace["name"] for trace in drawn["data"]}
    always = {
        "class-0": "unripe, class 0",
        "class-1": "ripe, class 1",
        "wrong": "wrong",
        "outline": "input plane",
    }
    found = always | {symbol: name for name, symbol in TRACE_KEYS.items() if name in names}
    return [*(key(symbol, meaning) for symbol, meaning in found.items()), *more]


def _table(scene: AppleScene) -> Component:
    points, predicted, right = scene.model.points, scene.model.predicted, scene.model.right
    rows = [
        [
            key(f"class-{int(points.y[0, i])}", name),
            pair(points.x[:, i]),
            f"{scene.sums[i]} = {figure(scene.heights[i])}",
            CLASSES[int(predicted[i])] + ("" if right[i] else " (wrong)"),
            CLASSES[int(points.y[0, i])],
        ]
        for i, name in enumerate(NAMES)
    ]
    height = "Height x₃" if scene.is_lifted else "Sum: the score"
    return table("The apples", ["Apple", "Inputs", height, "Prediction", "Label"], rows)


def _all_but_the_camera(drawn: Figure) -> Patch:
    patch = Patch()
    patch["data"] = drawn["data"]
    patch["layout"]["scene"].update(drawn["layout"].pop("scene"))
    patch["layout"].update(drawn["layout"])
    return patch


def show_scene(
    scene: AppleScene, browser: object, webgl: object, view: object, *look: Any
) -> list[Any]:
    """The values for `scene_outputs`."""
    is_angled = view == "angled" and bool(webgl)
    draw = angled_view if is_angled else top_view
    drawn = themed(draw(scene, Look(*look)), Browser.model_validate(browser).theme)
    legend = _legend(drawn, *([] if webgl else [html.Span(NO_WEBGL)]))
    figures = (no_update, _all_but_the_camera(drawn)) if is_angled else (drawn, no_update)
    return [
        *figures,
        is_angled,
        not is_angled,
        legend,
        scene.model.correct,
        scene.state,
        _table(scene),
    ]


in_browser(
    "detectWebGl",
    Output(PAGE_FORM.part("webgl"), "data"),
    Input(PAGE_FORM.part("webgl"), "id"),
    initial_call=True,
)
in_browser(
    "aimCamera",
    Output(PAGE_FORM.part("angled"), "figure", allow_duplicate=True),
    Input(PAGE_FORM.control("several", "turn tilt"), "camera"),
)
