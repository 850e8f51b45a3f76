import numpy as np
import pytest

from engine.analysis.diagnostics import collapse, health, shape
from engine.data.datasets import generate, square
from engine.experiment import Experiment
from engine.forward import score
from engine.initializers import initialize
from engine.network import Network
from engine.state import Hyperparameters

FOLD = np.array([1.0, -1, -1, 1, 0, 0, 1, 1, -0.5])


@pytest.mark.parametrize(
    ("network", "parameters", "flat", "boundary"),
    [
        (Network(), [1, 2, 0.3], True, "line"),
        (Network(), [1, 2, 30], True, "none"),
        (Network(), [0, 0, 0], True, "none"),
        (Network(hidden=(1,)), [9, 4, 1, 2, 0.5], False, "line"),
        (Network(hidden=(2,), activation="relu"), FOLD, False, "curve"),
        (Network(("x1sq", "x2")), [0.05, 1, 0], False, "curve"),
    ],
)
def test_curvature_and_boundary_are_different_things(network, parameters, flat, boundary):
    found = shape(network, np.array(parameters, float), square(1))
    assert (found.curvature < 1e-12, found.boundary) == (flat, boundary)


def test_curvature_is_the_largest_gap_from_the_least_squares_plane():
    network = Network(hidden=(4,))
    parameters, grid = 3 * initialize(network, "he", 3), square(1).grid(33)
    z, design = score(network, parameters, grid)[0], np.vstack([grid, np.ones(33 * 33)]).T
    gap = np.abs(z - design @ np.linalg.lstsq(design, z)[0]).max()
    assert shape(network, parameters, square(1)).curvature == pytest.approx(gap / np.ptp(z))


def test_linear_layers_multiply_out_to_one():
    network = Network(hidden=(8, 3, 8), activation="linear")
    parameters, x = np.random.RandomState(0).randn(network.size), square(1).grid(5)
    weights, bias = collapse(network, parameters)
    np.testing.assert_allclose(weights @ x + bias, score(network, parameters, x))


def test_one_dead_unit_is_not_a_dead_network():
    network, points = Network(hidden=(2,), activation="relu"), generate("xor", 40, 0).train
    parameters = FOLD.copy()
    parameters[4] = -9
    found = health(network, parameters, points)
    assert (found.dead_units[0].tolist(), found.dead) == ([True, False], False)
    parameters[5] = -9
    assert health(network, parameters, points).dead


@pytest.mark.parametrize(
    ("init", "copies", "dead"), [("auto", 0, 0), ("constant", 4, 0), ("zeros", 4, 1)]
)
def test_equal_starts_stay_copies(init, copies, dead):
    run = Experiment(
        generate("spiral", 200, 0), Network(hidden=(5, 5)), Hyperparameters("adam", 0.03), init
    )
    parameters = run.advance(run.initial_state(), 300).parameters
    found = health(run.network, parameters, run.examples)
    assert [flags.sum() for flags in found.copies] == [copies, copies]
    assert found.dead == dead
    assert parameters.any() != dead
