"""The panel that looks into a unit, a weight or a point."""

from dash import html
from dash.development.base_component import Component

from dashboard.formats import factor, figure, unit_name, weighted_sum
from dashboard.playback.inspection import Probe, WeightsAtEpoch, gradients, passage
from dashboard.playback.messages import Json
from dashboard.widgets.gate import serve
from dashboard.widgets.parts import aria, box, button, card, data, slot
from engine.activations import ACTIVATIONS
from engine.data.features import FEATURES
from engine.losses import OUTPUTS


def inspector() -> Component:
    close = button("Close", "deselect", "quiet icon-only", icon="x-lg")
    body = box(
        "inspector-body",
        slot("inspected"),
        html.Div(id="passage", **data(slot="passage")),
        tabIndex=0,
        role="group",
        **aria(label="Details of the selection"),
    )
    return card("inspector", [html.H2("Inspector", **data(slot="inspector-title")), close], body)


def passage_view(probe: Probe) -> Json:
    """One point's forward pass, with every product written out."""
    network, layers, answer, predicted, points = passage(probe)
    inputs = zip(network.features, layers[0].input.flat, strict=True)
    given = ", ".join(f"{FEATURES[name].label} = {figure(value)}" for name, value in inputs)
    z, output = figure(layers[-1].z.item()), OUTPUTS[network.output].label.lower()
    verdict = f"score {z}, {output}({z}) = {figure(answer)}: class {predicted}"
    if network.regression:
        verdict = f"score {z}, output {figure(answer)}"
    activation, lines = ACTIVATIONS[network.activation].label, []
    if points.centre is not None and points.spread is not None:
        for name, x, centre, spread in zip(
            ("x₁", "x₂"), probe.point, points.centre.flat, points.spread.flat, strict=True
        ):
            working = f"({figure(centre + spread * x)} − {factor(centre)}) ÷ {figure(spread)}"
            lines.append(f"{name} = {working} = {figure(x)}, standardised")
    for depth, layer in enumerate(layers, 1):
        for unit, (weights, b, total, a) in enumerate(
            zip(layer.W, layer.b.flat, layer.z.flat, layer.a.flat, strict=True), 1
        ):
            working = weighted_sum(weights, layer.input.flat, b)
            if layer is layers[-1]:
                lines.append(f"score = {working} = {z}")
            else:
                result = f"{activation}({figure(total)}) = {figure(a)}"
                lines.append(f"{unit_name(depth, unit)} = {activation}({working}) = {result}")
    head = html.P([f"At epoch {probe.epoch:,}, {given} gives ", html.Strong(verdict)])
    return {"view": [head, html.Ul([html.Li(line) for line in lines], className="working")]}


serve("gradients", WeightsAtEpoch, gradients)
serve("passage", Probe, passage_view)
