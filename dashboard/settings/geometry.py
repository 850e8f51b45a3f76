"""The settings of the lessons in which weights are set by hand."""

from collections.abc import Mapping
from typing import Any

from dashboard.settings.kinds import Choice, Flag, MultiChoice, Number
from dashboard.settings.setting import Setting, Values

WEIGHT = Number(-10, 10, tuple(tenths / 10 for tenths in range(-20, 21)))

W1 = Setting("w1", "Weight w₁", WEIGHT, "1", "How much the score rises for each step along x₁.")
W2 = Setting("w2", "Weight w₂", WEIGHT, "1", "How much the score rises for each step along x₂.")
BIAS = Setting("b", "Bias b", WEIGHT, "-0.5", "Added to every score: it lifts the whole plane.")
NEURON: tuple[Setting[Any], ...] = (W1, W2, BIAS)

SCORE = Number(-10, 10, tuple(tenths / 10 for tenths in range(-50, 51)))
SCORES = tuple(
    Setting(f"score{k}", f"{name} score", SCORE, text, "A score for softmax to take.", "view")
    for k, (name, text) in enumerate({"Adelie": "2", "Chinstrap": "1", "Gentoo": "-1"}.items())
)  # fmt: skip

DISPLAY = Setting(
    "display", "Display", Choice({"heights": "Score heights", "regions": "Decision regions"}),
    "heights", "The apples' scores alone, or the score and class of every point.", "view",
)  # fmt: skip
VIEW = Setting(
    "view", "View", Choice({"top": "Top view (2D)", "angled": "Angled view (3D)"}), "angled",
    "Drag the angled view, or use the arrow keys, to turn it.", "view",
)  # fmt: skip
INPUT_PLANE = Setting(
    "input_plane",
    "Input plane",
    Flag(),
    "1",
    "The sheet at height 0, where the apples lie.",
    "view",
)
SCORE_PLANE = Setting(
    "score_plane", "Score plane", Flag(), "1",
    "The score of every point. It shows with Decision regions, in the angled view.", "view",
)  # fmt: skip
OPAQUE = Setting(
    "opaque", "Opaque surfaces", Flag(), "0", "Solid planes show which is in front.", "view"
)
SWITCHES = (INPUT_PLANE, SCORE_PLANE, OPAQUE)
LOOK: tuple[Setting[Any], ...] = (DISPLAY, VIEW, *SWITCHES)

MODEL = Setting(
    "model", "Model",
    Choice({"neuron": "Single neuron", "network": "Hidden-layer network", "lift": "Lift"}),
    "neuron", "One neuron, two ReLU neurons and a third, or a third input made by hand.",
)  # fmt: skip
RELU = Setting(
    "relu", "ReLU", Flag(), "1", "Whether the hidden neurons turn a negative sum into 0."
)
LIFT = Setting(
    "lift", "Lift", Number(0, 1, tuple(part / 20 for part in range(21))), "0",
    "Raises each apple from the sheet (0) to its new feature x₃ (1).",
)  # fmt: skip
THIRD = Setting(
    "x3", "New feature", Choice({"x1x2": "x₃ = x₁x₂", "zero": "x₃ = 0"}), "x1x2",
    "The height that each apple is lifted to.",
)  # fmt: skip

MATRIX: tuple[Setting[float], ...] = tuple(
    Setting(key, label, WEIGHT, default, f"The weight to hidden neuron {key[1]}, from x{key[2]}.")
    for key, label, default in (
        ("w11", "w₁₁", "1"), ("w12", "w₁₂", "-1"), ("w21", "w₂₁", "-1"), ("w22", "w₂₂", "1")
    )
)  # fmt: skip
SCOPE = Setting(
    "show", "Show", Choice({"vector": "One vector", "grid": "The whole grid"}), "vector",
    "Follow one apple, or the whole plane.", "view",
)  # fmt: skip
APPLE = Setting(
    "apple", "Apple", Choice({"auto": "Auto", "a": "A", "b": "B", "c": "C", "d": "D"}), "auto",
    "The apple to follow: at first A as one vector, and C on the whole grid.", "view",
)  # fmt: skip

FED_APPLE = Setting(
    "apple", "Apple", Choice({name.lower(): name for name in "ABCD"}), "a",
    "The apple whose numbers are in the diagram.", "view",
)  # fmt: skip

ANGLE = Setting(
    "angle", "Turn the line", Number(-180, 180, tuple(range(-180, 181, 5))), "0",
    "The direction in which the line's coral side faces, in degrees from the right.",
)  # fmt: skip
SHIFT = Setting(
    "shift", "Slide the line", Number(-1, 1, tuple(part / 20 for part in range(-20, 21))), "0",
    "How far the line is from the point (0, 0).",
)  # fmt: skip
LINE = (ANGLE, SHIFT)

PANELS = {
    "diagram": "The neurons, with their numbers",
    "plot": "The plot",
    "table": "The table of apples",
    "weights": "The weights' sliders",
    "bias": "The bias's slider",
    "second": "The second hidden neuron's sliders",
    "relu": "The ReLU switch",
    "player": "Play and Progress",
    "options": "Reset, and the choices of view",
    "line": "The line's sliders",
    "rounds": "The rounds of learning",
    "new": "A new apple",
    "pad": "The writing pad",
}


def panels(default: str, *others: str) -> Setting[tuple[str, ...]]:
    """The setting by which each step of a lesson shows only what it talks about."""
    offered = {*default.split(","), *others}
    kind = MultiChoice({name: label for name, label in PANELS.items() if name in offered}, least=1)
    return Setting("panels", "Panels", kind, default, "The pictures and controls on show.", "view")


NEURON_PANELS = panels("plot,table,weights,bias,options", "diagram")
XOR_PANELS = panels("plot,table,weights,bias,second,relu,options", "diagram")
MATRIX_PANELS = panels("plot,table,weights,player,options", "diagram")


def view_follows_model(_: Values, patch: Mapping[str, str]) -> dict[str, str]:
    """Each of /xor's other models opens in the view that shows it best, and is ready to work."""
    network = {it.key: it.default for it in MATRIX} | {
        "relu": "1",
        "display": "regions",
        "view": "top",
    }
    openings = {"network": network, "lift": {"view": "angled"}}
    return openings.get(patch.get(MODEL.key, ""), {})


def new_vector_rewinds(values: Values, patch: Mapping[str, str]) -> dict[str, str]:
    """Not where there is no Play to press, since the picture could never move on again."""
    is_new = SCOPE.key in patch or (APPLE.key in patch and values[SCOPE] == "vector")
    return {"stage": "0"} if is_new and "player" in values[MATRIX_PANELS] else {}
