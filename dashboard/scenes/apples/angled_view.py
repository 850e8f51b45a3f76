"""The apples in 3D: the input sheet, and heights above it."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from dashboard.scenes.apples.drawing import drawn_apple
from dashboard.scenes.apples.model import CLASS_NAMES, CROSSED, LIFT_SCALE, ApplePicture, Look
from dashboard.ui.angled_view import AngledFigure, Shape, faces, lines, mark
from dashboard.ui.templates import macros
from engine import Array
from engine.losses import TOLERANCE

MARKS = "scenes/apples/angled_marks.jinja"


class Rim(NamedTuple):
    """Where the height axis and the captions stand, in half-widths of the sheet."""

    height: tuple[float, float]
    colour: tuple[float, float]
    softness: tuple[float, float]


# /xor's camera stands further to the left, so other parts of its rim are clear.
RIM = Rim((-1, 0), (0.6, -1.25), (1.3, 0))
CROSSED_RIM = Rim((1, -1), (-0.45, -1.35), (-1.35, -0.1))


def _on_sheet(x: Array) -> Array:
    return np.vstack([x, np.zeros(x.shape[1])])


def _rim_edges(polygons: Iterable[Array]) -> Iterator[Array]:
    for face in polygons:
        for start, end in zip(face.T, np.roll(face.T, 1, axis=0), strict=True):
            if np.isclose(np.abs(start + end)[:2].max(), 2):
                yield np.column_stack([start, end])


def _shows_surface(picture: ApplePicture, look: Look) -> bool:
    return look.display == "regions" and look.score_plane and not picture.is_lifted


def _reach(picture: ApplePicture, look: Look) -> float:
    """Of the height axis, up and down: enough for all that is drawn."""
    if picture.is_lifted:
        return 0.27
    heights = np.hstack(picture.surface)[2] if _shows_surface(picture, look) else picture.heights
    return float(np.ceil(max(picture.model.window.right, np.abs(heights).max() - TOLERANCE))) + 0.2


def _axes(picture: ApplePicture, reach: float, unit: float) -> list[Shape]:
    """They and their captions keep to the sheet's rim, and the apples to its middle."""
    marks = macros(MARKS)
    rim = CROSSED_RIM if picture.model.points is CROSSED else RIM
    step = 0.25 if picture.is_lifted else float(np.ceil(reach / 2.5))
    levels = [k * step for k in range(-2, 3) if k and abs(k * step) < reach]
    top = reach / unit
    halves = [np.array([(*rim.height, 0), (*rim.height, end)]).T for end in (-top, top)]
    title = ["feature x₃", f"({LIFT_SCALE}× scale)"] if picture.is_lifted else ["score"]
    return [
        *lines("input-axis", (np.column_stack([-end, end]) for end in np.eye(3)[:2])),
        *lines("height-axis", halves),
        *(mark("on-top", (*rim.height, level / unit), marks.tick(level)) for level in levels),
        mark("on-top", (*rim.height, top), marks.caption(title, 6 + 9 * len(title), "height")),
        mark("on-top", (*rim.colour, 0), marks.caption(["colour x₁"])),
        mark("on-top", (*rim.softness, 0), marks.caption(["softness", "x₂"])),
    ]


def _planes(picture: ApplePicture, look: Look, units: Array) -> list[Shape]:
    def flat(pieces: Iterable[Array]) -> list[Array]:
        return [_on_sheet(piece) / units for piece in pieces]

    has_regions = look.display == "regions" and not picture.is_lifted
    sheet, found = flat([picture.model.window.corners()]), []
    if look.input_plane:
        if has_regions:
            for name, polygons in zip(CLASS_NAMES, picture.regions.regions, strict=True):
                found += faces(f"sheet {name}", flat(polygons))
        else:
            found += faces("sheet", sheet)
        found += lines("outline", _rim_edges(sheet))
    if _shows_surface(picture, look):
        surface = [face / units for face in picture.surface]
        found += faces("score-plane", surface) + lines("score-edge", _rim_edges(surface))
        found += lines("crease", _halves(crease / units for crease in picture.creases))
    if has_regions:
        found += lines("boundary", flat(picture.regions.boundary))
    return found


def _halves(segments: Iterable[Array]) -> Iterator[Array]:
    """Each line, cut in two if it passes through the sheet."""
    for line in segments:
        start, end = line.T
        if start[2] * end[2] < 0:
            crossing = start + (end - start) * start[2] / (start[2] - end[2])
            yield from (np.column_stack([tip, crossing]) for tip in line.T)
        else:
            yield line


def _apples(picture: ApplePicture, units: Array) -> list[Shape]:
    marks, found = macros(MARKS), []
    x, (labels,) = picture.model.points
    feet, heads = _on_sheet(x) / units, np.vstack([x, picture.heights]) / units
    if picture.model.points is CROSSED:
        joined = heads if picture.is_lifted else feet
        for name, pair in zip(CLASS_NAMES, np.hsplit(joined, 2), strict=True):
            found += lines(f"segment {name}", [pair])
    meaning = "x₃" if picture.is_lifted else "score"
    for i, name in enumerate(picture.names):
        foot, head, height, label = feet[:, i], heads[:, i], picture.heights[i], int(labels[i])
        drawn = drawn_apple(x[0, i], x[1, i], label)
        found += [
            *lines("stem", [np.column_stack([foot, head])]),
            mark(f"foot {CLASS_NAMES[label]}", foot, marks.foot(label)),
            mark("apple", head, marks.raised(drawn, f"{name}: {meaning}", height)),
            mark("on-top", head, marks.named(name, height, picture.model.right[i])),
        ]
    return found


def angled_view(picture: ApplePicture, look: Look) -> AngledFigure:
    edge, reach = picture.model.window.right, _reach(picture, look)
    unit = edge / LIFT_SCALE if picture.is_lifted else reach  # the height drawn as long as `edge`
    units = np.array([[edge], [edge], [unit]])
    shapes = _axes(picture, reach, unit) + _planes(picture, look, units) + _apples(picture, units)
    classes = "apple-map opaque" if look.opaque else "apple-map"
    return AngledFigure(shapes=shapes, classes=classes, middle=0)
