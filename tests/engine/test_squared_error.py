"""Squared error, regression, the fixed order and the shrinking penalty."""

import math

import numpy as np
import pytest
from sklearn.metrics import r2_score

from engine.analysis.scores import evaluate
from engine.batches import batches
from engine.data.datasets import Points, generate
from engine.experiment import Experiment
from engine.forward import score
from engine.network import Network
from engine.state import Hyperparameters
from engine.training import train


def test_class_zero_is_a_target_of_minus_one():
    point = Points(np.array([[1.0], [0.0]]), np.array([[0.0]]))
    found = evaluate(Network(output="tanh"), np.array([0.5, 0, 0]), point)
    assert found.loss == pytest.approx((math.tanh(0.5) + 1) ** 2 / 2)


def test_a_regression_has_r_squared_and_no_accuracy():
    network = Network(output="linear", regression=True)
    run = Experiment(generate("slope", 100, 100, noise=0.3), network, Hyperparameters("sgd", 0.03))
    parameters = run.advance(run.initial_state(), 300).parameters
    np.testing.assert_allclose(parameters, [0.1, 0.1, 0], atol=0.03)
    x, y = run.data.test
    found = evaluate(network, parameters, run.data.test)
    assert found.r2 == pytest.approx(r2_score(y[0], score(network, parameters, x)[0]))
    assert np.isnan(found.accuracy)


def test_a_fixed_order_is_one_shuffle_that_uses_every_point():
    points = Points(np.tile(np.arange(23.0), (2, 1)), np.zeros((1, 23)))
    first, later = ([b.x[0].tolist() for b in batches(points, 5, 0, n, "fixed")] for n in (0, 9))
    flat = [x for batch in first for x in batch]
    assert first == later
    assert flat != sorted(flat) == list(range(23))


def test_shrinking_worked_by_hand_and_a_pruned_weight_stays_pruned():
    network = Network(output="linear", regression=True)
    point = Points(np.array([[1.0], [1.0]]), np.array([[2.0]]))

    def after(epochs, **penalty):
        hyper = Hyperparameters("sgd", 0.1, penalty="shrink", **penalty)
        return train(network, np.array([1, 0.01, 0.99]), point, hyper, epochs)

    # The first output is exactly the target, so only the penalty moves anything.
    assert after(1, l2=0.5) == pytest.approx([0.95, 0.0095, 0.99])
    assert after(1, l1=0.5) == pytest.approx([0.95, 0, 0.99])
    assert after(5, l1=0.5)[1] == 0


def test_noise_moves_the_labels_of_the_wide_sets_and_not_their_points():
    for name in ("disc", "quadrants", "slope", "hills"):
        clean, noisy = (generate(name, 400, 0, noise).train for noise in (0, 0.5))
        np.testing.assert_array_equal(clean.x, noisy.x)
        assert (clean.y != noisy.y).mean() > 0.05
    (x1, x2), (y,) = generate("hills", 2000, 0).train
    assert y[np.hypot(x1 + 4, x2 - 2.5) < 1].min() > 0.5
    assert y[np.hypot(x1, x2 - 2.5) < 1].max() < -0.5
