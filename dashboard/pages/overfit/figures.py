"""Each point at its probability, and under them precision and recall at every threshold."""

import numpy as np

from dashboard.messages import finite
from dashboard.pages.overfit.model import Flagging
from dashboard.ui.figures import GOLDEN, Figure, figure, fixed_axis, token

THRESHOLDS = np.linspace(0, 1, 101)
SYMBOLS = ("circle", "square")
# Each measure's colour and dashes.
MEASURES = {"precision": ("accent", "solid"), "recall": ("positive", "6px,3px")}


def _points(found: Flagging, label: int) -> Figure:
    probabilities = found.probabilities[found.y == label]
    spread = 0.7 * ((GOLDEN * np.arange(probabilities.size)) % 1 - 0.5)
    colour = token(f"class-{label}-ink")
    return {
        "type": "scatter",
        "mode": "markers",
        "x": probabilities.round(4).tolist(),
        "y": (label + spread).round(2).tolist(),
        "yaxis": "y2",
        "marker": {
            "symbol": SYMBOLS[label],
            "color": colour,
            "size": 5 + 2 * label,
            "opacity": 0.8,
        },
        "hoverinfo": "skip",
    }


def _curves(found: Flagging) -> list[Figure]:
    counts, traces = found.at_each(THRESHOLDS), []
    for name, (colour, dash) in MEASURES.items():
        shares = [finite(round(getattr(each, name), 3)) for each in counts]
        line = {"color": token(colour), "dash": dash, "width": 2}
        now = {"x": [found.threshold], "y": [finite(getattr(found.counts, name))]}
        plain = {"type": "scatter", "hoverinfo": "skip", "cliponaxis": False}
        traces += [
            plain | {"mode": "lines", "x": THRESHOLDS.round(2).tolist(), "y": shares, "line": line},
            plain | now | {"mode": "markers", "marker": {"color": token(colour), "size": 9}},
        ]
    return traces


def threshold_figure(found: Flagging) -> Figure:
    at, upright = found.threshold, {"yref": "paper", "y0": 0, "y1": 1}
    flagged = {"type": "rect", "x0": at, "x1": 1.02, "fillcolor": token("sunken"), "layer": "below"}
    line = {"type": "line", "x0": at, "x1": at, "line": {"color": token("ink"), "width": 2}}
    caption = {"yref": "paper", "y": 1, "yanchor": "bottom", "showarrow": False}
    return figure(
        [_points(found, 0), _points(found, 1), *_curves(found)],
        xaxis=fixed_axis("the network's probability of class 1", range=[-0.02, 1.02]),
        yaxis=fixed_axis("", domain=[0, 0.46], range=[0, 1.04], tickformat=".0%"),
        yaxis2=fixed_axis(
            "",
            domain=[0.52, 1],
            range=[-0.5, 1.5],
            tickvals=[0, 1],
            ticktext=["class 0", "class 1"],
            showgrid=False,
        ),
        shapes=[flagged | upright | {"line": {"width": 0}}, line | upright],
        annotations=[
            caption | {"x": 0, "xanchor": "left", "text": "← cleared"},
            caption | {"x": 1, "xanchor": "right", "text": "flagged →"},
        ],
        margin={"l": 48, "r": 8, "t": 20, "b": 40},
    )
