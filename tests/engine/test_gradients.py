"""Backprop and the update rules, against answers found another way."""

import math

import numpy as np
import pytest
from sklearn.neural_network import MLPClassifier

from engine.activations import ACTIVATIONS
from engine.backprop import gradient
from engine.datasets import Points, generate
from engine.experiment import Experiment
from engine.features import FEATURES, expand
from engine.forward import forward, score
from engine.losses import OUTPUTS
from engine.network import Network
from engine.regularisers import dropout_masks, penalty_gradient
from engine.scores import evaluate
from engine.training import Recipe, begin, train


def slopes(function, at, h=1e-6):
    return np.array([(function(at + d) - function(at - d)) / (2 * h) for d in h * np.eye(at.size)])


@pytest.mark.parametrize("output", OUTPUTS)
@pytest.mark.parametrize("dropout", [0, 0.4])
@pytest.mark.parametrize("hidden", [(), (3,), (4, 1, 3)])
@pytest.mark.parametrize("activation", ACTIVATIONS)
def test_gradient_matches_finite_differences(activation, hidden, dropout, output):
    network = Network(tuple(FEATURES), hidden, activation, output)
    x, y = generate("moons", 17, 0).train
    inputs = expand(network.features, x)
    parameters = 0.6 * np.random.RandomState(1).randn(network.size)
    masks = dropout_masks(network, dropout, 17, 0, 1)

    def loss(at):
        return OUTPUTS[output].loss(forward(network, at, inputs, masks)[-1].z, y).mean()

    found = gradient(network, parameters, inputs, y, masks)
    np.testing.assert_allclose(found, slopes(loss, parameters), atol=1e-7, rtol=1e-6)


def test_penalty_gradient_matches_finite_differences_and_spares_biases():
    network = Network(hidden=(3,))
    parameters = np.random.RandomState(2).randn(network.size)

    def penalty(at):
        return sum(0.3 * abs(W).sum() + 0.7 * (W**2).sum() / 2 for W, _ in network.layers(at))

    found = penalty_gradient(network, parameters, 0.3, 0.7)
    np.testing.assert_allclose(found, slopes(penalty, parameters), atol=1e-7)


def test_one_update_worked_by_hand():
    # x = (1, 2), y = 1. h = ReLU(0.5 + 0.5 + 0) = 1, score = 2h - 1 = 1, so dloss/dscore = p - 1.
    miss = 1 / (1 + math.exp(-1)) - 1
    start = np.array([0.5, 0.25, 0.0, 2.0, -1.0])
    by_hand = start - 0.1 * np.array([2 * miss, 4 * miss, 2 * miss, miss, miss])
    recipe, point = Recipe("sgd", 0.1), Points(np.array([[1.0], [2.0]]), np.array([[1.0]]))
    state = train(
        Network(hidden=(1,), activation="relu"), point, recipe, 0, begin(start, recipe), 1
    )
    np.testing.assert_allclose(state.parameters, by_hand, rtol=1e-14)


@pytest.mark.parametrize("l2", [0, 0.01])
@pytest.mark.parametrize("optimizer", ["sgd", "momentum", "adam"])
@pytest.mark.parametrize(
    ("ours", "theirs"),
    [("tanh", "tanh"), ("relu", "relu"), ("sigmoid", "logistic"), ("linear", "identity")],
)
def test_training_matches_scikit_learn_from_the_same_weights(ours, theirs, optimizer, l2):
    data, network = generate("moons", 60, 40), Network(hidden=(5, 3), activation=ours)
    experiment = Experiment(data, network, Recipe(optimizer, 0.03, l2=l2))
    X, y = data.train.x.T, data.train.y[0]
    peer = MLPClassifier(
        (5, 3),
        theirs,
        solver="adam" if optimizer == "adam" else "sgd",
        alpha=l2 * 60,
        learning_rate_init=0.03,
        momentum=0.9 * (optimizer == "momentum"),
        nesterovs_momentum=False,
        shuffle=False,
    ).partial_fit(X, y, classes=[0, 1])
    del peer._optimizer
    layers = network.layers(experiment.begin().parameters)
    peer.coefs_ = [W.T.copy() for W, _ in layers]
    peer.intercepts_ = [b[:, 0].copy() for _, b in layers]
    for _ in range(25):
        peer.partial_fit(X, y)

    parameters = experiment.advance(experiment.begin(), 25).parameters
    answers = OUTPUTS["sigmoid"].answer(score(network, parameters, data.test.x))[0]
    np.testing.assert_allclose(answers, peer.predict_proba(data.test.x.T)[:, 1], atol=1e-9)
    accuracy = evaluate(network, parameters, data.test).accuracy
    assert accuracy == peer.score(data.test.x.T, data.test.y[0])
