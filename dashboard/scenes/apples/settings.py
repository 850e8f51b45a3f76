"""The settings that the lessons about apples share."""

from collections.abc import Mapping
from typing import Any

from dashboard.settings.kinds import Choice, Flag, MultiChoice, Number
from dashboard.settings.setting import Setting

WEIGHT = Number(-10, 10, tuple(tenths / 10 for tenths in range(-20, 21)))

W1 = Setting("w1", "Weight w₁", WEIGHT, "1", "How much the score rises for each step along x₁.")
W2 = Setting("w2", "Weight w₂", WEIGHT, "1", "How much the score rises for each step along x₂.")
BIAS = Setting("b", "Bias b", WEIGHT, "-0.5", "Added to every score: it lifts the whole plane.")
NEURON: tuple[Setting[Any], ...] = (W1, W2, BIAS)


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


MATRIX: tuple[Setting[float], ...] = tuple(
    Setting(key, label, WEIGHT, default, f"The weight to hidden neuron {key[1]}, from x{key[2]}.")
    for key, label, default in (
        ("w11", "w₁₁", "1"), ("w12", "w₁₂", "-1"), ("w21", "w₂₁", "-1"), ("w22", "w₂₂", "1")
    )
)  # fmt: skip

FED_APPLE = Setting(
    "apple", "Apple", Choice({name.lower(): name for name in "ABCD"}), "a",
    "The apple whose numbers are in the diagram.", "view",
)  # fmt: skip


PICTURES = {"diagram": "The neurons, with their numbers", "plot": "The plot"}
CONTROLS = {
    "table": "The table of apples",
    "weights": "The weights' sliders",
    "bias": "The bias's slider",
}
OPTIONS = {"options": "Reset, and the choices of view"}


def panels(default: str, labels: Mapping[str, str]) -> Setting[tuple[str, ...]]:
    """The setting by which each step of a lesson shows only what it talks about."""
    kind = MultiChoice(labels, least=1)
    return Setting("panels", "Panels", kind, default, "The pictures and controls on show.", "view")


NEURON_PANELS = panels("plot,table,weights,bias,options", PICTURES | CONTROLS | OPTIONS)
