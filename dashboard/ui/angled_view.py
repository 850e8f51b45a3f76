"""A 3D picture as SVG: shapes above and below a flat sheet. The browser projects them."""

from collections.abc import Iterable
from typing import Literal, NotRequired, TypedDict

import numpy as np
from numpy.typing import ArrayLike

from dashboard.server.dash_internals import CustomComponent
from engine import Array

Kind = Literal["face", "lines", "mark"]


class Shape(TypedDict):
    """It must not pass through the sheet, at height 0. Lengths are in the sheet's half-widths."""

    kind: Kind
    points: list[list[float]]  # a face's corners, both ends of each line, or a mark's place
    classes: str  # a mark that is "on-top" is never covered
    svg: NotRequired[str]  # of a mark, centred on (0, 0)
    opacity: NotRequired[float]


class AngledFigure(TypedDict):
    shapes: list[Shape]
    classes: str
    middle: float  # the height that is in the middle of the picture


class AngledView(CustomComponent):
    """It goes inside an Orbit."""

    figure: AngledFigure
    label: str


def shape(kind: Kind, classes: str, points: Array) -> Shape:
    """`points` are columns."""
    return Shape(kind=kind, points=points.T.round(3).tolist(), classes=classes)


def faces(classes: str, polygons: Iterable[Array]) -> list[Shape]:
    return [shape("face", classes, corners) for corners in polygons]


def lines(classes: str, segments: Iterable[Array]) -> list[Shape]:
    return [shape("lines", classes, ends) for ends in segments]


def mark(classes: str, at: ArrayLike, svg: str) -> Shape:
    return shape("mark", classes, np.reshape(at, (3, 1))) | {"svg": svg}
