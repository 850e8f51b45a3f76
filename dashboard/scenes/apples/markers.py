"""The marks that the top and angled views share. Two rows make a flat one, and three a solid."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from dashboard.scenes.apples.model import CROSSED, ApplePicture
from dashboard.ui.figures import Figure, token
from engine import Array

ACROSS, UP = "colour x₁ (green to red)", "softness x₂ (firm to soft)"


class Look(NamedTuple):
    display: str
    input_plane: bool
    score_plane: bool
    opaque: bool


def scatter(name: str, x: Array, **more: Any) -> Figure:
    rows = [[None if np.isnan(value) else value for value in row] for row in x.tolist()]
    kind = "scatter3d" if len(rows) == 3 else "scatter"
    base = {"type": kind, "name": name, "hoverinfo": "skip"}
    return base | dict(zip("xyz", rows, strict=False)) | more


def lines(
    name: str, paths: Sequence[Array], colour: str, width: float, dash: str = "solid"
) -> list[Figure]:
    if not paths:
        return []
    gap = np.full((len(paths[0]), 1), np.nan)
    joined = np.hstack([part for path in paths for part in (path, gap)])
    line = {"color": token(colour), "width": width, "dash": dash}
    return [scatter(name, joined, mode="lines", line=line)]


def closed(polygon: Array) -> Array:
    return np.hstack([polygon, polygon[:, :1]])


def apples(picture: ApplePicture, x: Array, size: float, hollow: bool = False) -> Figure:
    labels = picture.model.points.y[0].astype(int)
    colours = [token(f"class-{label}-ink") for label in labels]
    marker = {
        "symbol": [("circle", "square")[label] + ("-open" if hollow else "") for label in labels],
        "color": colours,
        "size": size,
        "opacity": 1,
        "line": {"color": colours, "width": 2 * hollow},
    }
    meaning = "x₃" if picture.is_lifted else "score"
    told = [
        f"{n}: {meaning} {round(h, 4) + 0:g}"
        for n, h in zip(picture.names, picture.heights, strict=False)
    ]
    name = "inputs" if hollow else "apples"
    return scatter(name, x, mode="markers", marker=marker, hovertext=told, hoverinfo="text")


def wrong_rings(picture: ApplePicture, x: Array, size: float) -> Figure:
    marker = {
        "symbol": "circle-open",
        "color": token("wrong"),
        "size": size,
        "line": {"width": 2, "color": token("wrong")},
    }
    return scatter("wrong", x[:, ~picture.model.right], mode="markers", marker=marker)


def class_segments(picture: ApplePicture, x: Array, width: float) -> list[Figure]:
    pairs = enumerate([x[:, :2], x[:, 2:]] if picture.model.points is CROSSED else [])
    return [
        trace
        for label, pair in pairs
        for trace in lines(f"segment {label}", [pair], f"class-{label}-ink", width, "dot")
    ]


def caption(text: str, at: Sequence[float] | Array, colour: str, size: int, **more: Any) -> Figure:
    place = {axis: float(value) for axis, value in zip("xyz", at, strict=False)}
    font = {"color": token(colour), "size": size}
    return {"text": text, "showarrow": False, "font": font, **place, **more}


def apple_names(picture: ApplePicture, x: Array) -> list[Figure]:
    """A name goes above its apple, or in 3D on the far side from the sheet, clear of the stem."""
    is_sunk = x[2] < 0 if len(x) == 3 else np.zeros(x.shape[1], dtype=bool)
    return [
        caption(f"<b>{name}</b>", at, "ink", 15, yshift=-24 if sunk else 24)
        for name, at, sunk in zip(picture.names, x.T, is_sunk, strict=False)
    ]
