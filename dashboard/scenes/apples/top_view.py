"""The apples from above, as SVG."""

import math
from collections.abc import Iterable

import numpy as np

from dashboard.formats import figure
from dashboard.scenes.apples.drawing import drawn_apple
from dashboard.scenes.apples.model import CLASS_NAMES, CROSSED, ApplePicture, Look
from dashboard.ui.templates import render
from engine import Array

HALF = 200  # of the square's side, in the drawing's own lengths
SHADED = Look("regions", input_plane=True, score_plane=False, opaque=False)


def top_view(picture: ApplePicture, look: Look, new_apple: Array | None = None) -> str:
    """`new_apple` is one column."""
    model, regions = picture.model, picture.regions
    (x, (labels,)), reach = model.points, model.window.right
    scale, is_shaded = HALF / reach, look.display == "regions"

    def pixel(point: Iterable[float]) -> tuple[float, float]:
        across, up = point
        return round(scale * across, 1), round(-scale * up, 1)

    def path(pieces: Iterable[Array]) -> str:
        return "".join(
            "M" + " ".join("{},{}".format(*pixel(at)) for at in piece.T) for piece in pieces
        )

    line = None
    if is_shaded and picture.has_one_line:
        w1, w2, b = model.parameters
        line = math.degrees(math.atan2(w2, w1)), -b / math.hypot(w1, w2)
    names = picture.names or [""] * len(labels)
    apples = [
        (pixel(at), drawn_apple(at[0], at[1], int(label)), name, is_right)
        for at, label, name, is_right in zip(x.T, labels, names, model.right, strict=True)
    ]
    new = None
    if new_apple is not None:
        new = pixel(new_apple.flat), drawn_apple(*new_apple[:, 0].tolist())
    outlines = dict(zip(CLASS_NAMES, map(path, regions.regions), strict=True)) if is_shaded else {}
    ticks = np.arange(-math.floor(2 * reach), math.floor(2 * reach) + 1) / 2
    return render(
        "scenes/apples/top_view.jinja",
        reach=reach,
        scale=round(scale, 2),
        ticks={round(scale * tick, 1): figure(tick) for tick in ticks},
        look=look,
        line=line,
        regions=outlines,
        boundary=path(regions.boundary) if is_shaded else "",
        creases=path(regions.creases) if is_shaded else "",
        segments=[path([x[:, :2]]), path([x[:, 2:]])] if model.points is CROSSED else [],
        apples=apples,
        size=1.25 if picture.names else 1,
        new=new,
    )


def apple_drawing(picture: ApplePicture, view: str = "top") -> str:
    """For a handout, which has no 3D picture."""
    return f'<div class="apple-map">{top_view(picture, SHADED)}</div>' if view == "top" else ""
