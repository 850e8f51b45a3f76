"""The scene that /neuron and /xor share. assets/js/pages/orchard.js runs it."""

from dash import html
from dash.development.base_component import Component

from dashboard.figures.apples_angled import angled_view
from dashboard.figures.apples_top import top_view
from dashboard.formats import equation, factor, figure, pair, weighted_sum
from dashboard.playback.apples import NAMES, AppleScene, orchard
from dashboard.playback.messages import Json
from dashboard.settings import geometry as s
from dashboard.settings.forms import NEURON, XOR
from dashboard.settings.setting import Values
from dashboard.widgets import controls
from dashboard.widgets.gate import serve_scene
from dashboard.widgets.parts import (
    Children,
    box,
    button,
    copy_link,
    data,
    key,
    readout,
    slot,
    table,
)

CLASSES = ("0, unripe", "1, ripe")


def _state(scene: AppleScene) -> str:
    """What the boundary is, in words."""
    if scene.model == "network":
        return "Two boundaries, x₁ − x₂ = ±0.5, with a crease between them at x₁\xa0=\xa0x₂."
    if scene.model == "lift":
        separated = scene.fixed.right.all()
        return (
            "The plane x₃ = 0 separates the classes." if separated else "Every apple is at x₃ = 0."
        )
    w1, w2, b = scene.fixed.parameters
    if not (w1 or w2):
        if not b:
            return "The planes coincide: every score is 0, so every point is class 0."
        return f"No crossing: every score is {figure(b)}, so every point is class {int(b > 0)}."
    if not w2:
        line = f"Vertical boundary: x₁ = {figure(-b / w1)}"
    elif not w1:
        line = f"Horizontal boundary: x₂ = {figure(-b / w2)}"
    else:
        line = f"Boundary: {equation((w1, w2, b), 4)}"
    return line + ("." if scene.linear_regions.boundary else ", outside the window.")


def _working(scene: AppleScene, apple: int) -> str:
    x1, x2 = x = scene.fixed.points.x[:, apple]
    parameters = scene.fixed.parameters
    if scene.model == "network":
        terms = f"ReLU({figure(x1 - x2)}) + ReLU({figure(x2 - x1)}) − 0.5"
    elif scene.model == "lift":
        terms = f"{figure(-parameters[0])} × {factor(x1)} × {factor(x2)}"
    else:
        terms = weighted_sum(parameters[:2], x, parameters[2])
    return f"{terms} = {figure(scene.heights[apple])}"


def _apple_table(scene: AppleScene) -> Component:
    points, predicted, right = scene.fixed.points, scene.fixed.predicted, scene.fixed.right
    rows = [
        [
            html.Span(name, className=f"key key-class-{int(points.y[0, i])}"),
            pair(points.x[:, i]),
            _working(scene, i),
            CLASSES[int(predicted[i])] + ("" if right[i] else " (wrong)"),
            CLASSES[int(points.y[0, i])],
        ]
        for i, name in enumerate(NAMES)
    ]
    height = "Height x₃" if scene.model == "lift" else "Sum: the score"
    return table("The apples", ["Apple", "Inputs", height, "Prediction", "Label"], rows)


def view(values: Values) -> Json:
    scene = orchard(values)
    draw = top_view if values[s.VIEW] == "top" else angled_view
    return {
        "figure": draw(scene, values),
        "table": _apple_table(scene),
        "readouts": {"correct": scene.fixed.correct, "state": _state(scene)},
    }


serve_scene("orchard", [NEURON, XOR], view)


def neuron_sliders() -> Component:
    return box("control-list", *map(controls.slider, s.NEURON), **data(model="neuron"))


def scene(*model_controls: Children) -> list[Component]:
    legend = box(
        "legend",
        key("class-0", "unripe, class 0"),
        key("class-1", "ripe, class 1"),
        key("wrong", "wrong"),
        key("outline", "input plane"),
        key("score-plane", "score plane", **data(mark="score plane")),
        key("boundary", "boundary", **data(mark="boundary")),
        key("crease", "crease", **data(mark="crease")),
    )
    plots = [slot(name, "plot", role="img", tabIndex=0) for name in ("top", "angled")]
    panel = box(
        "panel control-list side",
        *model_controls,
        box("button-row", button("Reset", "reset", icon="arrow-counterclockwise"), copy_link()),
        controls.buttons(s.DISPLAY, titled=False),
        controls.buttons(s.VIEW, titled=False),
        slot("no-webgl", "hint", hidden=True),
        box("", *map(controls.switch, s.SWITCHES)),
    )
    verdict = box("verdict", readout("correct", "Correct"), html.P(readout("state"), role="status"))
    return [
        box("panel picture", *plots, legend),
        panel,
        box("panel below", verdict, html.Div(id="apples")),
    ]
