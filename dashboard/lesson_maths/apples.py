"""The four apples of the first lessons, and the networks that are set by hand to sort them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from dashboard.formats import equation, factor, figure, significant, weighted_sum
from dashboard.playback.fixed_model import FixedModel
from dashboard.settings import geometry as g
from dashboard.settings.setting import Values
from engine import Array
from engine.analysis.geometry import LinearRegions, linear_regions
from engine.data.datasets import Points, Window, square
from engine.forward import score, trace
from engine.network import Network

NAMES = "ABCD"
LABELS = np.array([[0.0, 0, 1, 1]])
SEPARABLE = Points(np.array([[-1, -0.5, 0.5, 1], [-0.5, 0.5, 0.5, 0.5]]), LABELS)
CROSSED = Points(np.array([[-0.5, 0.5, -0.5, 0.5], [-0.5, 0.5, 0.5, -0.5]]), LABELS)
CLASS_NAMES = ("unripe", "ripe")
SOLVING_MATRIX = (1, -1, -1, 1)
LIFT_SCALE = 4  # a lifted apple is drawn this many times too high


class AppleScene(NamedTuple):
    """All that the picture of /neuron and /xor shows."""

    model: FixedModel
    regions: LinearRegions
    heights: Array  # of the apples: their scores, or their lifted feature
    surface: list[Array]  # the flat pieces of the score, each (3, corners)
    creases: list[Array]  # each (3, 2)
    sums: list[str]  # how each apple's height is worked out
    state: str  # what the boundary is, in words
    is_lifted: bool = False
    names: str = NAMES  # a letter for each apple, or none at all


def folding(matrix: Sequence[float], activation: str = "relu") -> FixedModel:
    """Two ReLU units with these weights, then h1 + h2 - 0.5."""
    parameters = np.array([*matrix, 0, 0, 1, 1, -0.5])
    return FixedModel(Network(hidden=(2,), activation=activation), parameters, CROSSED, square(1))


def scored(model: FixedModel, sums: list[str], state: str) -> AppleScene:
    network, parameters, _, window = model

    def raised(polygon: Array) -> Array:
        return np.vstack([polygon, score(network, parameters, polygon)])

    found = linear_regions(network, parameters, window)
    if network.activation == "linear":
        found = found._replace(creases=[])
    surface = [raised(polygon) for polygons in found.regions for polygon in polygons]
    creases = [raised(segment) for segment in found.creases]
    return AppleScene(model, found, model.scores, surface, creases, sums, state)


def _boundary_in_words(model: FixedModel) -> str:
    w1, w2, b = model.parameters
    if not (w1 or w2):
        if not b:
            return "The planes coincide: every score is 0, so every point is class 0."
        label = int(model.predicted[0])
        return f"No crossing: every score is {significant(b)}, so every point is class {label}."
    if not w2:
        line = f"Vertical boundary: x₁ = {figure(-b / w1)}"
    elif not w1:
        line = f"Horizontal boundary: x₂ = {figure(-b / w2)}"
    else:
        line = f"Boundary: {equation((w1, w2, b), 4)}"
    is_in_view = linear_regions(model.network, model.parameters, model.window).boundary
    return line + ("." if is_in_view else ", outside the window.")


def one_neuron(w1: float, w2: float, b: float, apples: Points) -> AppleScene:
    window = square(float(np.abs(apples.x).max()) + 0.5)
    model = FixedModel(Network(), np.array([w1, w2, b], dtype=float), apples, window)
    sums = [weighted_sum((w1, w2), x, b) for x in apples.x.T]
    return scored(model, sums, _boundary_in_words(model))


def _fold_in_words(matrix: Sequence[float], has_relu: bool) -> str:
    if not has_relu:
        w1, w2 = np.reshape(matrix, (2, 2)).sum(axis=0).round(9)
        return "No fold. " + one_neuron(w1, w2, -0.5, CROSSED).state
    if tuple(matrix) == SOLVING_MATRIX:
        return "Two boundaries, x₁ − x₂ = ±0.5, with a crease between them at x₁\xa0=\xa0x₂."
    network, parameters, _, window = folding(matrix)
    pieces = len(linear_regions(network, parameters, window).boundary)
    if not pieces:
        return "No score in the window is above 0, so there is no boundary."
    return f"The boundary has {pieces} straight piece{'s' * (pieces > 1)}."


def hidden_layer(matrix: Sequence[float], has_relu: bool) -> AppleScene:
    model = folding(matrix, "relu" if has_relu else "linear")
    hidden = trace(model.network, model.parameters, CROSSED.x)[0]
    term = "ReLU({})".format if has_relu else "({})".format
    sums = [f"{term(figure(z1))} + {term(figure(z2))} − 0.5" for z1, z2 in hidden.z.T]
    return scored(model, sums, _fold_in_words(matrix, has_relu))


def lifted(share: float) -> AppleScene:
    """Each apple raised to this share of x1 * x2. A neuron then weighs that height by -1."""
    model = FixedModel(Network(features=("x1x2",)), np.array([-share, 0.0]), CROSSED, square(1))
    # x1 * x2 is not flat, but it keeps one sign in each quadrant.
    quarters = [Window(0, across, 0, up) for across in (-1, 1) for up in (-1, 1)]
    found = [linear_regions(model.network, model.parameters, quarter) for quarter in quarters]
    zeros, ones = ([piece for each in found for piece in each.regions[k]] for k in (0, 1))
    axes = [np.array([[-1.0, 1], [0, 0]]), np.array([[0.0, 0], [-1, 1]])]
    regions = LinearRegions((zeros, ones), [], axes if ones else [])
    sums = [f"{figure(share)} × {factor(x1)} × {factor(x2)}" for x1, x2 in CROSSED.x.T]
    state = (
        "The plane x₃ = 0 separates the classes. The weight is −1, so below it is ripe."
        if ones
        else "Every apple is at x₃ = 0."
    )
    return AppleScene(model, regions, -model.scores, [], [], sums, state, is_lifted=True)


def xor_scene(
    model: str, weights: Sequence[float], has_relu: bool, lift: float, x3: str
) -> AppleScene:
    """`weights` are the single neuron's three, and then the hidden layer's four."""
    w1, w2, b, *matrix = weights
    if model == "lift":
        return lifted(lift if x3 == "x1x2" else 0)
    return hidden_layer(matrix, has_relu) if model == "network" else one_neuron(w1, w2, b, CROSSED)


def scene_of(values: Values) -> AppleScene:
    """What /neuron or /xor shows with these settings."""
    if g.MODEL.key not in values.texts:
        return one_neuron(values[g.W1], values[g.W2], values[g.BIAS], SEPARABLE)
    weights = [values[setting] for setting in (*g.NEURON, *g.MATRIX)]
    return xor_scene(values[g.MODEL], weights, values[g.RELU], values[g.LIFT], values[g.THIRD])
