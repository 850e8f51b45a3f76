"""The settings of /xor."""

from collections.abc import Mapping

from dashboard.scenes.apples.settings import CONTROLS, MATRIX, OPTIONS, PICTURES, panels
from dashboard.settings.kinds import Choice, Flag, Number
from dashboard.settings.setting import Setting, Values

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
OWN_CONTROLS = {"second": "The second hidden neuron's sliders", "relu": "The ReLU switch"}
XOR_PANELS = panels(
    "plot,table,weights,bias,second,relu,options", PICTURES | CONTROLS | OWN_CONTROLS | OPTIONS
)


def view_follows_model(_: Values, patch: Mapping[str, str]) -> dict[str, str]:
    """Each of /xor's other models opens in the view that shows it best, and is ready to work."""
    network = {setting.key: setting.default for setting in MATRIX} | {
        "relu": "1",
        "display": "regions",
        "view": "top",
    }
    openings = {"network": network, "lift": {"view": "angled"}}
    return openings.get(patch.get(MODEL.key, ""), {})
