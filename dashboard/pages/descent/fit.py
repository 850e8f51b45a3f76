"""The twelve points and the prediction."""

import numpy as np
from numpy.typing import NDArray

from dashboard.pages.descent.model import Descent, Problem, answers_at, descent_of
from dashboard.pages.descent.settings import PANELS, panels_of
from dashboard.settings.setting import Values
from dashboard.ui.charts import Axis, Chart
from engine import Array

ASPECT = 10 / 8.5  # as its axes' ranges are, so that a cost's square is square


def by_class(problem: Problem) -> list[tuple[str, NDArray[np.bool_]]]:
    """Each class's name in the stylesheet, and which points it has. Amounts are all alike."""
    (y,) = problem.surface.points.y
    if problem.surface.network.regression:
        return [("amount", np.full(y.size, True))]
    return [(f"class-{label}", y == label) for label in (0, 1)]


def error_shapes(descent: Descent) -> tuple[Array, Array]:
    """Corners, across and up: a square whose area is the point's cost, or for classes a line."""
    problem = descent.problem
    (x,), (y,) = problem.surface.points
    answers = answers_at(descent, x[None])
    if not problem.surface.network.regression:
        return np.array([x, x]).T, np.array([y, answers]).T
    far = x - np.sign(x) * problem.unit * np.abs(answers - y)
    return np.array([x, x, far, far]).T, np.array([y, answers, answers, y]).T


def fit_picture(descent: Descent) -> str:
    problem = descent.problem
    (x,), (y,) = problem.surface.points
    is_amount = problem.surface.network.regression
    across = (-4.8 * problem.unit, 5.2 * problem.unit) if is_amount else (-3, 3.4)
    up = (-3.5, 5.0) if is_amount else (-0.08, 1.08)
    chart = Chart(Axis(problem.across, *across), Axis(problem.up, *up), ASPECT)
    along = np.linspace(across[0], across[1], 2 if problem.is_line else 101)
    return chart.drawn(
        PANELS["fit"],
        *(chart.areas("error", [shape]) for shape in zip(*error_shapes(descent), strict=True)),
        chart.line("prediction", along, answers_at(descent, along[None])),
        *(chart.dots(f"point {name}", x[own], y[own]) for name, own in by_class(problem)),
    )


def fit_drawing(values: Values) -> str:
    """For a handout."""
    is_shown = "fit" in panels_of(values)
    return f'<div class="plot descent">{fit_picture(descent_of(values))}</div>' if is_shown else ""
