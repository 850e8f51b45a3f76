"""The settings of /backprop."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from dashboard.settings import training as s
from dashboard.settings.kinds import Choice, Flag, Integer, MultiChoice, Number, Text
from dashboard.settings.setting import Setting, Values

LAST_OPERATION = 10
SMALL = Number(-100, 100)

# In the order of the engine's parameters.
PARAMETERS = tuple(
    Setting(key, label, SMALL, default, meaning)
    for key, label, default, meaning in (
        ("w11", "w₁₁", "0.5", "The weight from x₁ to the first hidden neuron."),
        ("w12", "w₁₂", "1", "The weight from x₂ to the first hidden neuron."),
        ("w21", "w₂₁", "2", "The weight from x₁ to the second hidden neuron."),
        ("w22", "w₂₂", "-1", "The weight from x₂ to the second hidden neuron."),
        ("b1", "b₁", "-1", "The first hidden neuron's bias."),
        ("b2", "b₂", "1.5", "The second hidden neuron's bias."),
        ("v1", "v₁", "-0.5", "The weight from h₁ to the output."),
        ("v2", "v₂", "2", "The weight from h₂ to the output."),
        ("c", "c", "1.5", "The output's bias."),
    )
)
POINT = (
    Setting("x1", "x₁", SMALL, "2", "The point's first input."),
    Setting("x2", "x₂", SMALL, "3", "The point's second input."),
    Setting("y", "y", SMALL, "1", "The answer that is wanted for it."),
)
ACTIVATION = replace(s.ACTIVATION, default="relu")
RATE = Setting(
    "lr", "Learning rate", Number(0.00001, 1, (0.001, 0.003, 0.01, 0.03, 0.1)), "0.003",
    "Step changes each parameter by minus this times its gradient.",
)  # fmt: skip

NAMED = {setting.key: setting.label for setting in PARAMETERS}
ASKABLE = {"z1": "z₁", "z2": "z₂", "out": "ŷ", "loss": "L"}
ASKABLE |= {f"d{key}": f"∂L/∂{label}" for key, label in ({"h1": "h₁", "h2": "h₂"} | NAMED).items()}

OPERATION = Setting(
    "operation", "Operation", Integer(0, LAST_OPERATION, tuple(range(LAST_OPERATION + 1))), "0",
    "How much is worked out: 1 to 5 go forward to the loss, and 6 to 10 come back.", "view",
)  # fmt: skip
ASK = Setting(
    "ask", "Ask", Choice({"none": "Nothing", **ASKABLE}), "none",
    "The number that is hidden until it has been worked out.",
)  # fmt: skip
GUESS = Setting("guess", "Your answer", Text(40), "", "What was typed for that number.", "view")
SHOWN = Setting("shown", "Shown", Flag(), "0", "Whether it was shown without an answer.", "view")
SELECT = Setting(
    "select", "Follow", Choice({"none": "No weight", **NAMED}), "none",
    "Lights this weight's path to the loss. You can also click a weight in the picture.", "view",
)  # fmt: skip
NUDGED = Setting("nudged", "Nudged", Flag(), "0", "Show what nudging that weight does.", "view")
EXERCISE = Setting(
    "exercise", "Exercise", Integer(0, s.MAX_SEED), "0", "Counts the presses of New problem."
)
LAYERS = Setting(
    "layers", "Hidden layers", Integer(2, 8, tuple(range(2, 9))), "6",
    "The depth of the networks whose gradients are measured. Each layer has 8 neurons.",
)  # fmt: skip
PARTS = {"nudge": "Follow and Nudge", "step": "Step", "edit": "The numbers, to edit"}
PARTS |= {"problem": "New problem", "depth": "Gradients by layer"}
SHOW = Setting("show", "Show", MultiChoice(PARTS), "", "The tools on show.", "view")

BACKPROP: tuple[Setting[Any], ...] = (
    *POINT, *PARAMETERS, ACTIVATION, RATE, OPERATION, ASK, GUESS, SHOWN, SELECT, NUDGED, EXERCISE,
    LAYERS, SHOW,
)  # fmt: skip


def new_question_clears_answer(values: Values, patch: Mapping[str, str]) -> dict[str, str]:
    changed = set(patch) & set(values.form.deciding_keys)
    cleared = {GUESS.key: ""} if changed else {}
    if changed - {ACTIVATION.key}:  # that can be changed back, to the problem that was shown
        cleared[SHOWN.key] = "0"
    return cleared | ({NUDGED.key: "0"} if SELECT.key in patch else {})
