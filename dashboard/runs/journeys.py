"""A journey is a grid and some points, at every stage of one network's forward pass."""

from collections.abc import Mapping

import numpy as np

from dashboard.runs.specimens import Specimen
from dashboard.runs.wire import Json, pack
from engine import Array
from engine.forward import score
from engine.stages import lattice, stages


def journey(specimen: Specimen, cells: int, fineness: int, riders: Mapping[str, Array]) -> Json:
    """`riders` are more points to carry along. `spans` says which columns belong to what."""
    network, parameters, points, window = specimen
    groups = {"lattice": lattice(window, cells, fineness), "points": points.x, **riders}
    ends = np.cumsum([group.shape[1] for group in groups.values()]).tolist()
    x = np.hstack(list(groups.values()))
    *moves, cut = stages(network, parameters, x)
    return {
        **specimen.described(),
        "cells": cells,
        "spans": dict(zip(groups, zip([0, *ends], ends, strict=False), strict=True)),
        "score": pack(score(network, parameters, x)),
        "stages": [
            {"operation": move.operation, "layer": move.layer, "x": pack(move.x)} for move in moves
        ],
        "cut": parameters[-len(cut.x) - 1 :].tolist(),
    }
