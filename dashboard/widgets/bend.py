"""The picture of /bend, and the arithmetic beside it. assets/js/pages/bend.js runs them."""

from functools import cache

import numpy as np
from dash import html
from dash.development.base_component import Component

from dashboard.formats import SUBSCRIPTS, equation, figure, pair, weighted_sum
from dashboard.lessons.blocks import Step
from dashboard.lessons.course import course
from dashboard.lessons.stored import stored, trained
from dashboard.playback.fixed_model import FixedModel, best_single_neuron
from dashboard.playback.messages import Json, Message, RefusedError
from dashboard.playback.stages import journey
from dashboard.settings.setting import Values
from dashboard.widgets.gate import serve
from dashboard.widgets.parts import aria, box, copy_link, data, key
from dashboard.widgets.player import player, space, strip
from engine import Array
from engine.analysis.geometry import contour, linear_regions
from engine.analysis.trials import dense_circles
from engine.forward import trace

FOLLOWED = np.array([[0.9], [-0.5]])
CELLS, FINENESS = 12, 16
PLACES = 3


class Named(Message):
    name: str


def _steps() -> list[Step]:
    return course()["/bend"].every(Step)


def _marked(name: str, mark: str) -> bool:
    return any(step.scene == name and mark in step.marks for step in _steps())


@cache
def _line(name: str) -> FixedModel:
    return best_single_neuron(trained(name).points, trained(name).window)


@cache
def journey_of(name: str) -> Json:
    fixed, more = trained(name), {}
    network, parameters, _, window = fixed
    extra_points = {"followed": FOLLOWED, "boundary": contour(network, parameters, window)}
    if _marked(name, "line"):
        extra_points["line"] = linear_regions(
            _line(name).network, _line(name).parameters, window
        ).boundary[0]
        more["lineScores"] = _line(name).scores.round(6).tolist()
    for label in (0, 1) if _marked(name, "circles") else ():
        ring = dense_circles(480).x[:, label::2]
        extra_points[f"circle{label}"] = np.roll(ring.repeat(2, axis=1), -1, axis=1)  # as segments
    return journey(fixed, CELLS, FINENESS, extra_points) | more


def _answer(request: Named) -> Json:
    if request.name not in stored()["networks"]:
        raise RefusedError("The tour has no such network. Reload the page.")
    return journey_of(request.name)


serve("journey", Named, _answer)


def _entry(title: str, result: str, *working: str) -> Component:
    head = html.P([html.Strong(title), html.Span(result)])
    return html.Li([head, *(html.Small(line) for line in working)])


def _ledger(name: str) -> Component:
    """P's arithmetic, a line for each stage."""
    fixed = trained(name)
    *hidden, last = trace(fixed.network, fixed.parameters, FOLLOWED)

    def at(column: Array) -> str:
        return pair(column.flat, PLACES)

    lines = [_entry("x", at(FOLLOWED))]
    for number, layer in enumerate(hidden, 1):
        n = str(number).translate(SUBSCRIPTS)
        products = [weighted_sum(row, layer.input.flat, None, PLACES) for row in layer.W]
        lines += [
            _entry(f"W{n}", at(layer.product), *products),
            _entry(f"+b{n}", at(layer.z), f"{at(layer.product)} + {at(layer.b)}"),
            _entry("tanh", at(layer.a), f"tanh{at(layer.z)}"),
        ]
    score = last.z.item()
    working = weighted_sum(last.W[0], last.input.flat, last.b.item(), PLACES)
    lines.append(_entry("cut", f"{figure(score, PLACES)}: class {int(score > 0)}", working))
    shape = "-".join(map(str, fixed.network.widths))
    facts = [_entry(f"{shape} network", f"{fixed.correct} right")]
    if _marked(name, "line"):
        line = _line(name)
        facts.append(_entry("Best line", f"{line.correct} right", equation(line.parameters)))
    title = html.H2("Following P")
    followed = box("followed", title, html.Ol(lines), html.Small("Results are shown rounded."))
    return box("ledger", html.Ul(facts), followed, hidden=True, **data(scene=name))


@cache
def scene() -> list[Component]:
    legend = box(
        "legend",
        key("class-0", "class 0"),
        key("class-1", "class 1"),
        key("wrong", "wrong"),
        key("chosen", "P"),
        key("boundary", "the cut"),
        html.Span("Drag or use the arrow keys to turn it.", className="when-solid"),
    )
    names = dict.fromkeys(step.scene for step in _steps())
    return [
        box("panel picture", strip(), space(), legend),
        box("bar", player(copy_link())),
        box(
            "panel side", *map(_ledger, names), tabIndex=0, role="group", **aria(label="Arithmetic")
        ),
    ]


def opening(values: Values) -> Json:
    name = _steps()[int(values.texts["step"]) - 1].scene
    return {"scene": name, "journey": journey_of(name)}
