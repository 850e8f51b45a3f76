"""Convolution, pooling, embeddings, attention and sampling, each against another way to get it."""

import numpy as np
import pytest
from scipy.signal import correlate2d

from engine.data.datasets import Points
from engine.models import classifier
from engine.models.convolution import convolve, patches_of
from engine.models.filters import filter_network
from engine.models.lookup import lookup_network
from engine.models.next_token import window_network
from engine.models.sampling import at_temperature, pick, sample

RANDOM = np.random.RandomState(0)
POINTS, CLASSES, TOKENS = 7, 3, 4  # so few tokens that each is used many times
NETWORKS = {
    "filters": (filter_network(4, 3, CLASSES), RANDOM.rand(6, 5, POINTS)),
    "one place": (filter_network(4, 5, CLASSES), RANDOM.rand(5, 5, POINTS)),
    "window": (window_network(TOKENS, 3, 2, 5, CLASSES), RANDOM.randint(TOKENS, size=(3, POINTS))),
    "attention": (lookup_network(TOKENS, 3, CLASSES), RANDOM.randint(TOKENS, size=(7, POINTS))),
}


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("name", NETWORKS)
def test_every_slope_is_what_a_small_change_to_its_weight_gives(name, seed):
    (network, x), random = NETWORKS[name], np.random.RandomState(seed)
    parameters, labels = random.randn(network.size), random.randint(CLASSES, size=POINTS)

    def loss(changed):
        return classifier.losses(classifier.scores(network, changed, x), labels).mean()

    nudges = 1e-6 * np.eye(network.size)
    measured = [(loss(parameters + nudge) - loss(parameters - nudge)) / 2e-6 for nudge in nudges]
    slopes = classifier.gradient(network, parameters, Points(x, labels[None]))
    assert slopes == pytest.approx(measured, abs=1e-7)
    assert all(part.any() for part in network.weights(slopes).values())


@pytest.mark.parametrize("name", NETWORKS)
def test_a_points_scores_do_not_depend_on_the_points_beside_it(name):
    network, x = NETWORKS[name]
    parameters, copies = classifier.initial_parameters(network, 0), classifier.CHUNK // 3
    alone = np.hstack([classifier.scores(network, parameters, x[..., [n]]) for n in range(POINTS)])
    together = classifier.scores(network, parameters, np.tile(x, copies))
    assert together == pytest.approx(np.tile(alone, copies))


def test_a_map_is_what_scipy_gives():
    picture, weights = RANDOM.rand(9, 6), RANDOM.randn(3, 3)
    ours = convolve(weights[None], patches_of(picture[..., None], 3))
    assert ours.reshape(7, 4) == pytest.approx(correlate2d(picture, weights, "valid"))


@pytest.mark.parametrize("temperature", [0.1, 1, 2])
def test_tokens_are_picked_as_often_as_their_probabilities_say(temperature):
    shares = np.array([0.5, 0.1, 0.4])
    wanted = shares ** (1 / temperature) / np.sum(shares ** (1 / temperature))
    picked = pick(at_temperature(np.log(shares)[:, None], temperature), np.arange(1000) / 1000)
    assert np.bincount(picked, minlength=3) / 1000 == pytest.approx(wanted, abs=0.002)


def test_each_sampled_token_is_seen_by_the_next_guess():
    def sum_of_window(tokens):
        return 1000.0 * (np.arange(20)[:, None] == tokens.sum(axis=0))

    following = sample(sum_of_window, np.array([[1], [1]]), 1, RANDOM.rand(5, 1))
    assert following.ravel().tolist() == [2, 3, 5, 8, 13]
