"""Each point at its probability, and under them precision and recall at every threshold."""

import numpy as np
from markupsafe import Markup

from dashboard.pages.overfit.model import Flagging
from dashboard.ui.charts import Axis, Chart
from dashboard.ui.figures import GOLDEN

THRESHOLDS = np.linspace(0, 1, 101)
ACROSS = Axis("the network's probability of class 1", -0.02, 1.02)
CLASSES = Axis("", -0.5, 1.5, labels={0: "class 0", 1: "class 1"})
SHARES = Axis("", -0.05, 1.05, labels={0: "0%", 0.5: "50%", 1: "100%"})
MEASURES = {"precision": "key-precision", "recall": "key-recall dashed"}  # and their looks


def _threshold(chart: Chart, at: float) -> Markup:
    """Its line, and shade on the side that is flagged."""
    flagged = chart.bars("flagged", (at + ACROSS.high) / 2, chart.up.high, ACROSS.high - at)
    return flagged + chart.upright("threshold", at)


def points_chart(found: Flagging) -> str:
    chart, dots = Chart(ACROSS._replace(title="", labels={}), CLASSES), []
    for label in (0, 1):
        probabilities = found.probabilities[found.y == label]
        spread = 0.7 * ((GOLDEN * np.arange(probabilities.size)) % 1 - 0.5)
        dots.append(chart.dots(f"class-{label}", probabilities, label + spread))
    words = "Each validation point at its probability"
    return chart.drawn(words, _threshold(chart, found.threshold), *dots)


def measures_chart(found: Flagging) -> str:
    chart, counts, marks = Chart(ACROSS, SHARES), found.at_each(THRESHOLDS), []
    for name, look in MEASURES.items():
        marks += [
            chart.line(f"measure {look}", THRESHOLDS, [getattr(each, name) for each in counts]),
            chart.dots(f"now key-{name}", [found.threshold], [getattr(found.counts, name)]),
        ]
    words = "Precision and recall at each threshold"
    return chart.drawn(words, _threshold(chart, found.threshold), *marks)
