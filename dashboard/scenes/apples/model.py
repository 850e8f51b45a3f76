"""The four apples of the first lessons, and the networks that are set by hand to sort them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from dashboard.dense.fixed_model import FixedModel
from dashboard.description import Description
from dashboard.formats import equation, figure, significant, weighted_sum
from dashboard.messages import Json
from dashboard.scenes.apples.settings import BIAS, W1, W2
from dashboard.settings.setting import Values
from engine import Array
from engine.analysis.geometry import LinearRegions, linear_regions
from engine.data.datasets import Points, square
from engine.forward import score
from engine.network import Network

NAMES = "ABCD"
LABELS = np.array([[0.0, 0, 1, 1]])
SEPARABLE = Points(np.array([[-1, -0.5, 0.5, 1], [-0.5, 0.5, 0.5, 0.5]]), LABELS)
CROSSED = Points(np.array([[-0.5, 0.5, -0.5, 0.5], [-0.5, 0.5, 0.5, -0.5]]), LABELS)
CLASS_NAMES = ("unripe", "ripe")
LIFT_SCALE = 4  # a lifted apple is drawn this many times too high


class Look(NamedTuple):
    display: str
    input_plane: bool
    score_plane: bool
    opaque: bool


class ApplePicture(NamedTuple):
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

    @property
    def has_one_line(self) -> bool:
        """Whether it is a single neuron, with a boundary."""
        is_neuron = not (self.model.network.hidden or self.is_lifted)
        return is_neuron and bool(self.model.parameters[:2].any())


def folding(matrix: Sequence[float], activation: str = "relu") -> FixedModel:
    """Two ReLU units with these weights, then h1 + h2 - 0.5."""
    parameters = np.array([*matrix, 0, 0, 1, 1, -0.5])
    return FixedModel(Network(hidden=(2,), activation=activation), parameters, CROSSED, square(1))


def scored(model: FixedModel, sums: list[str], state: str) -> ApplePicture:
    network, parameters, _, window = model

    def raised(polygon: Array) -> Array:
        return np.vstack([polygon, score(network, parameters, polygon)])

    found = linear_regions(network, parameters, window)
    if network.activation == "linear":
        found = found._replace(creases=[])
    surface = [raised(polygon) for polygons in found.regions for polygon in polygons]
    creases = [raised(segment) for segment in found.creases]
    return ApplePicture(model, found, model.scores, surface, creases, sums, state)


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


def one_neuron(w1: float, w2: float, b: float, apples: Points) -> ApplePicture:
    window = square(float(np.abs(apples.x).max()) + 0.5)
    model = FixedModel(Network(), np.array([w1, w2, b], dtype=float), apples, window)
    sums = [weighted_sum((w1, w2), x, b) for x in apples.x.T]
    return scored(model, sums, _boundary_in_words(model))


def separable_picture(values: Values) -> ApplePicture:
    return one_neuron(values[W1], values[W2], values[BIAS], SEPARABLE)


FACT_LABELS = {"first_apple": "Apple A"}


def apple_facts(apples: ApplePicture) -> Json:
    return {
        "correct": apples.model.correct,
        "state": apples.state,
        "scores": ", ".join(map(figure, apples.model.scores)),
        "heights": ", ".join(map(figure, apples.heights)),
        "creases": len(apples.creases),
        "first_apple": CLASS_NAMES[int(apples.model.predicted[0])],
    }


def describe_apples(picture: ApplePicture, more: str = "") -> Description:
    model = picture.model
    names = picture.names or [str(number) for number in range(1, len(model.scores) + 1)]
    wrong = ", ".join(
        name for name, is_right in zip(names, model.right, strict=True) if not is_right
    )
    sentences = [
        f"There are {len(names)} apples. Colour runs from green on the left to red on the right.",
        "Softness runs from firm at the bottom to soft at the top.",
        f"The rule gets {model.correct} right.",
        f"It is wrong about: {wrong}." if wrong else "",
        picture.state,
        more,
    ]
    columns = names, model.points.x.T, model.scores, model.predicted, model.points.y[0]
    rows = [
        [name, *map(figure, x), figure(score, 2), CLASS_NAMES[int(guess)], CLASS_NAMES[int(label)]]
        for name, x, score, guess, label in zip(*columns, strict=True)
    ]
    head = ["Apple", "Colour", "Softness", "Score", "Prediction", "Label"]
    return Description(" ".join(filter(None, sentences)), head, rows)
