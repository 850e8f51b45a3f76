"""The marks in the angled view. A place is a column of three numbers."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from dashboard.formats import figure
from dashboard.scenes.apples.drawing import skin_of
from dashboard.scenes.apples.model import CROSSED, ApplePicture
from dashboard.ui.figures import Figure, token
from engine import Array

CLASS_COLOURS = ("unripe", "ripe")
APPLE_SIZE = 0.1  # its radius, as a share of the sheet's half-width


def scatter(name: str, x: Array, **more: Any) -> Figure:
    rows = [[None if np.isnan(value) else value for value in row] for row in x.tolist()]
    base = {"type": "scatter3d", "name": name, "hoverinfo": "skip"}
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


def label_markers(picture: ApplePicture, x: Array) -> Figure:
    """Hollow, and in the shape of each apple's plate."""
    labels = picture.model.points.y[0].astype(int)
    colours = [token(f"{CLASS_COLOURS[label]}-ink") for label in labels]
    marker = {
        "symbol": [("circle-open", "square-open")[label] for label in labels],
        "color": colours,
        "size": 9,
        "line": {"color": colours, "width": 3},
    }
    return scatter("inputs", x, mode="markers", marker=marker)


def _apple_outline() -> Array:
    """Points on an apple of radius 1, which is wider at the top. Plotly joins them up."""
    down, around = np.meshgrid(np.linspace(0.35, 2.8, 7), np.arange(12) * np.pi / 6)
    radius = np.sin(down) * (1 + 0.12 * np.cos(down))
    return np.reshape([radius * np.cos(around), radius * np.sin(around), np.cos(down)], (3, -1))


def apples(picture: ApplePicture, x: Array, stretch: float) -> list[Figure]:
    """`stretch` is the height that is drawn as long as 1 across."""
    size = APPLE_SIZE * picture.model.window.right * np.array([[1], [1], [stretch]])
    meaning = "x₃" if picture.is_lifted else "score"
    light = {"ambient": 0.65, "diffuse": 0.55, "specular": 0.25, "roughness": 0.6}
    found = [
        scatter(
            "apples", (at[:, None] + size * _apple_outline()).round(3), type="mesh3d", alphahull=0
        )
        | {"color": skin_of(at[0]), "lighting": light}
        | {"hovertext": f"{name}: {meaning} {figure(at[2])}", "hoverinfo": "text"}
        for name, at in zip(picture.names, x.T, strict=True)
    ]
    stalk = size * np.array([[0, 0.15], [0, 0], [0.8, 1.5]])
    return found + lines("stalks", [at[:, None] + stalk for at in x.T], "stalk", 6)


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
        for trace in lines(f"segment {label}", [pair], f"{CLASS_COLOURS[label]}-ink", width, "dot")
    ]


def caption(text: str, at: Sequence[float] | Array, colour: str, size: int, **more: Any) -> Figure:
    place = {axis: float(value) for axis, value in zip("xyz", at, strict=False)}
    font = {"color": token(colour), "size": size}
    return {"text": text, "showarrow": False, "font": font, **place, **more}


def apple_names(picture: ApplePicture, x: Array) -> list[Figure]:
    """A name goes on the far side of its apple from the sheet, clear of the stem."""
    is_sunk = x[2] < 0
    return [
        caption(f"<b>{name}</b>", at, "ink", 15, yshift=-32 if sunk else 36)
        for name, at, sunk in zip(picture.names, x.T, is_sunk, strict=False)
    ]
