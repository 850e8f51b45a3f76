"""The twelve points and the prediction, as SVG. The lesson opens on it, so it needs no Plotly."""

import json

import numpy as np

from dashboard.formats import figure
from dashboard.pages.descent.model import Descent, answers_at, descent_of
from dashboard.pages.descent.settings import panels_of
from dashboard.settings.setting import Values
from dashboard.ui.templates import render
from engine import Array

WIDTH, HEIGHT = 600, 510  # in the drawing's own lengths
FARTHEST = 1e4  # a browser leaves out a shape that reaches much further


def error_shapes(descent: Descent) -> tuple[Array, Array]:
    """Corners, across and up: a square whose area is the point's cost, or for classes a line."""
    problem = descent.problem
    (x,), (y,) = problem.surface.points
    answers = answers_at(descent, x[None])
    if not problem.surface.network.regression:
        return np.array([x, x]).T, np.array([y, answers]).T
    far = x - np.sign(x) * problem.unit * np.abs(answers - y)
    return np.array([x, x, far, far]).T, np.array([y, answers, answers, y]).T


def fit_picture(descent: Descent, is_small: bool = False) -> str:
    problem = descent.problem
    (x,), (y,) = problem.surface.points
    is_amount = problem.surface.network.regression
    across = (-4.8 * problem.unit, 5.2 * problem.unit) if is_amount else (-3, 3.4)
    up = (-3.5, 5.0) if is_amount else (-0.08, 1.08)
    levels = np.linspace(-2, 4, 4) if is_amount else np.linspace(0, 1, 5)

    def place(values: Array, ends: tuple[float, float], length: int) -> list[int]:
        lengths = np.nan_to_num(length * (values - ends[0]) / (ends[1] - ends[0]))
        return [round(each) for each in lengths.clip(-FARTHEST, FARTHEST)]

    def pixels(xs: Array, ys: Array) -> list[tuple[int, int]]:
        return list(zip(place(xs, across, WIDTH), place(ys, up[::-1], HEIGHT), strict=True))

    columns = np.linspace(-4, 4, 5) * (10 if problem.unit > 5 else 1)
    columns = columns[(across[0] < columns) & (columns < across[1])]
    along = np.linspace(across[0], across[1], 2 if problem.is_line else 101)
    return render(
        "pages/descent/fit.jinja",
        problem=problem,
        is_small=is_small,
        width=WIDTH,
        height=HEIGHT,
        ranges=json.dumps([across, up]),
        columns=zip(place(columns, across, WIDTH), map(figure, columns), strict=True),
        rows=zip(place(levels, up[::-1], HEIGHT), map(figure, levels), strict=True),
        errors=[pixels(*corners) for corners in zip(*error_shapes(descent), strict=True)],
        line=pixels(along, answers_at(descent, along[None])),
        points=zip(pixels(x, y), [None] * len(y) if is_amount else y.astype(int), strict=True),
    )


def fit_drawing(values: Values) -> str:
    """For a handout. The lesson's other pictures need Plotly."""
    is_shown = "fit" in panels_of(values)
    return f'<div class="fit">{fit_picture(descent_of(values))}</div>' if is_shown else ""
