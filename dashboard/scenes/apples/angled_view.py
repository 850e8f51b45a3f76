"""The apples in 3D: the input sheet, and heights above it. The browser sets the camera."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from dashboard.formats import figure as figure_text
from dashboard.scenes.apples import markers as marks
from dashboard.scenes.apples.model import CROSSED, LIFT_SCALE, ApplePicture, Look
from dashboard.ui.figures import Figure, figure, token
from engine import Array
from engine.losses import TOLERANCE

MARGIN = 1.35  # the room for captions, as a share of the sheet
SIZE = 1.04  # of the room, at which its contents stay in frame as the camera goes round


class Rim(NamedTuple):
    """Where the height axis and the captions stand, in half-widths of the sheet."""

    height: tuple[float, float]
    colour: tuple[float, float]
    softness: tuple[float, float]
    anchor: str  # the side on which the height's and the softness's captions are held


# /xor's camera stands further to the left, so other parts of its rim are clear.
RIM = Rim((-1, 0), (0.6, -1.1), (1.05, 0), "left")
CROSSED_RIM = Rim((1, -1), (-0.35, -1.15), (-1.05, -0.1), "right")


def _at(height: float, x: Array) -> Array:
    return np.vstack([x, np.full(x.shape[1], height)])


def _mesh(name: str, polygons: Sequence[Array], colour: str, opacity: float) -> list[Figure]:
    """Each polygon is convex, so a fan of triangles from one corner fills it."""
    if not polygons:
        return []
    starts = np.cumsum([0, *(polygon.shape[1] for polygon in polygons)]).tolist()
    fans = [(a, k, k + 1) for a, b in pairwise(starts) for k in range(a + 1, b - 1)]
    corners = dict(zip("ijk", zip(*fans, strict=True), strict=True))
    flat = {"ambient": 1, "diffuse": 0, "specular": 0, "fresnel": 0}
    style = {"type": "mesh3d", "color": token(colour), "opacity": opacity, "lighting": flat}
    return [marks.scatter(name, np.hstack(polygons), **corners, **style)]


def _shows_surface(picture: ApplePicture, look: Look) -> bool:
    return look.display == "regions" and look.score_plane and not picture.is_lifted


def _reach(picture: ApplePicture, look: Look) -> float:
    """Of the height axis, up and down: enough for all that is drawn."""
    if picture.is_lifted:
        return 0.3
    heights = np.hstack(picture.surface)[2] if _shows_surface(picture, look) else picture.heights
    return float(np.ceil(max(picture.model.window.right, np.abs(heights).max() - TOLERANCE))) + 0.2


def _axes(picture: ApplePicture, top: float) -> tuple[list[Figure], list[Figure]]:
    """The axes and their captions. These keep to the sheet's rim, and the apples to its middle."""
    edge, lifted = picture.model.window.right, picture.is_lifted
    step = 0.25 if lifted else float(np.ceil(top / 2.5))
    levels = [k * step for k in range(-2, 3) if k and abs(k * step) < top]
    rim = CROSSED_RIM if picture.model.points is CROSSED else RIM
    foot = edge * np.array([rim.height]).T
    upright = np.hstack([_at(-top, foot), _at(top, foot)])
    ticks = [_at(level, foot + np.array([[-0.03, 0.03], [0, 0]]) * edge) for level in levels]
    through = [np.column_stack([-end, end]) for end in edge * np.eye(3)[:2]]
    traces = marks.lines("input axes", through, "muted", 2)
    traces += marks.lines("height axis", [upright, *ticks], "height-axis", 5)
    title = f"feature x₃ ({LIFT_SCALE}× scale)" if lifted else "score"
    anchor = rim.anchor
    captions = [
        marks.caption(
            f"<b>{title}</b>", upright[:, 1], "height-ink", 14, xanchor=anchor, yshift=13
        ),
        marks.caption("colour x₁", edge * np.array([*rim.colour, 0]), "ink", 14, yanchor="top"),
        marks.caption(
            "softness<br>x₂", edge * np.array([*rim.softness, 0]), "ink", 14, xanchor=anchor
        ),
    ]
    captions += [
        marks.caption(
            figure_text(level), (*foot.flat, level), "height-ink", 12, xanchor="right", xshift=-5
        )
        for level in levels
    ]
    return traces, captions


def _planes(picture: ApplePicture, look: Look, reach: float) -> list[Figure]:
    regions = look.display == "regions" and not picture.is_lifted
    opacity = 1 if look.opaque else 0.45
    under = -0.006 * reach  # so that what lies on the sheet is not half sunk in it
    sheet = _at(under, picture.model.window.corners())
    traces = []
    if look.input_plane:
        for label, polygons in enumerate(picture.regions.regions if regions else ()):
            shaded = [_at(under, polygon) for polygon in polygons]
            traces += _mesh(f"class {label}", shaded, marks.CLASS_COLOURS[label], opacity)
        traces += _mesh("input plane", [] if regions else [sheet], "ghost", opacity)
        traces += marks.lines("outline", [marks.closed(sheet)], "outline", 5)
    if _shows_surface(picture, look):
        traces += _mesh("score plane", picture.surface, "score-plane", opacity**2)
        traces += marks.lines("edges", [*map(marks.closed, picture.surface)], "score-plane", 4)
        raised = [crease - [[0], [0], [under]] for crease in picture.creases]
        traces += marks.lines("crease", raised, "crease", 7, "dash")
    if regions:
        boundary = [_at(-under, segment) for segment in picture.regions.boundary]
        traces += marks.lines("boundary", boundary, "boundary", 8)
    return traces


def angled_view(picture: ApplePicture, look: Look) -> Figure:
    x, edge = picture.model.points.x, picture.model.window.right * MARGIN
    feet, heads = _at(0, x), np.vstack([x, picture.heights])
    reach = _reach(picture, look)
    axes, captions = _axes(picture, reach)
    stems = [np.column_stack(ends) for ends in zip(feet.T, heads.T, strict=True)]
    height = LIFT_SCALE * reach / edge if picture.is_lifted else 0.8
    traces = [
        *axes,
        *_planes(picture, look, reach),
        *marks.lines("stems", stems, "ink", 4, "dot"),
        *marks.class_segments(picture, heads if picture.is_lifted else feet, 5),
        marks.label_markers(picture, feet),
        *marks.apples(picture, heads, reach / (edge * height)),
        marks.wrong_rings(picture, heads, 26),
    ]
    spans = {"x": edge, "y": edge, "z": reach}
    room = {
        f"{n}axis": {"visible": False, "range": [-1.01 * v, 1.01 * v]} for n, v in spans.items()
    }
    return figure(
        traces,
        margin=dict.fromkeys("lrtb", 0),
        scene={
            **room,
            "aspectmode": "manual",
            "aspectratio": {"x": SIZE, "y": SIZE, "z": SIZE * height},
            "dragmode": False,
            "annotations": [*captions, *marks.apple_names(picture, heads)],
        },
    )
