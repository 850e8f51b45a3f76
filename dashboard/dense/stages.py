"""A grid and some points, at every stage of one network's forward pass."""

from collections.abc import Mapping
from itertools import pairwise

import numpy as np

from dashboard.dense.fixed_model import FixedModel
from dashboard.dense.setup import PaintedNetwork, describe_model
from dashboard.messages import pack
from engine import Array
from engine.analysis.stages import grid_lines, stages
from engine.forward import score


class Stages(PaintedNetwork):
    name: str
    cells: int
    spans: dict[str, tuple[int, int]]  # which columns belong to what
    scores: list[str]
    cut: list[float]
    line_scores: list[str] | None  # each point's score by the best straight line


def stages_of(
    name: str, model: FixedModel, cells: int, fineness: int, carried: Mapping[str, Array]
) -> Stages:
    """`carried` are more points to send through."""
    network, parameters, points, window = model
    groups = {"grid": grid_lines(window, cells, fineness), "points": points.x, **carried}
    ends = np.cumsum([0, *(group.shape[1] for group in groups.values())]).tolist()
    x = np.hstack(list(groups.values()))
    *moves, cut = stages(network, parameters, x)
    described = describe_model(model)
    for stage, move in zip(described["stages"], moves, strict=False):
        stage["x"] = [pack(row) for row in move.x]
    return {
        **described,
        "name": name,
        "line_scores": None,
        "cells": cells,
        "spans": dict(zip(groups, pairwise(ends), strict=True)),
        "scores": [pack(row) for row in score(network, parameters, x)],
        "cut": parameters[-len(cut.x) - 1 :].tolist(),
    }
