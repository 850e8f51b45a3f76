"""Facets, stages and the best line, against answers found another way."""

from itertools import combinations

import numpy as np
import pytest

from engine.analysis.geometry import best_line, contour, linear_regions
from engine.analysis.stages import stages
from engine.data.datasets import Points, generate, square
from engine.forward import score
from engine.network import Network


def area(polygon):
    x, y = polygon
    return abs(x @ np.roll(y, 1) - y @ np.roll(x, 1)) / 2


@pytest.mark.parametrize("seed", range(5))
def test_facets_tile_the_window_and_the_boundary_scores_zero(seed):
    network = Network(hidden=(3, 2), activation="relu")
    parameters = np.random.RandomState(seed).randn(network.size)
    found = linear_regions(network, parameters, square(2))
    assert sum(area(p) for side in found.regions for p in side) == pytest.approx(16)
    for label, polygons in enumerate(found.regions):
        for polygon in polygons:
            assert (score(network, parameters, polygon.mean(1, keepdims=True)) > 0) == label
    for segment in found.boundary:
        np.testing.assert_allclose(score(network, parameters, segment), 0, atol=1e-12)


def test_the_xor_fold_has_two_boundaries_and_a_crease_between():
    network = Network(hidden=(2,), activation="relu")
    found = linear_regions(network, np.array([1, -1, -1, 1, 0, 0, 1, 1, -0.5]), square(1))
    assert {round(x1 - x2, 12) for cut in found.boundary for x1, x2 in cut.T} == {-0.5, 0.5}
    assert {x1 - x2 for cut in found.creases for x1, x2 in cut.T} == {0}


def test_a_contour_follows_a_circle():
    x = contour(Network(("x1sq", "x2sq")), np.array([1.0, 1.0, -0.49]), square(1))
    np.testing.assert_allclose(np.hypot(*x), 0.7, atol=1e-3)


def test_stages_are_the_arithmetic_written_out():
    network, x = Network(hidden=(3,)), np.array([[0.9], [-0.5]])
    parameters = np.random.RandomState(0).randn(network.size)
    W, b = parameters[:6].reshape(3, 2), parameters[6:9, None]
    by_hand = [x, W @ x, W @ x + b, np.tanh(W @ x + b), np.tanh(W @ x + b)]
    for stage, wanted in zip(stages(network, parameters, x), by_hand, strict=True):
        np.testing.assert_array_equal(stage.x, wanted)


@pytest.mark.parametrize("name", ["moons", "xor", "spiral"])
def test_no_line_through_two_points_beats_the_best_line(name):
    x, y = points = generate(name, 24, 0).train
    neuron, right = best_line(points)
    assert ((score(Network(), neuron, x) > 0) == y).sum() == right
    most = 0
    for i, j in combinations(range(24), 2):
        dx, dy = x[:, j] - x[:, i]
        agrees = np.delete((np.array([-dy, dx]) @ (x - x[:, [i]]) > 0) == y[0], [i, j])
        most = max(most, agrees.sum() + 2, (~agrees).sum() + 2)
    assert right == most


@pytest.mark.parametrize("seed", range(12))
def test_on_a_grid_the_best_line_gets_what_it_claims_and_no_other_gets_more(seed):
    random = np.random.RandomState(seed)
    x, y = 0.1 * random.randint(0, 4, (2, 60)), (random.rand(1, 60) < 0.5 + 0.04 * seed) * 1.0
    neuron, right = best_line(Points(x, y))
    assert ((score(Network(), neuron, x) > 0) == y).sum() == right
    others = random.randn(20_000, 3) * [1, 1, 0.3]
    assert ((score(Network(), others, x) > 0) == y).sum(axis=-1).max() <= right
