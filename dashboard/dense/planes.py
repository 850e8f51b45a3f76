"""The flat slice through the measurements that a picture shows, and what its axes are called."""

from typing import NamedTuple, TypedDict

import numpy as np

from dashboard.formats import significant
from dashboard.settings import training as s
from dashboard.settings.setting import Values
from dashboard.settings.sources import name_on_page, table_in
from engine.data.datasets import Data, Points, Window
from engine.data.splitting import ranges

LISTED = 4  # inputs; with more, those that are held fixed are too many to name
FEW_VALUES = 12
SPREAD = (-1.2, 1.2)  # of the upright axis when there is only one input


class Plane(TypedDict):
    window: tuple[float, ...]
    axes: tuple[int, ...]  # the measurements that run across and up
    fixed: list[float]  # a value for every measurement, used for all but those two


class Axes(TypedDict):
    names: tuple[str, ...]
    window: tuple[float, ...]  # the plane's, in the data's own units


class Slice(NamedTuple):
    plane: Plane
    axes: Axes
    held: str  # what is held fixed, in words


def whole_plane(window: Window) -> Plane:
    """For points with just two measurements."""
    return {"window": tuple(window), "axes": (0, 1), "fixed": [0, 0]}


def spread_out(points: Points, regression: bool) -> Points:
    """Points with one measurement get a second, which no network sees, to be drawn at.

    It is the amount if they have one, and otherwise only tells them apart.
    """
    if len(points.x) > 1:
        return points
    heights = points.y if regression else np.sin(np.arange(points.y.size) * 2.4)
    return Points(np.vstack([points.x, heights]), points.y)


def axes_of(values: Values) -> tuple[int, int]:
    """The two inputs on show, counting from 0."""
    table = table_in(values)
    if not table or len(table.inputs) <= 2:
        return 0, 1
    asked = [int(number) - 1 for number in values[s.AXES]] if s.AXES.key in values.texts else []
    if len(set(asked)) == 2 and max(asked) < len(table.inputs):
        return asked[0], asked[1]
    inputs = list(table.telling_inputs)
    if values[s.DATA] == "own":  # along an input with few values, the points would hide each other
        inputs.sort(key=lambda row: np.unique(table.points.x[row]).size <= FEW_VALUES)
    across, up = sorted(inputs[:2])
    return across, up


def slice_of(values: Values, data: Data) -> Slice:
    """The network sees scaled measurements. The axes show them as they were given."""
    table, axes = table_in(values), list(axes_of(values))
    if not table:
        titles = ("input x₁", "input x₂" if len(data.train.x) == 2 else "amount")
        return Slice(whole_plane(data.window), {"names": titles, "window": tuple(data.window)}, "")
    names = [name_on_page(values, name) for name in table.inputs]
    ends = np.reshape(table.window, (2, 2)) if table.window else ranges(table.points.x)
    if len(names) == 1 and not table.classes:
        amounts = ranges(table.points.y)
        plane = whole_plane(Window(*data.window[:2], *data.amounts.apply(amounts)[0].tolist()))
        window = (*ends[0], *amounts[0])
        return Slice(plane, {"names": (names[0], table.label or "amount"), "window": window}, "")
    if len(names) == 1:
        plane = whole_plane(Window(*data.window[:2], *SPREAD))
        held = "There is one input. The points are spread up and down only to be seen."
        return Slice(plane, {"names": (names[0], ""), "window": (*ends[0], *SPREAD)}, held)
    means = data.train.x.mean(axis=-1, keepdims=True)
    others = [n for n in range(len(names)) if n not in axes]
    listed = " and ".join(
        f"{names[n]} at {significant(data.scale.undo(means)[n, 0], 4)}" for n in others
    )
    held = f"{listed}, the average" if len(names) <= LISTED else "every other input at its average"
    return Slice(
        {
            "window": tuple(data.scale.apply(ends)[axes].flat),
            "axes": tuple(axes),
            "fixed": means.ravel().tolist(),
        },
        {"names": tuple(names[n] for n in axes), "window": tuple(ends[axes].flat)},
        f"The colours are for {held}." if others else "",
    )
