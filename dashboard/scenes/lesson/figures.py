"""An activation's graph, and its slope's."""

import numpy as np

from dashboard.ui.figures import Figure, axis, figure, line_trace, points, token
from engine.activations import ACTIVATIONS

SUMS = np.union1d(np.linspace(-3, 3, 61), [1e-4])  # one just past 0, where ReLU's slope jumps


def activation_figure(name: str) -> Figure:
    chosen = ACTIVATIONS[name]
    outputs = chosen.value(SUMS)
    slope = line_trace("slope", "gradient", 2, "dot") | points(SUMS, chosen.slope(outputs))
    lines = {"zeroline": True, "zerolinecolor": token("line-strong"), "fixedrange": True}
    return figure(
        [slope, line_trace("output", "score", 4) | points(SUMS, outputs)],
        xaxis=axis("the neuron's sum z", range=[-3, 3], dtick=1, **lines),
        yaxis=axis(f"{chosen.label}(z)", range=[-1.6, 2.6], dtick=1, **lines),
    )
