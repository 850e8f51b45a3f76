"""Backprop and the update rules, against answers found another way."""

import math

import numpy as np
import pytest
from sklearn.datasets import load_iris
from sklearn.metrics import confusion_matrix, log_loss
from sklearn.neural_network import MLPClassifier

from engine.activations import ACTIVATIONS
from engine.analysis.scores import evaluate
from engine.backward import backward, gradient
from engine.data.datasets import Data, Points, generate, square
from engine.data.features import FEATURES, expand
from engine.experiment import Experiment
from engine.forward import forward, score
from engine.losses import OUTPUTS
from engine.network import Network
from engine.regularisers import dropout_masks, penalty_gradient
from engine.state import Hyperparameters
from engine.training import train


def slopes(function, at, h=1e-6):
    return np.array([(function(at + d) - function(at - d)) / (2 * h) for d in h * np.eye(at.size)])


def peer_after(experiment, epochs, activation):
    """scikit-learn's network, trained from the experiment's own starting weights."""
    X, y, hyper = experiment.data.train.x.T, experiment.data.train.y[0], experiment.hyper
    peer = MLPClassifier(
        experiment.network.hidden,
        activation,
        solver="adam" if hyper.optimizer == "adam" else "sgd",
        alpha=hyper.l2 * len(y),
        learning_rate_init=hyper.lr,
        momentum=0.9 * (hyper.optimizer == "momentum"),
        nesterovs_momentum=False,
        shuffle=False,
    ).partial_fit(X, y, classes=np.unique(y))
    del peer._optimizer
    layers = experiment.network.layers(experiment.initial_state().parameters)
    peer.coefs_ = [W.T.copy() for W, _ in layers]
    peer.intercepts_ = [b[:, 0].copy() for _, b in layers]
    for _ in range(epochs):
        peer.partial_fit(X, y)
    return peer


@pytest.mark.parametrize("output", OUTPUTS)
@pytest.mark.parametrize("dropout", [0, 0.4])
@pytest.mark.parametrize("hidden", [(), (3,), (4, 1, 3)])
@pytest.mark.parametrize("activation", ACTIVATIONS)
def test_gradient_matches_finite_differences(activation, hidden, dropout, output):
    outputs = 4 if output == "softmax" else 1
    network = Network(tuple(FEATURES), hidden, activation, output, outputs=outputs)
    x = generate("moons", 17, 0).train.x
    y = network.targets(np.arange(17.0)[None] % network.classes)
    inputs = expand(network.features, x)
    parameters = 0.6 * np.random.RandomState(1).randn(network.size)
    masks = dropout_masks(network, dropout, 17, 0, 1)

    def loss(at):
        return OUTPUTS[output].loss(forward(network, at, inputs, masks)[-1].z, y).mean()

    found = gradient(network, parameters, inputs, y, masks)
    np.testing.assert_allclose(found, slopes(loss, parameters), atol=1e-7, rtol=1e-6)


def test_each_delta_is_the_slope_of_its_own_points_loss_along_its_sum():
    network, (x, y) = Network(hidden=(3, 2)), generate("moons", 5, 0).train
    parameters = np.random.RandomState(3).randn(network.size)
    gradients = backward(network, forward(network, parameters, x), y)

    def losses(at):
        return OUTPUTS["sigmoid"].loss(score(network, at, x), y)[0]

    # A bias moves its unit's sum by just as much as it moves itself.
    along = slopes(losses, parameters)
    for layer, slices in zip(gradients, network.layer_slices, strict=True):
        np.testing.assert_allclose(layer.delta, along[slices.biases], atol=1e-7)


def test_four_inputs_and_three_classes_train_as_in_scikit_learn():
    X, y = load_iris(return_X_y=True)
    network = Network(("x1", "x2", "x3", "x4"), (5,), output="softmax", outputs=3)
    points = Points(X.T, y[None] * 1.0)
    run = Experiment(Data(points, points, square(1)), network, Hyperparameters("adam", 0.03))
    peer = peer_after(run, 25, "tanh")
    parameters = run.advance(run.initial_state(), 25).parameters
    answers = OUTPUTS["softmax"].answer(score(network, parameters, X.T))
    np.testing.assert_allclose(answers.T, peer.predict_proba(X), atol=1e-9)
    scores = evaluate(network, parameters, points)
    np.testing.assert_array_equal(scores.confusion, confusion_matrix(y, peer.predict(X)))
    assert scores.loss == pytest.approx(log_loss(y, peer.predict_proba(X)))


def test_penalty_gradient_matches_finite_differences_and_spares_biases():
    network = Network(hidden=(3,))
    parameters = np.random.RandomState(2).randn(network.size)

    def penalty(at):
        return sum(0.3 * abs(W).sum() + 0.7 * (W**2).sum() / 2 for W, _ in network.layers(at))

    found = penalty_gradient(network.is_weight, parameters, 0.3, 0.7)
    np.testing.assert_allclose(found, slopes(penalty, parameters), atol=1e-7)


def test_one_update_worked_by_hand():
    # x = (1, 2), y = 1. h = ReLU(0.5 + 0.5 + 0) = 1, score = 2h - 1 = 1, so dloss/dscore = p - 1.
    miss = 1 / (1 + math.exp(-1)) - 1
    start = np.array([0.5, 0.25, 0.0, 2.0, -1.0])
    by_hand = start - 0.1 * np.array([2 * miss, 4 * miss, 2 * miss, miss, miss])
    hyper, point = (
        Hyperparameters("sgd", 0.1),
        Points(np.array([[1.0], [2.0]]), np.array([[1.0]])),
    )
    found = train(Network(hidden=(1,), activation="relu"), start, point, hyper, epochs=1)
    np.testing.assert_allclose(found, by_hand, rtol=1e-14)


@pytest.mark.parametrize("l2", [0, 0.01])
@pytest.mark.parametrize("optimizer", ["sgd", "momentum", "adam"])
@pytest.mark.parametrize(
    ("ours", "theirs"),
    [("tanh", "tanh"), ("relu", "relu"), ("sigmoid", "logistic"), ("linear", "identity")],
)
def test_training_matches_scikit_learn_from_the_same_weights(ours, theirs, optimizer, l2):
    data, network = generate("moons", 60, 40), Network(hidden=(5, 3), activation=ours)
    experiment = Experiment(data, network, Hyperparameters(optimizer, 0.03, l2=l2))
    peer = peer_after(experiment, 25, theirs)
    parameters = experiment.advance(experiment.initial_state(), 25).parameters
    answers = OUTPUTS["sigmoid"].answer(score(network, parameters, data.test.x))[0]
    np.testing.assert_allclose(answers, peer.predict_proba(data.test.x.T)[:, 1], atol=1e-9)
    accuracy = evaluate(network, parameters, data.test).accuracy
    assert accuracy == peer.score(data.test.x.T, data.test.y[0])
