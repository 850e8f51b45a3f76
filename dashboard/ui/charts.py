"""A lesson's chart, as SVG. Its marks stretch with its box, and its words keep their size.

Unlike a Plotly figure, it needs no script of 1.3 MB, and is drawn within one frame. Each mark takes
the `--colour` and `--size` of its classes. The styles are in css/charts.css.
"""

import json
from collections.abc import Iterable, Mapping
from typing import NamedTuple

import numpy as np
from markupsafe import Markup
from numpy.typing import ArrayLike

from dashboard.formats import figure
from dashboard.ui.templates import macros
from engine import Array

SIDE = 2000  # of the area between the axes, in the drawing's own lengths
FARTHEST = 16  # in sides from the middle. A browser leaves out a shape that reaches much further.
MOST_TICKS = 7
SVG = macros("ui/charts.jinja")


class Axis(NamedTuple):
    title: str
    low: float
    high: float
    is_log: bool = False
    labels: Mapping[float, str] | None = None  # by default, some round numbers

    def shares(self, values: ArrayLike) -> Array:
        """How far along it each value is, from 0 to 1."""
        with np.errstate(divide="ignore"):
            scaled = np.log10 if self.is_log else np.asarray
            low, high, found = scaled(self.low), scaled(self.high), scaled(values)
        return np.clip((found - low) / (high - low), -1e9, 1e9)  # type: ignore[no-any-return]

    def _round_numbers(self) -> Array:
        if self.is_log:
            return 10 ** np.arange(np.ceil(np.log10(self.low)), np.log10(self.high) + 1e-9)
        least = (self.high - self.low) / MOST_TICKS
        steps = 10 ** np.floor(np.log10(least)) * np.array([1, 2, 5, 10])
        step = steps[steps > least][0]
        return step * np.arange(np.ceil(self.low / step), self.high / step + 1e-9)  # type: ignore[no-any-return]

    def ticks(self) -> list[tuple[float, str]]:
        """Each one's percentage along it, and its label."""
        labels = self.labels
        if labels is None:
            labels = {value: figure(value) for value in self._round_numbers()}
        return list(zip((100 * self.shares(list(labels))).round(2), labels.values(), strict=True))


class Chart(NamedTuple):
    """Its marks' `x` and `y` are in the axes' units. A point with a NaN is left out."""

    across: Axis
    up: Axis
    aspect: float | None = None  # its width to its height, if it must keep one

    def _places(self, x: ArrayLike, y: ArrayLike) -> Array:
        """As rows, in sides from the top left. A far one comes nearer, in the same direction."""
        offsets = np.column_stack([self.across.shares(x) - 0.5, 0.5 - self.up.shares(y)])
        farness = np.maximum(np.abs(offsets).max(axis=1, keepdims=True) / FARTHEST, 1)
        return 0.5 + offsets / farness  # type: ignore[no-any-return]

    def _corners(self, x: ArrayLike, y: ArrayLike) -> list[str]:
        places = SIDE * self._places(x, y)
        known = places[~np.isnan(places).any(axis=1)].round().astype(int)
        return [f"{right} {down}" for right, down in known.tolist()]

    def line(self, classes: str, x: ArrayLike, y: ArrayLike) -> Markup:
        return self.lines(classes, [(x, y)])

    def upright(self, classes: str, x: float) -> Markup:
        """A line from the chart's foot to its top."""
        return self.line(classes, [x, x], [self.up.low, self.up.high])

    def lines(self, classes: str, runs: Iterable[Iterable[ArrayLike]], end: str = "") -> Markup:
        """`runs` are each an `x` and a `y`."""
        found = filter(None, (" ".join(self._corners(*run)) for run in runs))
        return Markup(SVG.path(classes, "".join(f"M{run}{end}" for run in found), SIDE))

    def areas(self, classes: str, outlines: Iterable[Iterable[ArrayLike]]) -> Markup:
        """One outline that lies inside another makes a hole."""
        return self.lines(f"area {classes}", outlines, end="z")

    def dots(self, classes: str, x: ArrayLike, y: ArrayLike) -> Markup:
        steps = "".join(f"M{corner}h.1" for corner in self._corners(x, y))
        return Markup(SVG.path(f"dots {classes}", steps, SIDE))

    def mark(self, classes: str, x: float, y: float, inside: Markup) -> Markup:
        """`inside` is SVG around (0, 0), in pixels."""
        (place,) = (100 * self._places([x], [y])).round(2)
        return Markup() if np.isnan(place).any() else Markup(SVG.mark(classes, *place, inside))

    def words(self, classes: str, x: float, y: float, text: str) -> Markup:
        return self.mark(classes, x, y, SVG.text(text))

    def bars(self, classes: str, x: ArrayLike, heights: ArrayLike, width: float) -> Markup:
        """They stand on the foot of the chart."""
        sides, foot = np.array([-1, -1, 1, 1]) * width / 2, self.up.low
        tops = np.clip(heights, foot, self.up.high)
        outlines = ((at + sides, [foot, top, top, foot]) for at, top in np.broadcast(x, tops))
        return self.areas(classes, outlines)

    def drawn(self, label: str, *marks: Markup) -> str:
        """As HTML, for a box of the class `plot`. `label` is for screen readers."""
        ranges = json.dumps([[axis.low, axis.high] for axis in (self.across, self.up)])
        return str(SVG.chart(self, label, ranges, marks))
