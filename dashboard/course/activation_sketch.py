"""A small, still graph of an activation, as SVG, to stand in a lesson's text."""

import numpy as np

from dashboard.formats import figure
from engine.activations import ACTIVATIONS

UNIT = 40  # of the drawing's own lengths, to 1 on either axis
SUMS = np.linspace(-3, 3, 61)


def activation_sketch(name: str, low: int, high: int) -> str:
    """It shows the outputs from `low` to `high`."""
    chosen = ACTIVATIONS[name]
    shown = [(z, a) for z, a in zip(SUMS, chosen.value(SUMS), strict=True) if a <= high]
    curve = " ".join(f"{UNIT * z:.1f},{-UNIT * a:.1f}" for z, a in shown)
    top, bottom = -UNIT * high - 22, -UNIT * low + 22
    levels = [UNIT * -level for level in range(low, high + 1) if level]
    rules = "".join(f"M-120 {y}H120" for y in levels)
    texts = [(UNIT * z, 17, figure(z)) for z in (-2, -1, 1, 2)]
    texts += [(-132, y + 5, figure(-y / UNIT)) for y in (0, *levels)]
    texts += [(134, 5, "in"), (17, top + 14, "out")]
    labels = "".join(f'<text x="{x}" y="{y}">{text}</text>' for x, y, text in texts)
    return (
        f'<svg viewBox="-145 {top} 290 {bottom - top}" role="img" '
        f'aria-label="The graph of {chosen.label}"><path class="rules" d="{rules}"/>'
        f'<path d="M-120 0H120M0 {top}V{bottom}"/><polyline points="{curve}"/>{labels}</svg>'
    )
