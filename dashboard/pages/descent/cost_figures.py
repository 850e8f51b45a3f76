"""/descent's pictures of what each of its twelve points costs.

Each picture is a figure, and a function that gives its moving traces' points by their names.
"""

import numpy as np

from dashboard.pages.descent.model import Descent, Problem, costs_of
from dashboard.ui.figures import Figure, figure, fixed_axis, line_trace, marker_trace, points, token

MARGIN = {"l": 52, "r": 10, "t": 8, "b": 40}


def _dots(problem: Problem, name: str) -> Figure:
    if problem.surface.network.regression:
        return marker_trace(name, "input", 11)
    labels = problem.surface.points.y[0].astype(int)
    trace = marker_trace(name, "input", 11)
    trace["marker"]["color"] = [token(f"class-{label}-ink") for label in labels]
    trace["marker"]["symbol"] = [("circle", "square")[label] for label in labels]
    return trace


def log(descent: Descent) -> Figure:
    p = np.geomspace(0.001, 1, 120)
    return figure(
        [line_trace("cost", "loss", 3) | points(p, -np.log(p)), _dots(descent.problem, "points")],
        xaxis=fixed_axis("p of the true class", range=[-0.03, 1.03]),
        yaxis=fixed_axis("cost: −log p", range=[-0.15, 5]),
        margin=MARGIN,
    )


def log_at(descent: Descent) -> dict[str, Figure]:
    costs = costs_of(descent)
    return {"points": points(np.exp(-costs), costs)}


def shares(descent: Descent) -> Figure:
    problem = descent.problem
    bars = {"type": "bar", "name": "costs", "hovertemplate": "%{y:.3f}<extra></extra>"}
    unit = problem.unit
    return figure(
        [bars | {"marker": {"color": _dots(problem, "")["marker"]["color"]}}],
        xaxis=fixed_axis(problem.across, range=[-3 * unit, 3.4 * unit], showgrid=False),
        yaxis=fixed_axis("cost", rangemode="tozero", autorangeoptions={"include": 3}),
        margin=MARGIN,
    )


def shares_at(descent: Descent) -> dict[str, Figure]:
    return {"costs": points(descent.problem.surface.points.x[0], costs_of(descent))}
