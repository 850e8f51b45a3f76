"""/descent's pictures of what each of its twelve points costs."""

import numpy as np

from dashboard.pages.descent.fit import by_class
from dashboard.pages.descent.model import Descent, costs_of
from dashboard.pages.descent.settings import PANELS
from dashboard.ui.charts import Axis, Chart


def log(descent: Descent) -> str:
    chart = Chart(Axis("p of the true class", -0.03, 1.03), Axis("cost: −log p", -0.15, 5))
    p, costs = np.geomspace(0.001, 1, 60), costs_of(descent)
    dots = (
        chart.dots(f"point {name}", np.exp(-costs[own]), costs[own])
        for name, own in by_class(descent.problem)
    )
    return chart.drawn(PANELS["log"], chart.line("loss", p, -np.log(p)), *dots)


def shares(descent: Descent) -> str:
    problem, costs = descent.problem, costs_of(descent)
    (x,), unit = problem.surface.points.x, problem.unit
    chart = Chart(Axis(problem.across, -3 * unit, 3.4 * unit), Axis("cost", 0, max(3, *costs)))
    width = 0.8 * np.diff(np.unique(x)).min()
    bars = (
        chart.bars(f"point {name}", x[own], costs[own], width) for name, own in by_class(problem)
    )
    return chart.drawn(PANELS["shares"], *bars)
