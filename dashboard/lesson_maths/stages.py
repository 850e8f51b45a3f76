"""A grid and some points, at every stage of one network's forward pass."""

from collections.abc import Mapping
from functools import cache
from itertools import pairwise

import numpy as np

from dashboard.lesson_maths.stored import stored, trained
from dashboard.lessons.blocks import Step
from dashboard.lessons.course import course
from dashboard.playback.fixed_model import FixedModel, best_single_neuron
from dashboard.playback.messages import RefusedError, pack
from dashboard.playback.scenes import Model, describe_model
from engine import Array
from engine.analysis.geometry import contour, linear_regions
from engine.analysis.stages import grid_lines, stages
from engine.analysis.trials import dense_circles
from engine.forward import score

FOLLOWED = np.array([[0.9], [-0.5]])  # the point P
CELLS, FINENESS = 12, 16


class Stages(Model):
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


def is_marked(name: str, mark: str) -> bool:
    """Whether any step of any lesson puts this mark on this stored network."""
    steps = (step for lesson in course().values() for step in lesson.every(Step))
    return any(step.scene == name and mark in step.marks for step in steps)


@cache
def best_line_for(name: str) -> FixedModel:
    return best_single_neuron(trained(name).points, trained(name).window)


@cache
def stored_stages(name: str, fineness: int = FINENESS) -> Stages:
    """The stages of one of the lessons' stored networks, with all that their steps mark."""
    if name not in stored()["networks"]:
        raise RefusedError("There is no such network. Reload the page.")
    model = trained(name)
    carried = {
        "followed": FOLLOWED,
        "boundary": contour(model.network, model.parameters, model.window),
    }
    line = best_line_for(name) if is_marked(name, "line") else None
    if line:
        carried["line"] = linear_regions(line.network, line.parameters, line.window).boundary[0]
    for label in (0, 1) if is_marked(name, "circles") else ():
        ring = dense_circles(480).x[:, label::2]
        carried[f"circle{label}"] = np.roll(ring.repeat(2, axis=1), -1, axis=1)  # as segments
    found = stages_of(name, model, CELLS, fineness, carried)
    if line:
        found["line_scores"] = [pack(line.scores)]
    return found
