"""The first lessons' neurons as SVG, with one apple's numbers in them and their sums below.

Only a neuron is a circle. A weight is a label on its wire.
"""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from dashboard.dense.fixed_model import FixedModel
from dashboard.formats import SUBSCRIPTS, factor, figure, inked
from dashboard.scenes.apples.drawing import drawn_apple
from dashboard.scenes.apples.model import CLASS_NAMES, ApplePicture
from dashboard.ui.templates import render
from engine import Array
from engine.forward import LayerValues, trace
from engine.losses import predicted_class

PLACES = 3
INPUTS = ("colour x₁", "softness x₂")
COLUMNS = ("first-column", "second-column")
TOP, MIDDLE, BOTTOM, HEIGHT = 46, 140, 234, 280


class Node(NamedTuple):
    x: float
    y: float
    title: str
    value: str
    colour: str  # one of COLOURS in lesson_format/formulas.py, or a class's name
    shape: Literal["value", "weight", "neuron"] = "value"


class Wire(NamedTuple):
    start: Node
    end: Node
    weight: float | None = None


def _svg(x: Array, nodes: Sequence[Node], wires: Sequence[Wire], sums: Sequence[str]) -> str:
    return render(
        "scenes/apples/diagram.jinja",
        height=HEIGHT,
        middle=MIDDLE,
        drawn=drawn_apple(*x[:, 0].tolist()),
        nodes=nodes,
        wires=wires,
        sums=sums,
    )


def _inputs(x: Array) -> list[Node]:
    rows = zip((TOP, BOTTOM), INPUTS, x.flat, strict=True)
    return [Node(58, y, name, figure(value, PLACES), "input") for y, name, value in rows]


def _weight(wire: Wire, along: float, title: str, colour: str = "weight") -> Node:
    start, end, weight = wire
    place = start.x + along * (end.x - start.x), start.y + along * (end.y - start.y)
    return Node(*place, title, f"× {factor(weight or 0, 2)}", colour, "weight")


def _bias(x: float, y: float, last: LayerValues) -> Node:
    return Node(x, y, "bias b", f"+ {factor(last.b.item(), 2)}", "bias", "weight")


def _score(x: float, last: LayerValues) -> Node:
    return Node(x, MIDDLE, "score", figure(last.z.item(), PLACES), "score", "neuron")


def _prediction(x: float, y: float, last: LayerValues) -> Node:
    name = CLASS_NAMES[int(predicted_class(last.z).item())]
    return Node(x, y, "prediction", name, name)


def _products(
    weights: Iterable[float], inputs: Iterable[float], colours: Sequence[str] = ("weight", "weight")
) -> str:
    return " + ".join(
        f"{inked(factor(w), colour)}\xa0×\xa0{inked(factor(x), 'input')}"
        for w, x, colour in zip(weights, inputs, colours, strict=False)
    )


def _equals(number: float) -> str:
    return f" =\xa0{inked(figure(number), 'score')}"


def neuron_diagram(model: FixedModel, x: Array) -> str:
    """`x` is one column."""
    (last,) = trace(model.network, model.parameters, x)
    inputs, score = _inputs(x), _score(310, last)
    bias, answer = _bias(310, 252, last), _prediction(442, MIDDLE, last)
    weighted = [Wire(start, score, weight) for start, weight in zip(inputs, last.W[0], strict=True)]
    weights = [_weight(wire, 0.52, f"weight w{n}") for n, wire in zip("₁₂", weighted, strict=True)]
    terms = f"{_products(last.W[0], x.flat)} + {inked(factor(last.b.item()), 'bias')}"
    nodes = [*inputs, *weights, bias, score, answer]
    wires = [*weighted, Wire(bias, score), Wire(score, answer)]
    return _svg(x, nodes, wires, [terms + _equals(last.z.item())])


def _hidden_layer(
    layer: LayerValues, neurons: Sequence[Node], colours: Sequence[str]
) -> tuple[list[Node], list[Wire]]:
    """The inputs, and the four weights that lead from them to these two neurons."""
    inputs, weights, wires = _inputs(layer.input), [], []
    for row, end in enumerate(neurons):
        for column, start in enumerate(inputs):
            name = f"w{row + 1}{column + 1}".translate(SUBSCRIPTS)
            wires.append(wire := Wire(start, end, layer.W[row, column]))
            weights.append(_weight(wire, 0.52 if row == column else 0.33, name, colours[column]))
    return [*inputs, *weights, *neurons], wires


def layer_diagram(model: FixedModel, x: Array) -> str:
    """The hidden neurons' sums alone. Each weight has the colour of its column of W."""
    layer = trace(model.network, model.parameters, x)[0]
    rows = list(zip((TOP, BOTTOM), "₁₂", layer.W, layer.z.flat, strict=True))
    neurons = [
        Node(440, y, f"sum z{n}", figure(z, PLACES), "score", "neuron") for y, n, _, z in rows
    ]
    sums = [f"z{n} = {_products(w, x.flat, COLUMNS)}{_equals(z)}" for _, n, w, z in rows]
    return _svg(x, *_hidden_layer(layer, neurons, COLUMNS), sums)


def _network_diagram(model: FixedModel, x: Array) -> str:
    layer, last = trace(model.network, model.parameters, x)
    applied = "ReLU({})" if model.network.activation == "relu" else "{}"
    rows = list(zip((TOP, BOTTOM), "₁₂", layer.W, layer.a.flat, strict=True))
    neurons = [Node(310, y, f"h{n}", figure(h, 2), "score", "neuron") for y, n, _, h in rows]
    nodes, wires = _hidden_layer(layer, neurons, ("weight", "weight"))
    score, bias, answer = _score(444, last), _bias(444, 30, last), _prediction(444, 248, last)
    wires += [Wire(start, score) for start in (*neurons, bias, answer)]
    sums = [f"h{n} = {applied.format(_products(w, x.flat))}{_equals(h)}" for _, n, w, h in rows]
    terms = [
        *(inked(factor(h), "score") for h in layer.a.flat),
        inked(factor(last.b.item()), "bias"),
    ]
    sums.append(f"score = {' + '.join(terms)}{_equals(last.z.item())}")
    return _svg(x, [*nodes, bias, score, answer], wires, sums)


def _lift_diagram(model: FixedModel, x: Array, height: float) -> str:
    (last,) = trace(model.network, model.parameters, x)
    inputs, score, answer = _inputs(x), _score(444, last), _prediction(444, 248, last)
    feature = Node(190, MIDDLE, "feature x₃", figure(height, PLACES), "input")
    weighted = Wire(feature, score, -1)
    wires = [*(Wire(value, feature) for value in inputs), weighted, Wire(score, answer)]
    sums = [f"score = {_products([-1], [height])}{_equals(last.z.item())}"]
    nodes = [*inputs, feature, _weight(weighted, 0.52, "weight"), score, answer]
    return _svg(x, nodes, wires, sums)


def picture_diagram(picture: ApplePicture, apple: int) -> str:
    model, x = picture.model, picture.model.points.x[:, [apple]]
    if picture.is_lifted:
        return _lift_diagram(model, x, picture.heights[apple])
    return _network_diagram(model, x) if model.network.hidden else neuron_diagram(model, x)
