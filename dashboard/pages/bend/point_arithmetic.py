"""The arithmetic of the followed point P, a line for each stage. One is on show at a time."""

from collections.abc import Sequence

from dash import html
from dash.development.base_component import Component

from dashboard.course.stored import trained
from dashboard.course.tour import at_steps
from dashboard.dense.stage_names import Stop
from dashboard.formats import SUBSCRIPTS, equation, figure, pair, weighted_sum
from dashboard.scenes.stored_networks.model import FOLLOWED, best_line_for
from dashboard.trainer.components import AtStage
from dashboard.ui.controls import Controls
from dashboard.ui.markup import box
from engine import Array
from engine.activations import ACTIVATIONS
from engine.forward import trace
from engine.losses import predicted_class

PLACES = 3


def _entry(title: str, result: str, *working: str) -> list[Component]:
    return [html.P([html.Strong(title), html.Span(result)]), *map(html.Small, working)]


def _lines(name: str) -> Component:
    model = trained(name)
    *hidden, last = trace(model.network, model.parameters, FOLLOWED)
    activation = ACTIVATIONS[model.network.activation].label

    def at(column: Array) -> str:
        return pair(column.flat, PLACES)

    lines = [_entry("P starts at", at(FOLLOWED))]
    for number, layer in enumerate(hidden, 1):
        n = str(number).translate(SUBSCRIPTS)
        products = [weighted_sum(row, layer.input.flat, None, PLACES) for row in layer.W]
        lines += [
            _entry(f"P after W{n}", at(layer.product), *products),
            _entry(f"P after +b{n}", at(layer.z), f"{at(layer.product)} + {at(layer.b)}"),
            _entry(f"P after {activation}", at(layer.a), f"{activation}{at(layer.z)}"),
        ]
    verdict = f"{figure(last.z.item(), PLACES)}: class {predicted_class(last.z).item()}"
    lines.append(
        _entry(
            "P's score", verdict, weighted_sum(last.W[0], last.input.flat, last.b.item(), PLACES)
        )
    )
    return html.Ol([AtStage(line, stage=stage) for stage, line in enumerate(lines)])


def _best_line(name: str) -> Component:
    line = best_line_for(name)
    return html.Ul(html.Li(_entry("Best line", f"{line.correct} right", equation(line.parameters))))


def point_arithmetic(controls: Controls, stops: Sequence[Stop]) -> list[Component]:
    """For each network, the parts that its steps mark."""
    found = []
    for name in dict.fromkeys(stop["scene"] for stop in stops):
        for mark, part in (("followed", _lines), ("line", _best_line)):
            own = (n for n, stop in enumerate(stops, 1) if stop["scene"] == name)
            if steps := [n for n in own if mark in stops[n - 1]["marks"]]:
                shown = at_steps(controls, f"{name} {mark}", steps)
                found.append(box("arithmetic", part(name), **shown))
    return found
