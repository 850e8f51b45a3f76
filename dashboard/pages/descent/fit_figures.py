"""/descent's pictures of its twelve points: the fit, and what each point costs.

Each picture is a figure, and a function that gives its moving traces' points by their names.
"""

import numpy as np

from dashboard.pages.descent.model import PULL, Descent, Problem, answers_at, costs_of
from dashboard.ui.figures import Figure, axis, figure, line_trace, marker_trace, points, token

MARGIN = {"l": 44, "r": 8, "t": 4, "b": 36}


def _unit(problem: Problem) -> float:
    """The length of x that is drawn as long as 1 of y, so that a square looks square."""
    return float(problem.surface.points.x.std() / PULL.std()) if problem.is_line else 1


def _dots(problem: Problem, name: str) -> Figure:
    if problem.surface.network.regression:
        return marker_trace(name, "input", 11)
    labels = problem.surface.points.y[0].astype(int)
    trace = marker_trace(name, "input", 11)
    trace["marker"]["color"] = [token(f"class-{label}-ink") for label in labels]
    trace["marker"]["symbol"] = [("circle", "square")[label] for label in labels]
    return trace


def fit(descent: Descent) -> Figure:
    problem = descent.problem
    (x, y), unit = problem.surface.points, _unit(problem)
    errors = line_trace("errors", "loss", 1.5)
    up = axis(problem.up, range=[-0.08, 1.08], fixedrange=True)
    if problem.surface.network.regression:
        errors |= {"fill": "toself", "fillcolor": token("loss") + "26"}
        up |= {"range": [-3.5, 5], "scaleanchor": "x", "scaleratio": unit, "zeroline": True}
    across = axis(problem.across, range=[-3 * unit, 3.4 * unit], fixedrange=True)
    traces = [
        errors,
        line_trace("model", "score", 4),
        _dots(problem, "points") | points(x[0], y[0]),
    ]
    return figure(traces, xaxis=across, yaxis=up | {"zerolinecolor": token("ghost")}, margin=MARGIN)


def fit_at(descent: Descent) -> dict[str, Figure]:
    """Each error is a square whose area is its cost, or for classes a line."""
    problem = descent.problem
    (x,), (y,) = problem.surface.points
    answers, unit = answers_at(descent, x[None]), _unit(problem)
    gap = np.full_like(x, np.nan)
    if problem.surface.network.regression:
        far = x - np.sign(x) * unit * np.abs(answers - y)
        outline = [x, x, far, far, x, gap], [y, answers, answers, y, y, gap]
    else:
        outline = [x, x, gap], [y, answers, gap]
    along = np.array([-12.0, 12]) * unit if problem.is_line else np.linspace(-5, 5, 101)
    return {
        "errors": points(*(np.ravel(rows, "F") for rows in outline)),
        "model": points(along, answers_at(descent, along[None])),
    }


def log(descent: Descent) -> Figure:
    p = np.geomspace(0.001, 1, 120)
    return figure(
        [line_trace("cost", "loss", 3) | points(p, -np.log(p)), _dots(descent.problem, "points")],
        xaxis=axis("p of the true class", range=[-0.03, 1.03], fixedrange=True),
        yaxis=axis("cost: −log p", range=[-0.15, 5], fixedrange=True),
        margin=MARGIN,
    )


def log_at(descent: Descent) -> dict[str, Figure]:
    costs = costs_of(descent)
    return {"points": points(np.exp(-costs), costs)}


def shares(descent: Descent) -> Figure:
    problem = descent.problem
    bars = {"type": "bar", "name": "costs", "hovertemplate": "%{y:.3f}<extra></extra>"}
    unit = _unit(problem)
    return figure(
        [bars | {"marker": {"color": _dots(problem, "")["marker"]["color"]}}],
        xaxis=axis(problem.across, range=[-3 * unit, 3.4 * unit], fixedrange=True, showgrid=False),
        yaxis=axis("cost", rangemode="tozero", autorangeoptions={"include": 3}, fixedrange=True),
        margin=MARGIN,
    )


def shares_at(descent: Descent) -> dict[str, Figure]:
    return {"costs": points(descent.problem.surface.points.x[0], costs_of(descent))}
