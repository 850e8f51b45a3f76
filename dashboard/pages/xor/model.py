"""What /xor shows: one neuron, a hidden layer, or a third input made by hand."""

from collections.abc import Sequence

import numpy as np

from dashboard.dense.fixed_model import FixedModel
from dashboard.formats import counted, factor, figure
from dashboard.pages.xor.settings import LIFT, MODEL, RELU, THIRD
from dashboard.scenes.apples.model import CROSSED, ApplePicture, folding, one_neuron, scored
from dashboard.scenes.apples.settings import MATRIX, NEURON
from dashboard.settings.setting import Values
from engine.analysis.geometry import LinearRegions, linear_regions
from engine.data.datasets import Window, square
from engine.forward import trace
from engine.network import Network

SOLVING_MATRIX = (1, -1, -1, 1)


def _fold_in_words(matrix: Sequence[float], has_relu: bool) -> str:
    if not has_relu:
        w1, w2 = np.reshape(matrix, (2, 2)).sum(axis=0).round(9)
        return "No fold. " + one_neuron(w1, w2, -0.5, CROSSED).state
    if tuple(matrix) == SOLVING_MATRIX:
        return "Two boundaries, x₁ − x₂ = ±0.5, with a fold between them at x₁\xa0=\xa0x₂."
    network, parameters, _, window = folding(matrix)
    pieces = len(linear_regions(network, parameters, window).boundary)
    if not pieces:
        return "No score in the window is above 0, so there is no boundary."
    return f"The boundary has {counted(pieces, 'straight piece')}."


def hidden_layer(matrix: Sequence[float], has_relu: bool) -> ApplePicture:
    model = folding(matrix, "relu" if has_relu else "linear")
    hidden = trace(model.network, model.parameters, CROSSED.x)[0]
    term = "ReLU({})".format if has_relu else "({})".format
    sums = [f"{term(figure(z1))} + {term(figure(z2))} − 0.5" for z1, z2 in hidden.z.T]
    return scored(model, sums, _fold_in_words(matrix, has_relu))


def lifted(share: float) -> ApplePicture:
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
    return ApplePicture(model, regions, -model.scores, [], [], sums, state, is_lifted=True)


def picture_of(values: Values) -> ApplePicture:
    if values[MODEL] == "lift":
        return lifted(values[LIFT] if values[THIRD] == "x1x2" else 0)
    if values[MODEL] == "network":
        return hidden_layer([values[each] for each in MATRIX], values[RELU])
    w1, w2, b = (values[each] for each in NEURON)
    return one_neuron(w1, w2, b, CROSSED)
