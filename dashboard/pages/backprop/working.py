"""The arithmetic under /backprop's picture."""

from dash import html
from dash.development.base_component import Component

from dashboard.formats import descent_step, figure, product, significant
from dashboard.pages.backprop import settings as s
from dashboard.pages.backprop.exercise import Exercise
from dashboard.pages.backprop.model import NUDGE, example_of, layer_deltas, nudged_loss, path_of
from dashboard.settings.setting import Values
from dashboard.ui.components import Children
from dashboard.ui.markup import readout


def _line(name: str, exercise: Exercise) -> Component:
    found = exercise.quantities[name]
    ink = "ink-gradient" if name.startswith("d") else "ink-loss" if name == "loss" else "ink-score"
    symbol, value = (
        html.Span(text, className=ink) for text in (found.symbol, figure(found.value, 3))
    )
    return html.Li([symbol, f" = {found.working} = ", value])


def _following(values: Values, exercise: Exercise, key: str) -> list[Children]:
    quantities, example = exercise.quantities, example_of(values)
    own, slope = quantities[key], quantities[f"d{key}"]
    factors = [quantities[each].local or 0 for each in path_of(quantities, f"d{key}")]
    gradient = readout("gradient", children=figure(slope.value, 3))
    lines: list[Children] = [[f"{slope.symbol} = {product(factors, 3)} = ", gradient]]
    if values[s.NUDGED]:
        before, after = example.loss(), nudged_loss(example, key)
        lines += [
            f"Nudge {own.symbol} from {figure(own.value, 6)} to {figure(own.value + NUDGE, 6)}.",
            f"The loss goes from {figure(before, 6)} to {figure(after, 6)}.",
            html.Strong(f"It moves by {figure(after - before, 6)}."),
            html.Strong(f"Gradient × {NUDGE} = {figure(slope.value * NUDGE, 6)}."),
        ]
    if "step" in values[s.SHOW]:
        old, rate, steepness, new = descent_step(own.value, values[s.RATE], slope.value)
        lines.append(f"Next {own.symbol} = {old} − {rate} × {steepness} = {new}")
    return [html.Li(line) for line in lines]


def working_lines(values: Values, exercise: Exercise) -> list[Children]:
    if "depth" in values[s.SHOW]:
        share = significant(layer_deltas(values[s.ACTIVATION], int(values[s.LAYERS]))[1], 2)
        told = readout("first_layer_share", children=share)
        return [html.Li(["The first layer's slopes are ", told, " times the last layer's."])]
    key = values[s.SELECT]
    if f"d{key}" in exercise.known and values[s.ASK] == "none":
        return _following(values, exercise, key)
    return [_line(name, exercise) for name in exercise.fresh]
