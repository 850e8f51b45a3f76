"""A journey is a grid and some points, at every stage of one network's forward pass."""

from collections.abc import Mapping

import numpy as np

from dashboard.playback.fixed_model import FixedModel
from dashboard.playback.messages import Json, pack
from engine import Array
from engine.analysis.stages import grid_lines, stages
from engine.forward import score


def journey(
    fixed: FixedModel, cells: int, fineness: int, extra_points: Mapping[str, Array]
) -> Json:
    """`riders` are more points to carry along. `spans` says which columns belong to what."""
    network, parameters, points, window = fixed
    groups = {"lattice": grid_lines(window, cells, fineness), "points": points.x, **extra_points}
    ends = np.cumsum([group.shape[1] for group in groups.values()]).tolist()
    x = np.hstack(list(groups.values()))
    *moves, cut = stages(network, parameters, x)
    return {
        **fixed.described(),
        "cells": cells,
        "spans": dict(zip(groups, zip([0, *ends], ends, strict=False), strict=True)),
        "score": pack(score(network, parameters, x)),
        "stages": [
            {"operation": move.operation, "layer": move.layer, "x": pack(move.x)} for move in moves
        ],
        "cut": parameters[-len(cut.x) - 1 :].tolist(),
    }
