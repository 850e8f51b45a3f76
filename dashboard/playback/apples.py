"""The four apples of the first lessons, and the networks that are set by hand to sort them."""

from typing import NamedTuple

import numpy as np

from dashboard.playback.fixed_model import FixedModel
from dashboard.settings import geometry as s
from dashboard.settings.setting import Values
from engine import Array
from engine.analysis.geometry import LinearRegions, linear_regions, split
from engine.data.datasets import Points, Window, square
from engine.forward import score
from engine.losses import TOLERANCE
from engine.network import Network

NAMES = "ABCD"
LABELS = np.array([[0.0, 0, 1, 1]])
EASY = Points(np.array([[-1, -0.5, 0.5, 1], [-0.5, 0.5, 0.5, 0.5]]), LABELS)
CROSSED = Points(np.array([[-0.5, 0.5, -0.5, 0.5], [-0.5, 0.5, 0.5, -0.5]]), LABELS)
LIFT_SCALE = 4  # a lifted apple is drawn this many times too high


class AppleScene(NamedTuple):
    """All that the scene of /neuron and /xor draws."""

    fixed: FixedModel
    model: str
    linear_regions: LinearRegions
    heights: Array  # of the apples: their scores, or their lifted feature
    reach: float  # of the height axis, up and down
    surface: list[Array]  # the score's facets that are within reach, each (3, corners)
    creases: list[Array]  # each (3, 2)
    joined: bool  # whether each class's apples are joined by a segment


def folding(matrix: list[float]) -> FixedModel:
    """Two ReLU units with these weights, then h1 + h2 - 0.5."""
    parameters = np.array([*matrix, 0, 0, 1, 1, -0.5])
    return FixedModel(Network(hidden=(2,), activation="relu"), parameters, CROSSED, square(1))


def model_of(values: Values) -> str:
    return values.texts.get(s.MODEL.key, "neuron")


def fixed_model_of(values: Values) -> FixedModel:
    if values.form.path == "/matrix":
        return folding([values[entry] for entry in s.MATRIX])
    if model_of(values) == "network":
        return folding([1, -1, -1, 1])
    if model_of(values) == "lift":  # ripe means below the plane x3 = 0
        weight = -values[s.LIFT] if values[s.THIRD] == "x1x2" else 0
        return FixedModel(Network(features=("x1x2",)), np.array([weight, 0.0]), CROSSED, square(1))
    parameters = np.array([values[setting] for setting in s.NEURON])
    points, reach = (CROSSED, 1.0) if values.form.path == "/xor" else (EASY, 1.5)
    return FixedModel(Network(), parameters, points, square(reach))


def _quadrants(fixed: FixedModel) -> LinearRegions:
    """x1 * x2 is not flat, but it keeps one sign in each quadrant."""
    quarters = [Window(0, across, 0, up) for across in (-1, 1) for up in (-1, 1)]
    found = [linear_regions(fixed.network, fixed.parameters, quarter) for quarter in quarters]
    zeros, ones = ([piece for each in found for piece in each.regions[k]] for k in (0, 1))
    axes = [np.array([[-1.0, 1], [0, 0]]), np.array([[0.0, 0], [-1, 1]])]
    return LinearRegions((zeros, ones), [], axes if ones else [])


def orchard(values: Values) -> AppleScene:
    fixed, model = fixed_model_of(values), model_of(values)
    network, parameters, points, window = fixed
    if model == "lift":
        return AppleScene(fixed, model, _quadrants(fixed), -fixed.scores, 0.3, [], [], True)

    def raised(polygon: Array) -> Array:
        return np.vstack([polygon, score(network, parameters, polygon)])

    found = linear_regions(network, parameters, window)
    reach = max(np.ceil(window.right), np.ceil(np.abs(fixed.scores).max() - TOLERANCE)) + 0.4
    surface = [raised(polygon) for polygons in found.regions for polygon in polygons]
    for side in (1, -1):
        surface = [kept for whole in surface for kept in split(whole, side * whole[2] - reach)[0]]
    creases = [raised(segment) for segment in found.creases]
    joined = points is CROSSED
    return AppleScene(fixed, model, found, fixed.scores, reach, surface, creases, joined)
