"""A bar for the size of the gradient at each layer."""

from collections.abc import Sequence

from dashboard.formats import significant
from dashboard.ui.figures import Figure, axis, figure, token


def layer_bars(sizes: Sequence[float]) -> Figure:
    bars = {
        "type": "bar",
        "x": list(range(1, len(sizes) + 1)),
        "y": list(sizes),
        "text": [significant(size, 2) for size in sizes],
        "textposition": "outside",
        "marker": {"color": token("gradient")},
        "hoverinfo": "skip",
    }
    up = axis("size of ∂L/∂z (log scale)", type="log", range=[-6.5, 0], dtick=1, fixedrange=True)
    across = axis("hidden layer, from the input to the output", dtick=1, fixedrange=True)
    return figure([bars], xaxis=across, yaxis=up | {"exponentformat": "power"})
