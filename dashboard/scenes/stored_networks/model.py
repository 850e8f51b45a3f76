"""The stages of a stored network, with whatever a lesson's steps mark on it."""

from functools import cache

import numpy as np

from dashboard.catalog import course
from dashboard.course.stored import stored, trained
from dashboard.dense.fixed_model import FixedModel, best_single_neuron
from dashboard.dense.stages import Stages, stages_of
from dashboard.errors import RefusedError
from dashboard.lesson_format.blocks import Step
from dashboard.messages import pack
from engine.analysis.geometry import contour, linear_regions
from engine.analysis.trials import dense_circles

FOLLOWED = np.array([[0.9], [-0.5]])  # the point P
CELLS, FINENESS = 12, 16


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
