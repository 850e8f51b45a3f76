"""A straight line that the student turns and slides."""

import numpy as np

from dashboard.settings.kinds import Number
from dashboard.settings.setting import Setting
from engine import Array

ANGLE = Setting(
    "angle", "Turn the line", Number(-180, 180, tuple(range(-180, 181, 5))), "0",
    "The direction in which the line's class 1 side faces, in degrees from the right.",
)  # fmt: skip
SHIFT = Setting(
    "shift", "Slide the line", Number(-1, 1, tuple(part / 20 for part in range(-20, 21))), "0",
    "How far the line is from the point (0, 0).",
)  # fmt: skip
LINE = (ANGLE, SHIFT)


def line_at(angle: float, shift: float) -> Array:
    """The neuron (w1, w2, b) whose boundary it is."""
    return np.array([np.cos(np.radians(angle)), np.sin(np.radians(angle)), -shift])
