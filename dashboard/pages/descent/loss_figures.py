"""/descent's pictures of the loss: as a curve and a map, by step and by rate."""

from functools import cache

import numpy as np
from contourpy import contour_generator
from markupsafe import Markup

from dashboard.formats import significant
from dashboard.pages.descent.model import (
    Descent,
    Path,
    Problem,
    losses_by_rate,
    problem_named,
    rates_tried,
)
from dashboard.pages.descent.settings import PANELS, RACED_STEPS, REACH
from dashboard.ui.charts import Axis, Chart
from dashboard.ui.templates import macros
from engine import Array

MARKS = macros("pages/descent/marks.jinja")
NAMES = {"w": "weight w", "b": "bias b", "v": "weight v"}
ENDS = (-REACH, REACH)
CONTOURS = 16
OFFSET = 0.1  # added to a loss, which may be 0, before its logarithm is taken
LEAST_LOSS = 0.04  # on a log scale
# Where the browser puts a picture's still part, which it is sent only once.
BACKDROP = Markup("<!--backdrop-->")


def _ball(chart: Chart, path: Path, x: Array, y: Array, look: str = "") -> Markup:
    """An optimizer's trail, with its ball at the end."""
    rule = path.hyper.optimizer
    trail = chart.line(f"trail key-{rule}", x, y) + chart.dots(f"footprints key-{rule}", x, y)
    return trail + chart.mark(f"ball key-{rule} {look}", x[-1], y[-1], MARKS.ball(rule))


def curve(descent: Descent, explored: tuple[float, float], has_slope: bool) -> str:
    surface, along = descent.problem.surface, np.linspace(*explored, 61)
    highest = float(surface.loss(np.array([[-2.5]])).item())
    chart = Chart(Axis(NAMES["w"], *ENDS), Axis("loss", -0.5, 1.2 * highest))
    near = np.array([-0.9, 0.9] if has_slope else [])
    tangent = surface.loss(descent.place) + near * surface.slope(descent.place)
    return chart.drawn(
        PANELS["curve"],
        chart.line("loss", along, surface.loss(along[:, None])),
        chart.line("gradient", descent.place + near, tangent),
        *(_ball(chart, path, path.places[:, 0], path.losses) for path in descent.paths),
    )


def loss_grid(problem: Problem, size: int) -> tuple[Array, Array, Array]:
    """Columns crowd towards the bottom, where a valley can be very narrow."""
    across = up = np.linspace(-REACH, REACH, size)
    if problem.bottom is not None:
        low, high = np.arcsinh((np.array(ENDS) - problem.bottom[0]) / 0.15)
        across = problem.bottom[0] + 0.15 * np.sinh(np.linspace(low, high, size))
    return across, up, problem.surface.loss(np.stack(np.meshgrid(across, up), axis=-1))


def contour_levels(losses: Array) -> Array:
    """They crowd towards the bottom."""
    logs = np.log(losses + OFFSET)
    return np.exp(np.linspace(logs.min(), logs.max(), 2 * CONTOURS + 1)[1::2]) - OFFSET


def _map_chart(problem: Problem) -> Chart:
    across, up = (Axis(NAMES[symbol], *ENDS) for symbol in problem.symbols)
    return Chart(across, up, aspect=1)


@cache
def contours(name: str, is_scaled: bool) -> str:
    """The map's backdrop, for the problem of this name. Each shades all that is higher than it."""
    problem = problem_named(name, is_scaled)
    chart, (across, up, losses) = _map_chart(problem), loss_grid(problem, 65)
    tracer, marks = contour_generator(across, up, losses), []
    for level in contour_levels(losses):
        rings = [
            ring.T
            for corners, starts in zip(*tracer.filled(level, np.inf), strict=True)
            for ring in np.split(corners, starts[1:-1])
        ]
        marks.append(chart.areas("contour", rings))
    if problem.bottom is not None:
        x, y = problem.bottom
        marks.append(chart.mark("lowest", x, y, MARKS.cross()))
    return "".join(marks)


def contour_map(descent: Descent) -> str:
    chart = _map_chart(descent.problem)
    balls = (_ball(chart, path, *path.places.T) for path in descent.paths)
    return chart.drawn(PANELS["map"], BACKDROP, *balls)


def _loss_axis(highest: float) -> Axis:
    return Axis("loss (log scale)", LEAST_LOSS, highest, is_log=True)


def history(descent: Descent, steps: int) -> str:
    across = Axis("step", -0.02 * steps, 1.03 * steps)
    chart = Chart(across, _loss_axis(10 * (descent.paths[0].losses[0] + 1)))
    balls = (
        _ball(chart, path, np.arange(len(path.losses), dtype=float), path.losses, "small")
        for path in descent.paths
    )
    return chart.drawn(PANELS["history"], *balls)


def _rates_chart(problem: Problem) -> Chart:
    return Chart(Axis("learning rate", 0, rates_tried(problem)[-1]), _loss_axis(1000))


def ends_by_rate(descent: Descent) -> str:
    """The backdrop of `rates`."""
    chart, edge = _rates_chart(descent.problem), descent.problem.surface.largest_stable_rate()
    ends = chart.line("loss", *losses_by_rate(descent, RACED_STEPS))
    words = chart.words("gradient edge", edge, 400, f"the edge: {significant(edge, 3)}")
    return "".join([ends, chart.upright("thin gradient dashed", edge), words])


def rates(descent: Descent) -> str:
    chart = _rates_chart(descent.problem)
    return chart.drawn(
        PANELS["rates"], BACKDROP, chart.upright("thin ink", descent.paths[0].hyper.lr)
    )
