"""/descent's pictures of the loss: as a curve and a map, by step and by rate.

Each picture is a figure, and a function that gives its moving traces' points by their names.
"""

import numpy as np

from dashboard.formats import significant
from dashboard.pages.descent.cost_figures import MARGIN
from dashboard.pages.descent.model import Descent, Problem, losses_by_rate
from dashboard.pages.descent.settings import RACED_STEPS, REACH
from dashboard.ui.figures import Figure, figure, fixed_axis, line_trace, marker_trace, points, token
from engine import Array

# Each optimizer's colour and marker. The legend in panels.py and bowl.jinja have the same.
LOOKS = {"sgd": ("ink", "circle"), "momentum": ("score", "square"), "adam": ("input", "diamond")}
NAMES = {"w": "weight w", "b": "bias b", "v": "weight v"}
ENDS = [-REACH, REACH]
CONTOURS = 16
OFFSET = 0.1  # added to a loss, which may be 0, before its logarithm is taken


def _paths(descent: Descent) -> list[Figure]:
    """For each optimizer, its trail and its ball."""
    traces = []
    for rule in (path.hyper.optimizer for path in descent.paths):
        colour, symbol = LOOKS[rule]
        trail = line_trace(f"{rule} trail", colour, 1.5) | {"mode": "lines+markers"}
        trail["marker"] = {"size": 5, "color": token(colour)}
        ball = marker_trace(f"{rule} ball", colour, 22)
        ball["marker"] |= {"symbol": symbol, "line": {"color": token("surface"), "width": 2}}
        traces += [trail, ball]
    return traces


def _paths_at(descent: Descent, *axes: str) -> dict[str, Figure]:
    """`axes` are each first, second, loss or step."""
    found = {}
    for path in descent.paths:
        columns = dict(zip(("first", "second"), path.places.T, strict=False))
        columns |= {"loss": path.losses, "step": np.arange(len(path.losses))}
        found[f"{path.hyper.optimizer} trail"] = points(*(columns[name] for name in axes))
        found[f"{path.hyper.optimizer} ball"] = points(*(columns[name][-1:] for name in axes))
    return found


def curve(descent: Descent) -> Figure:
    highest = float(descent.problem.surface.loss(np.array([[-2.5]])).item())
    return figure(
        [line_trace("explored", "loss", 3), line_trace("slope", "gradient", 3), *_paths(descent)],
        xaxis=fixed_axis("weight w", range=ENDS),
        yaxis=fixed_axis("loss", range=[-0.5, 1.2 * highest]),
        margin=MARGIN,
    )


def curve_at(descent: Descent, explored: tuple[float, float], slope: bool) -> dict[str, Figure]:
    surface, along = descent.problem.surface, np.linspace(*explored, 41)
    near = np.array([-0.9, 0.9] if slope else [])
    tangent = surface.loss(descent.place) + near * surface.slope(descent.place)
    return {
        "explored": points(along, surface.loss(along[:, None])),
        "slope": points(descent.place + near, tangent),
        **_paths_at(descent, "first", "loss"),
    }


def loss_grid(problem: Problem, size: int) -> tuple[Array, Array, Array]:
    """Columns crowd towards the bottom, where a valley can be very narrow."""
    across = up = np.linspace(-REACH, REACH, size)
    if problem.bottom is not None:
        low, high = np.arcsinh((np.array(ENDS) - problem.bottom[0]) / 0.15)
        across = problem.bottom[0] + 0.15 * np.sinh(np.linspace(low, high, size))
    return across, up, problem.surface.loss(np.stack(np.meshgrid(across, up), axis=-1))


def _log_levels(losses: Array) -> Array:
    logs = np.log(losses + OFFSET)
    return np.linspace(logs.min(), logs.max(), 2 * CONTOURS + 1)[1::2]


def contour_levels(losses: Array) -> Array:
    """They crowd towards the bottom."""
    return np.exp(_log_levels(losses)) - OFFSET


def contour_map(descent: Descent) -> Figure:
    problem = descent.problem
    across, up, losses = loss_grid(problem, 49)
    heights = points(across, up, np.log(losses + OFFSET))
    heights |= {"type": "contour", "name": "loss", "hoverinfo": "skip", "showscale": False}
    heights["colorscale"] = [[0, token("surface")], [1, token("loss-soft")]]
    # Plotly's automatic levels fail when the same grid is drawn again.
    first, second, *_, last = _log_levels(losses)
    heights["contours"] = {"start": first, "end": last, "size": second - first}
    heights["line"] = {"color": token("loss") + "66", "width": 1}
    lowest = marker_trace("lowest", "loss", 10)
    lowest["marker"]["symbol"] = "x"
    xaxis, yaxis = (
        fixed_axis(NAMES[symbol], range=ENDS, constrain="domain", showgrid=False)
        for symbol in problem.symbols
    )
    known = [] if problem.bottom is None else [lowest | points(*problem.bottom[:, None])]
    return figure(
        [heights, *known, *_paths(descent)],
        xaxis=xaxis,
        yaxis=yaxis | {"scaleanchor": "x"},
        margin=MARGIN,
    )


def contour_map_at(descent: Descent) -> dict[str, Figure]:
    return _paths_at(descent, "first", "second")


def _loss_axis(**more: object) -> Figure:
    return fixed_axis("loss (log scale)", type="log", dtick=1, **more)


def history(descent: Descent, steps: int) -> Figure:
    top = float(np.log10(descent.paths[0].losses[0] + 1)) + 1
    traces = _paths(descent)
    for ball in traces[1::2]:
        ball["marker"]["size"] = 10
    across = fixed_axis("step", range=[-0.02 * steps, 1.03 * steps])
    return figure(traces, xaxis=across, yaxis=_loss_axis(range=[-1.4, top]), margin=MARGIN)


def history_at(descent: Descent) -> dict[str, Figure]:
    return _paths_at(descent, "step", "loss")


def rates(descent: Descent) -> Figure:
    edge = descent.problem.surface.largest_stable_rate()
    along, losses = losses_by_rate(descent, RACED_STEPS)
    limit = line_trace("edge", "gradient", 2, "dash") | points([edge, edge], [1e-2, 1e4])
    words = f"the edge: {significant(edge, 3)}"
    label = {"x": edge, "y": 2.6, "text": words, "xanchor": "right", "showarrow": False}
    return figure(
        [
            line_trace("ends", "loss", 3) | points(along, losses),
            limit,
            line_trace("rate", "ink", 2),
        ],
        xaxis=fixed_axis("learning rate", range=[0, along[-1]]),
        yaxis=_loss_axis(range=[-1.4, 3]),
        annotations=[label | {"font": {"color": token("gradient")}, "bgcolor": token("surface")}],
        margin=MARGIN,
    )


def rates_at(descent: Descent) -> dict[str, Figure]:
    return {"rate": points([descent.paths[0].hyper.lr] * 2, [1e-2, 1e4])}
