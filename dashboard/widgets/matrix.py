"""The scene of /matrix. assets/js/pages/matrix.js runs it."""

import numpy as np
from dash import html
from dash.development.base_component import Component

from dashboard.formats import factor, figure, pair
from dashboard.playback.apples import NAMES, fixed_model_of
from dashboard.playback.messages import Json
from dashboard.playback.stages import journey
from dashboard.settings import geometry as s
from dashboard.settings.forms import MATRIX
from dashboard.settings.setting import Values
from dashboard.widgets import controls
from dashboard.widgets.gate import serve_scene
from dashboard.widgets.parts import box, button, copy_link, key, readout, table
from dashboard.widgets.player import player, space, strip
from engine.analysis.geometry import linear_regions
from engine.forward import trace


def view(values: Values) -> Json:
    fixed = fixed_model_of(values)
    network, parameters, points, window = fixed
    hidden, output = trace(network, parameters, points.x)
    W = hidden.W
    boundary = np.hstack([np.empty((2, 0)), *linear_regions(network, parameters, window).boundary])
    columns = (points.x.T, hidden.z.T, hidden.a.T, output.z.flat, fixed.right)
    rows = [
        [name, pair(x), pair(z), pair(h), figure(score) + ("" if right else " (wrong)")]
        for name, x, z, h, score, right in zip(NAMES, *columns, strict=True)
    ]
    sums = [
        [
            f"{name} = {factor(x[0])} × (1, 0) + {factor(x[1])} × (0, 1) = {pair(x)}",
            f"{name} → {factor(x[0])} × {pair(W[:, 0])} + {factor(x[1])} × {pair(W[:, 1])}"
            f" = {pair(z)}",
            f"{name} → ReLU{pair(z)} = {pair(h)}",
        ]
        for name, x, z, h in zip(NAMES, *columns[:3], strict=True)
    ]
    return {
        # ReLU bends a grid line at one place, and the painter joins the points with straight lines.
        "journey": journey(fixed, 8, 8, {"basis": np.eye(2), "boundary": boundary}),
        "sums": sums,
        "table": table(
            "The apples", ["Apple", "x", "z = Wx", "h = ReLU(z)", "Score: h₁ + h₂ − 0.5"], rows
        ),
        "readouts": {
            "rank": str(np.linalg.matrix_rank(W)),
            "determinant": figure(float(np.linalg.det(W)), 6),
            "correct": fixed.correct,
        },
    }


serve_scene("matrix", [MATRIX], view)


def scene() -> list[Component]:
    legend = box(
        "legend",
        key("class-0", "unripe"),
        key("class-1", "ripe"),
        key("first-column", "where (1, 0) goes"),
        key("second-column", "where (0, 1) goes"),
        key("chosen", "chosen apple"),
        key("boundary", "boundary"),
    )
    picture = box(
        "panel picture",
        box("twin", space("input"), space()),
        html.P(readout("sum"), className="sum"),
        legend,
    )
    rewind = button("Reset", "reset", icon="arrow-counterclockwise")
    choices = box(
        "choices",
        controls.buttons(s.SCOPE, titled=False),
        controls.buttons(s.APPLE, only="abcd", titled=False),
        strip(),
    )
    facts = [readout("rank", "Rank"), readout("determinant", "Determinant")]
    return [
        picture,
        box("bar", choices, player(rewind, copy_link())),
        box("panel entries", *map(controls.slider, s.MATRIX)),
        box(
            "panel below",
            box("readouts", *facts, readout("correct", "Correct")),
            html.Div(id="apples"),
        ),
    ]
