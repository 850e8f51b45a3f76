"""/descent's picture of the loss in 3D: a surface with the map's contours, and the balls on it."""

from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from dashboard.pages.descent.loss_figures import MARKS, NAMES, contour_levels, loss_grid
from dashboard.pages.descent.model import Descent, problem_named
from dashboard.pages.descent.settings import REACH
from dashboard.ui.angled_view import AngledFigure, Shape, mark, shape
from engine import Array
from engine.analysis.geometry import zero_line
from engine.data.datasets import square

HEIGHT = 1.1  # of the highest loss, in half-widths of the floor
LOWEST = 0.01  # clear of the floor, so that a ball there is drawn after the surface
RIM = 1 + 1e-9  # so that a step along the edge is inside
SIDE = 21  # points along the grid


def _heights(losses: Array, highest: float) -> Array:
    return LOWEST + (HEIGHT - LOWEST) * losses / highest


def _surface(x: Array, y: Array, z: Array) -> list[Shape]:
    cells = sliding_window_view(np.stack([x, y, z]), (2, 2), axis=(1, 2)).reshape(3, -1, 4)
    return [
        shape("face", "surface", corners) | {"opacity": round(0.1 + 0.4 * corners[2].mean(), 2)}
        for corners in cells[:, :, [0, 1, 3, 2]].swapaxes(0, 1)
    ]


def _floor(symbols: str) -> list[Shape]:
    caption = MARKS.caption
    across, ahead = (NAMES[symbol] for symbol in symbols)
    return [
        shape("face", "floor", np.vstack([square(1).corners(), np.zeros(4)])),
        shape("lines", "upright", np.array([(-1, -1, 0), (-1, -1, HEIGHT)]).T),
        mark("on-top", (-1.15, -1.15, HEIGHT + 0.1), caption("loss")),
        mark("on-top", (0, -1.35, 0), caption(across)),
        mark("on-top", (1.45, 0, 0), caption(ahead)),
    ]


@cache
def bowl(name: str, is_scaled: bool) -> AngledFigure:
    """All that stays still, for the problem of this name."""
    problem = problem_named(name, is_scaled)
    across, ahead, losses = loss_grid(problem, SIDE)
    x, y = np.meshgrid(across / REACH, ahead / REACH)
    z = _heights(losses, losses.max())
    grid = np.stack([x, y, z]).reshape(3, -1)
    rings = [zero_line(grid, losses.ravel() - level) for level in contour_levels(losses)]
    contours = shape("lines", "contour", np.hstack(rings))
    shapes = [*_floor(problem.symbols), *_surface(x, y, z), contours]
    return AngledFigure(shapes=shapes, classes="bowl", middle=HEIGHT / 3)


def trail(places: Array) -> Array:
    """Both ends of each step that begins or ends above the floor, cut at its rim.

    `places` are columns.
    """
    start, move = places[:, :-1], np.diff(places)
    with np.errstate(divide="ignore"):
        rims = np.sort([(rim - start[:2]) / move[:2] for rim in (-RIM, RIM)], axis=0)
    enters, leaves = rims[0].max(axis=0, initial=0), rims[1].min(axis=0, initial=1)
    is_seen = (enters < leaves) & ((enters == 0) | (leaves == 1))
    ends = [start[:, is_seen] + share[is_seen] * move[:, is_seen] for share in (enters, leaves)]
    return np.stack(ends, axis=-1).reshape(3, -1)


def balls(descent: Descent) -> list[Shape]:
    """For each optimizer, its trail, and its ball unless that has left the picture."""
    highest, found = loss_grid(descent.problem, SIDE)[2].max(), []
    for path in descent.paths:
        rule = path.hyper.optimizer
        places = np.vstack([path.places.T / REACH, _heights(path.losses, highest)])
        ends = trail(places)
        ends[2] = _heights(descent.problem.surface.loss(REACH * ends[:2].T), highest)
        if ends.size:
            found.append(shape("lines", f"trail key-{rule}", ends))
        if np.abs(places[:2, -1]).max() <= RIM:
            found.append(mark(f"ball key-{rule}", places[:, -1], MARKS.ball(rule)))
    return found
