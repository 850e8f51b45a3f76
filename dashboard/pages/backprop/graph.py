"""/backprop's network, as SVG. Places are percentages, so text keeps its size in any frame."""

from pathlib import Path

from jinja2 import Template

from dashboard.formats import factor, figure, significant
from dashboard.pages.backprop.exercise import Exercise
from dashboard.pages.backprop.model import path_of
from dashboard.pages.backprop.settings import NAMED

TEMPLATE: Template = Template(
    Path(__file__).with_suffix(".jinja").read_text(encoding="utf-8"), autoescape=True
)
PLACES = {
    "x1": (6, 28), "x2": (6, 72), "z1": (43, 28), "z2": (43, 72), "h1": (61, 28), "h2": (61, 72),
    "out": (78, 50), "loss": (94, 50), "y": (94, 16),
    "w11": (25, 28), "w21": (17, 41), "w12": (17, 59), "w22": (25, 72),
    "b1": (43, 7), "b2": (43, 93), "v1": (76, 22), "v2": (76, 78), "c": (88, 80),
}  # fmt: skip
COLOURS = {"x": "input", "y": "input", "w": "weight", "v": "weight", "b": "bias", "c": "bias"}
COLOURS |= {"z": "score", "h": "score", "o": "score", "l": "loss"}

# Each edge's ends, the slope whose last factor is written on it, and how far along that goes.
EDGES = [
    *(("x1", f"z{n}", "", 0) for n in "12"),
    *(("x2", f"z{n}", "", 0) for n in "12"),
    *((f"w{n}{k}", f"z{n}", f"dw{n}{k}", 0.52 if n == k else 0.62) for n in "12" for k in "12"),
    *((f"b{n}", f"z{n}", f"db{n}", 0.5) for n in "12"),
    *((f"z{n}", f"h{n}", f"dz{n}", 0.5) for n in "12"),
    *((f"h{n}", "out", f"dh{n}", 0.5) for n in "12"),
    *((key, "out", f"d{key}", 0.48) for key in ("v1", "v2", "c")),
    ("out", "loss", "dout", 0.5),
    ("y", "loss", "", 0),
]


def _short(number: float) -> str:
    return figure(number, 3) if 0.001 <= abs(number) < 100 else significant(number, 3)


def graph_svg(exercise: Exercise, selected: str) -> str:
    quantities, known, fresh, asked, _ = exercise
    lit = path_of(quantities, f"d{selected}") if selected in NAMED else []

    def text(name: str) -> str:
        return "?" if name == asked else _short(quantities[name].value) if name in known else ""

    nodes = [
        {
            "name": name,
            "place": place,
            "symbol": quantities[name].symbol,
            "value": text(name),
            "slope": text(f"d{name}"),
            "colour": COLOURS[name[0]],
            "is_parameter": name in NAMED,
            "is_neuron": name[0] in "zho",
            "is_fresh": not {name, f"d{name}"}.isdisjoint([*fresh, asked]),
            "is_lit": f"d{name}" in lit,
        }
        for name, place in PLACES.items()
    ]
    edges = [
        {
            "ends": (*PLACES[start], *PLACES[end]),
            "at": [a + along * (b - a) for a, b in zip(PLACES[start], PLACES[end], strict=True)],
            "local": factor(quantities[slope].local or 0, 2)
            if slope and slope in (*known, asked)
            else "",
            "is_parameter": start in NAMED,
            "is_lit": slope in lit,
        }
        for start, end, slope, along in EDGES
    ]
    return TEMPLATE.render(nodes=nodes, edges=edges)
