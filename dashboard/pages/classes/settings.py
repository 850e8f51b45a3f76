"""The settings of /classes."""

from dashboard.settings.kinds import Number
from dashboard.settings.setting import Setting

SCORE = Number(-10, 10, tuple(tenths / 10 for tenths in range(-50, 51)))
SCORES = tuple(
    Setting(f"score{k}", f"{name} score", SCORE, text, "A score for softmax to take.", "view")
    for k, (name, text) in enumerate({"Adelie": "2", "Chinstrap": "1", "Gentoo": "-1"}.items())
)  # fmt: skip
