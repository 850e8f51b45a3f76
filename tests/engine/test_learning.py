"""The loss surface and the chain rule, against hand calculations and finite differences."""

import numpy as np
import pytest

from engine.activations import ACTIVATIONS
from engine.analysis.chain_rule import chain, delta_sizes, stage_gradients
from engine.analysis.loss_surface import LINE, Surface
from engine.analysis.scores import evaluate
from engine.data.datasets import Points, generate
from engine.forward import forward
from engine.initializers import initialize
from engine.losses import OUTPUTS
from engine.network import Network
from engine.state import Hyperparameters
from engine.training import train


def line_through(seed, free=(0, 1)):
    random = np.random.RandomState(seed)
    x = random.uniform(0.3, 5) * random.randn(1, 12) + random.randn()
    return Surface(LINE, np.zeros(2), Points(x, random.randn(1, 12)), free)


@pytest.mark.parametrize("free", [(0,), (0, 1)])
@pytest.mark.parametrize("seed", range(4))
def test_descent_on_a_line_stops_converging_at_the_largest_stable_rate(seed, free):
    surface = line_through(seed, free)
    edge, start = surface.largest_stable_rate(), surface.bottom() + 1

    def distances(share):
        path = surface.descend(start, Hyperparameters("sgd", share * edge), 1500)
        return np.linalg.norm(path - surface.bottom(), axis=1)

    assert distances(0.995)[-1] < 1e-4
    assert distances(1.005)[-1] > 1e3


def test_the_bottom_is_the_least_squares_line():
    surface = line_through(0)
    np.testing.assert_allclose(surface.bottom(), np.polyfit(*np.vstack(surface.points), 1))
    np.testing.assert_allclose(surface.slope(surface.bottom()), 0, atol=1e-12)


@pytest.mark.parametrize("hyper", [Hyperparameters("adam", 0.1), Hyperparameters("sgd", 0.01, 4)])
def test_descending_with_everything_free_is_training(hyper):
    surface = line_through(1)
    path = surface.descend(np.ones(2), hyper, 5 * (12 // (hyper.batch or 12)))
    assert path[-1].tolist() == train(LINE, np.ones(2), surface.points, hyper, 5).tolist()


def test_a_path_that_diverges_ends_on_finite_numbers():
    path = line_through(0).descend(np.ones(2), Hyperparameters("sgd", 10), 100)
    assert len(path) < 101
    assert np.isfinite(path).all()


@pytest.mark.parametrize("activation", ACTIVATIONS)
def test_each_points_share_of_each_gradient_matches_finite_differences(activation):
    network = Network(hidden=(3, 2), activation=activation)
    points = generate("moons", 4, 0).train
    parameters = np.random.RandomState(0).randn(network.size)
    for place, at in network.places.items():
        nudged = parameters + np.outer([1e-6, -1e-6], np.arange(network.size) == at)
        alone = [Points(points.x[:, [n]], points.y[:, [n]]) for n in range(4)]
        slopes = [np.subtract(*evaluate(network, nudged, one).loss) / 2e-6 for one in alone]
        shares = chain(network, parameters, points, place).shares
        np.testing.assert_allclose(shares, slopes, atol=1e-8)


def test_the_slope_at_each_stage_matches_finite_differences():
    network, points = Network(hidden=(3, 2)), generate("moons", 2, 0).train
    parameters = np.random.RandomState(1).randn(network.size)
    layers = forward(network, parameters, points.x)

    def loss_from(stage, numbers):
        """Even stages are a layer's inputs, and odd ones its sums."""
        for n in range(stage, 5):
            numbers = np.tanh(numbers) if n % 2 else layers[n // 2].W @ numbers + layers[n // 2].b
        return OUTPUTS["sigmoid"].loss(numbers, points.y)[0]

    found = stage_gradients(network, parameters, points)
    assert len(found) == 5
    for stage, slopes in enumerate(found):
        here = layers[stage // 2].z if stage % 2 else layers[stage // 2].input
        for row, nudge in zip(slopes, 1e-6 * np.eye(len(here))[..., None], strict=True):
            moved = loss_from(stage, here + nudge) - loss_from(stage, here - nudge)
            np.testing.assert_allclose(row, moved / 2e-6, atol=1e-8)


def test_a_sigmoid_layer_at_zero_passes_back_a_quarter_of_its_weight():
    network = Network(hidden=(1, 1), activation="sigmoid")
    parameters = initialize(network, "zeros", 0)
    parameters[3:6] = 3, -1.5, 1  # the second unit's weight and bias, and the output's weight
    first, second = delta_sizes(network, parameters, generate("moons", 4, 0).train)
    assert first / second == pytest.approx(3 / 4)
