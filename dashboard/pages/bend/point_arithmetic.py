"""The arithmetic of the followed point P, a line for each stage, beside a tour of the stages."""

from collections.abc import Sequence

from dash import html
from dash.development.base_component import Component

from dashboard.course.stored import trained
from dashboard.course.tour import at_steps
from dashboard.dense.stage_names import Stop
from dashboard.formats import SUBSCRIPTS, equation, figure, pair, weighted_sum
from dashboard.scenes.stored_networks.model import FOLLOWED, best_line_for, is_marked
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

    lines = [_entry("x", at(FOLLOWED))]
    for number, layer in enumerate(hidden, 1):
        n = str(number).translate(SUBSCRIPTS)
        products = [weighted_sum(row, layer.input.flat, None, PLACES) for row in layer.W]
        lines += [
            _entry(f"W{n}", at(layer.product), *products),
            _entry(f"+b{n}", at(layer.z), f"{at(layer.product)} + {at(layer.b)}"),
            _entry(activation, at(layer.a), f"{activation}{at(layer.z)}"),
        ]
    verdict = f"{figure(last.z.item(), PLACES)}: class {predicted_class(last.z).item()}"
    lines.append(
        _entry("cut", verdict, weighted_sum(last.W[0], last.input.flat, last.b.item(), PLACES))
    )
    return html.Ol([AtStage(line, stage=stage) for stage, line in enumerate(lines)])


def _scores(name: str) -> Component:
    model = trained(name)
    widths = " + ".join(map(str, model.network.hidden))
    facts = [_entry("Network", f"{model.correct} right", f"{widths} hidden neurons")]
    if is_marked(name, "line"):
        line = best_line_for(name)
        facts.append(_entry("Best line", f"{line.correct} right", equation(line.parameters)))
    return html.Ul([*map(html.Li, facts)])


def point_arithmetic(controls: Controls, stops: Sequence[Stop]) -> list[Component]:
    """One panel for each network. Each shows only at its own steps."""

    def panel(name: str) -> Component:
        steps = [n for n, stop in enumerate(stops, 1) if stop["scene"] == name]
        steps = [n for n in steps if "own-line" not in stops[n - 1]["marks"]]
        following = [n for n in steps if "followed" in stops[n - 1]["marks"]]
        sums = html.H2("Following P"), _lines(name), html.Small("Results are shown rounded.")
        followed = box("followed", *sums, **at_steps(controls, f"{name} sums", following))
        return box("arithmetic", _scores(name), followed, **at_steps(controls, name, steps))

    return [panel(name) for name in dict.fromkeys(stop["scene"] for stop in stops)]
