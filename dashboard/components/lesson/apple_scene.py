"""The pictures, display controls and table that the lessons about apples share."""

from typing import Annotated, Any, Literal

from dash import Input, Output, Patch, dcc, html, no_update
from dash.development.base_component import Component
from pydantic import Field

from dashboard.components.custom import Children, Html, in_browser
from dashboard.components.forms.controls import Controls
from dashboard.components.forms.form import PAGE_FORM, copy_link
from dashboard.components.forms.form_ids import FormIds, PatternId
from dashboard.components.markup import (
    blank_graph,
    box,
    button,
    key,
    labelled,
    plot_box,
    readout,
    table,
)
from dashboard.components.shell import BROWSER, Browser
from dashboard.components.stage_player import orbit
from dashboard.figures.apples_angled import angled_view
from dashboard.figures.apples_marks import Look
from dashboard.figures.apples_top import top_view
from dashboard.figures.neuron_diagram import scene_diagram
from dashboard.figures.style import Figure, themed
from dashboard.formats import factor, figure, pair
from dashboard.lesson_maths.apples import NAMES, AppleScene
from dashboard.settings import geometry as s

Weight = Annotated[float, Field(ge=s.WEIGHT.low, le=s.WEIGHT.high)]
Apple = Literal["a", "b", "c", "d"]

TEXTS = ("legend", "correct", "boundary", "table")
CLASSES = ("0, unripe", "1, ripe")
TRACE_KEYS = {"score plane": "score-plane", "boundary": "boundary", "crease": "crease"}
NO_WEBGL = "This browser has no WebGL, so the 3D picture is shown from above."


def top_plot(ids: FormIds) -> Component:
    return plot_box("The apples from above", blank_graph(ids.part("top")))


def pictures(controls: Controls, *plot: Children, more: Children = None) -> Component:
    """The plot, and the diagram beside it. The stylesheet enlarges a diagram that is alone."""
    diagram = Html(id=controls.ids.part("diagram"), html="", className="wiring")
    return box(
        "pictures",
        controls.shown_when("panel plot", "plot", box("panel picture", *plot)),
        controls.shown_when("panel diagram", "diagram", box("panel picture neurons", diagram)),
        more,
    )


def _options(controls: Controls, *first: Children) -> Component:
    return box(
        "panel control-list beside",
        *first,
        controls.buttons(s.DISPLAY, titled=False),
        controls.buttons(s.VIEW, titled=False),
        box(
            "",
            controls.switch(s.INPUT_PLANE),
            controls.shown_when("score plane fits", "switch", controls.switch(s.SCORE_PLANE)),
            controls.switch(s.OPAQUE),
        ),
        button("Reset", "arrow-counterclockwise", id=controls.ids.action("reset")),
    )


def neuron_sliders(controls: Controls) -> list[Component]:
    return [
        controls.shown_when("panel weights", "neuron", *map(controls.slider, (s.W1, s.W2))),
        controls.shown_when("panel bias", "neuron", controls.slider(s.BIAS)),
    ]


def apple_scene(controls: Controls, *sliders: Children, models: Children = None) -> list[Component]:
    part, when = controls.ids.part, controls.shown_when
    solid = blank_graph(part("angled"), scene={})
    plot = (
        box("view", top_plot(controls.ids), id=part("top-view"), hidden=True),
        box("view", orbit(controls, solid, always=True, className="plot"), id=part("angled-view")),
        html.Div(id=part("legend"), className="legend"),
        box(
            "verdict",
            labelled("Correct", readout("correct", id=part("correct"))),
            html.P(readout("state", id=part("boundary")), role="status"),
        ),
        dcc.Store(id=part("webgl")),
    )
    chooser = when("panel diagram", "apple", box("chooser", controls.buttons(s.FED_APPLE)))
    return [
        pictures(controls, *plot),
        box("panel sliders", *sliders, chooser, copy_link(controls.ids)),
        when("panel options", "options", _options(controls, models)),
        when("panel table", "table", box("panel below", box("apples", id=part("table")))),
    ]


def scene_outputs(ids: FormIds) -> list[Output]:
    figures = [Output(ids.part(name), "figure") for name in ("top", "angled")]
    views = [Output(ids.part(name), "hidden") for name in ("top-view", "angled-view")]
    texts = [Output(ids.part(name), "children") for name in TEXTS]
    return [*figures, *views, *texts, Output(ids.part("diagram"), "html")]


def dimmed(ids: FormIds) -> list[PatternId]:
    return [ids.part(name) for name in ("top", "angled", "diagram", *TEXTS)]


def look_inputs(ids: FormIds) -> list[Input]:
    """In the order that `show_scene` takes them."""
    return [
        Input(BROWSER, "data"),
        Input(ids.part("webgl"), "data"),
        Input(ids.choice(s.VIEW), "value"),
        Input(ids.choice(s.DISPLAY), "value"),
        *(Input(ids.switch(each), "value") for each in s.SWITCHES),
    ]


def _legend(drawn: Figure, is_angled: bool, *more: Children) -> list[Children]:
    names = {trace["name"] for trace in drawn["data"]}
    found = {"class-0": "unripe, class 0", "class-1": "ripe, class 1", "wrong": "wrong"}
    if is_angled:
        found["outline"] = "input plane"
    found |= {symbol: name for name, symbol in TRACE_KEYS.items() if name in names}
    return [*(key(symbol, meaning) for symbol, meaning in found.items()), *more]


def _table(scene: AppleScene) -> Component:
    points, predicted, right = scene.model.points, scene.model.predicted, scene.model.right
    rows = [
        [
            key(f"class-{int(points.y[0, i])}", name),
            pair(points.x[:, i]),
            f"{scene.sums[i]} = {figure(scene.heights[i])}",
            *[f"−1 × {factor(scene.heights[i])} = {figure(scene.model.scores[i])}"]
            * scene.is_lifted,
            CLASSES[int(predicted[i])] + ("" if right[i] else " (wrong)"),
            CLASSES[int(points.y[0, i])],
        ]
        for i, name in enumerate(NAMES)
    ]
    sums = ["Height x₃", "Score"] if scene.is_lifted else ["Sum: the score"]
    return table("The apples", ["Apple", "Inputs", *sums, "Prediction", "Label"], rows)


def _all_but_the_camera(drawn: Figure) -> Patch:
    patch = Patch()
    patch["data"] = drawn["data"]
    patch["layout"]["scene"].update(drawn["layout"].pop("scene"))
    patch["layout"].update(drawn["layout"])
    return patch


def show_scene(
    scene: AppleScene, apple: Apple, browser: object, webgl: object, view: object, *look: Any
) -> list[Any]:
    """The values for `scene_outputs`."""
    is_angled = view == "angled" and bool(webgl)
    draw = angled_view if is_angled else top_view
    drawn = themed(draw(scene, Look(*look)), Browser.model_validate(browser).theme)
    legend = _legend(drawn, is_angled, *([] if webgl else [html.Span(NO_WEBGL)]))
    figures = (no_update, _all_but_the_camera(drawn)) if is_angled else (drawn, no_update)
    return [
        *figures,
        is_angled,
        not is_angled,
        legend,
        scene.model.correct,
        scene.state,
        _table(scene),
        scene_diagram(scene, NAMES.index(apple.upper())),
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
