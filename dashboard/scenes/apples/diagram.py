"""The first lessons' neurons as SVG, with one apple's numbers in them and their sums below."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from jinja2 import Template

from dashboard.dense.fixed_model import FixedModel
from dashboard.formats import SUBSCRIPTS, factor, figure, inked
from dashboard.scenes.apples.model import CLASS_NAMES, ApplePicture
from engine import Array
from engine.forward import LayerValues, trace
from engine.losses import predicted_class

TEMPLATE: Template = Template(
    Path(__file__).with_suffix(".jinja").read_text(encoding="utf-8"), autoescape=True
)
PLACES = 3
INPUTS = ("colour x₁", "softness x₂")
COLUMNS = ("first-column", "second-column")


class Node(NamedTuple):
    x: float
    y: float
    title: str
    value: str
    colour: str  # one of COLOURS in lesson_format/formulas.py
    width: float = 84
    corner: float = 14


class Wire(NamedTuple):
    start: Node
    end: Node
    weight: float | None = None


def _svg(height: int, nodes: Sequence[Node], wires: Sequence[Wire], sums: Sequence[str]) -> str:
    words = "A diagram. " + "; ".join(f"{node.title}: {node.value}" for node in nodes)
    return TEMPLATE.render(height=height, nodes=nodes, wires=wires, sums=sums, words=words)


def _inputs(x: Array, top: float, bottom: float) -> list[Node]:
    rows = zip((top, bottom), INPUTS, x.flat, strict=True)
    return [Node(50, y, name, figure(value, PLACES), "input", 96) for y, name, value in rows]


def _weight(x: float, y: float, title: str, weight: float, colour: str = "weight") -> Node:
    return Node(x, y, title, f"× {factor(weight, 2)}", colour, 76, 3)


def _bias(x: float, y: float, last: LayerValues) -> Node:
    return Node(x, y, "bias b", f"+ {factor(last.b.item(), 2)}", "bias", 76, 3)


def _score(x: float, y: float, last: LayerValues) -> Node:
    return Node(x, y, "score", figure(last.z.item(), PLACES), "score", 76)


def _prediction(x: float, y: float, last: LayerValues) -> Node:
    label = int(predicted_class(last.z).item())
    return Node(x, y, "prediction", CLASS_NAMES[label], f"class-{label}", 90)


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
    inputs, (w1, w2) = _inputs(x, 26, 144), last.W[0]
    weights = [_weight(156, 26, "weight w₁", w1), _weight(156, 144, "weight w₂", w2)]
    weights = [node._replace(width=84) for node in weights]
    score, bias, answer = _score(264, 85, last), _bias(264, 165, last), _prediction(373, 85, last)
    wires = [Wire(bias, score), Wire(score, answer)]
    for start, middle, weight in zip(inputs, weights, (w1, w2), strict=True):
        wires += [Wire(start, middle, weight), Wire(middle, score, weight)]
    terms = f"{_products((w1, w2), x.flat)} + {inked(factor(last.b.item()), 'bias')}"
    nodes = [*inputs, *weights, bias, score, answer]
    return _svg(191, nodes, wires, [terms + _equals(last.z.item())])


def _hidden_layer(
    layer: LayerValues, neurons: Sequence[Node], colours: Sequence[str]
) -> tuple[list[Node], list[Wire]]:
    """The inputs, and the four weights that lead from them to these two neurons."""
    inputs, weights, wires = _inputs(layer.input, 26, 214), [], []
    for row, end in enumerate(neurons):
        for column, start in enumerate(inputs):
            along = 0.5 if row == column else 0.32
            place = start.x + along * (end.x - start.x), start.y + along * (end.y - start.y)
            name = f"w{row + 1}{column + 1}".translate(SUBSCRIPTS)
            weights.append(_weight(*place, name, layer.W[row, column], colours[column]))
            wires.append(Wire(start, end, layer.W[row, column]))
    return [*inputs, *weights, *neurons], wires


def layer_diagram(model: FixedModel, x: Array) -> str:
    """The hidden neurons' sums alone. Each weight has the colour of its column of W."""
    layer = trace(model.network, model.parameters, x)[0]
    rows = list(zip((26, 214), "₁₂", layer.W, layer.z.flat, strict=True))
    neurons = [Node(373, y, f"sum z{n}", figure(z, PLACES), "score") for y, n, _, z in rows]
    sums = [f"z{n} = {_products(w, x.flat, COLUMNS)}{_equals(z)}" for _, n, w, z in rows]
    return _svg(240, *_hidden_layer(layer, neurons, COLUMNS), sums)


def _network_diagram(model: FixedModel, x: Array) -> str:
    layer, last = trace(model.network, model.parameters, x)
    applied = "ReLU({})" if model.network.activation == "relu" else "{}"
    rows = list(zip((26, 214), "₁₂", layer.W, layer.z.flat, layer.a.flat, strict=True))
    neurons = [
        Node(260, y, applied.format(figure(z, 2)), f"h{n} = {figure(h, 2)}", "score", 104)
        for y, n, _, z, h in rows
    ]
    nodes, wires = _hidden_layer(layer, neurons, ("weight", "weight"))
    score, bias, answer = _score(373, 120, last), _bias(373, 26, last), _prediction(373, 214, last)
    wires += [Wire(start, score) for start in (*neurons, bias, answer)]
    sums = [f"h{n} = {applied.format(_products(w, x.flat))}{_equals(h)}" for _, n, w, _, h in rows]
    terms = [
        *(inked(factor(h), "score") for h in layer.a.flat),
        inked(factor(last.b.item()), "bias"),
    ]
    sums.append(f"score = {' + '.join(terms)}{_equals(last.z.item())}")
    return _svg(240, [*nodes, bias, score, answer], wires, sums)


def _lift_diagram(model: FixedModel, x: Array, height: float) -> str:
    (last,) = trace(model.network, model.parameters, x)
    inputs = _inputs(x, 26, 144)
    feature = Node(150, 85, "feature x₃", figure(height, PLACES), "input", 88)
    weight, score = _weight(262, 85, "weight", -1), _score(373, 85, last)
    answer = _prediction(373, 165, last)
    wires = [
        *(Wire(value, feature) for value in inputs),
        Wire(feature, score, -1),
        Wire(score, answer),
    ]
    sums = [f"score = {_products([-1], [height])}{_equals(last.z.item())}"]
    return _svg(191, [*inputs, feature, weight, score, answer], wires, sums)


def picture_diagram(picture: ApplePicture, apple: int) -> str:
    model, x = picture.model, picture.model.points.x[:, [apple]]
    if picture.is_lifted:
        return _lift_diagram(model, x, picture.heights[apple])
    return _network_diagram(model, x) if model.network.hidden else neuron_diagram(model, x)
