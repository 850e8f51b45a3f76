"""The apples from above. It needs no WebGL."""

from dashboard.scenes.apples import markers as marks
from dashboard.scenes.apples.model import ApplePicture
from dashboard.ui.figures import Figure, axis, figure, token
from engine import Array


def top_view(picture: ApplePicture, look: marks.Look) -> Figure:
    x, window = picture.model.points.x, picture.model.window
    regions = look.display == "regions"
    traces = []
    if look.input_plane:
        for label, polygons in enumerate(picture.regions.regions if regions else ()):
            fill = {"fill": "toself", "fillcolor": token(f"class-{label}")}
            fill_opacity = 0.55 if look.opaque else 0.28
            outlines = marks.lines(f"class {label}", [*map(marks.closed, polygons)], "line", 0)
            traces += [outline | fill | {"opacity": fill_opacity} for outline in outlines]
        traces += marks.lines("outline", [marks.closed(window.corners())], "outline", 2.5)
    if regions:
        traces += marks.lines("crease", picture.regions.creases, "crease", 2, "dashdot")
        traces += marks.lines("boundary", picture.regions.boundary, "boundary", 3)
    traces += marks.class_segments(picture, x, 2)
    traces += [marks.apples(picture, x, 15), marks.wrong_rings(picture, x, 29)]
    span = {
        "range": [1.03 * window.left, 1.03 * window.right],
        "constrain": "domain",
        "fixedrange": True,
        "dtick": 0.5,
    }
    return figure(
        traces,
        xaxis=axis(marks.ACROSS, **span),
        yaxis=axis(marks.UP, scaleanchor="x", **span),
        annotations=marks.apple_names(picture, x),
    )


def with_new_apple(drawn: Figure, x: Array) -> Figure:
    """`x` is one column."""
    star = {"symbol": "star", "size": 22, "color": token("ink")}
    return drawn | {"data": [*drawn["data"], marks.scatter("new", x, mode="markers", marker=star)]}
