from dataclasses import replace

import numpy as np
import pytest

from engine.batches import batches
from engine.data.datasets import Points, generate
from engine.experiment import Edit, Experiment, ScheduledChange
from engine.initializers import initialize
from engine.network import Network
from engine.regularisers import dropout_masks
from engine.state import Hyperparameters
from engine.training import train

HYPERPARAMETERS = [
    Hyperparameters("sgd", 0.1),
    Hyperparameters("momentum", 0.05, batch=7, l1=0.001),
    Hyperparameters("adam", 0.03, batch=16, l2=0.01, dropout=0.2),
]


def experiment(hyper, **more):
    return Experiment(generate("spiral", 40, 10), Network(hidden=(5, 3)), hyper, **more)


def trained(run, epochs):
    return run.advance(run.initial_state(), epochs)


@pytest.mark.parametrize("hyper", HYPERPARAMETERS)
def test_pieces_equal_the_whole_even_when_cut_inside_an_epoch(hyper):
    run = experiment(
        hyper,
        edits=(Edit(3, 1, 0.5),),
        schedule=(ScheduledChange(5, hyper._replace(lr=0.2, batch=9)),),
    )
    state = run.initial_state()
    while state.epoch < 12:
        state = run.advance(state, 12, last_step=state.steps + 4)
    np.testing.assert_array_equal(state.parameters, trained(run, 12).parameters)


@pytest.mark.parametrize("hyper", HYPERPARAMETERS)
def test_seeds_trained_together_equal_each_trained_alone(hyper):
    together = trained(experiment(hyper, seeds=(4, 9, 2)), 20).parameters
    for row, seed in zip(together, (4, 9, 2), strict=True):
        np.testing.assert_array_equal(row, trained(experiment(hyper, seeds=seed), 20).parameters)


@pytest.mark.parametrize("hyper", HYPERPARAMETERS)
def test_an_experiment_gives_what_the_plain_loop_gives(hyper):
    run = experiment(hyper)
    plain = train(run.network, run.initial_state().parameters, run.examples, hyper, epochs=12)
    np.testing.assert_array_equal(plain, trained(run, 12).parameters)


def test_a_switch_keeps_the_past_and_changes_the_future():
    plain = experiment(HYPERPARAMETERS[0])
    switched = replace(plain, schedule=(ScheduledChange(5, Hyperparameters("sgd", 1.0)),))
    np.testing.assert_array_equal(trained(plain, 5).parameters, trained(switched, 5).parameters)
    slow, fast = (trained(r, 6).parameters - trained(r, 5).parameters for r in (plain, switched))
    np.testing.assert_allclose(fast, 10 * slow, atol=1e-14)


def test_a_diverged_run_keeps_finite_weights_and_spoils_no_other():
    network = Network(hidden=(8, 8, 8), activation="linear")
    run = Experiment(
        generate("rings", 50, 0), network, Hyperparameters("sgd", 1.2), "he", tuple(range(30))
    )
    state = trained(run, 60)
    assert 0 < state.diverged.sum() < 30
    assert np.isfinite(state.parameters).all()
    for seed in (state.diverged.argmax(), state.diverged.argmin()):
        alone = trained(replace(run, seeds=int(seed)), 60)
        assert alone.stopped == state.diverged[seed]
        np.testing.assert_array_equal(alone.parameters, state.parameters[seed])


def test_an_epoch_of_batches_holds_each_point_once_in_a_new_order():
    numbers = np.arange(10.0)[None]
    first, second = (
        np.hstack([batch.y for batch in batches(Points(numbers, numbers), 4, 0, epoch)])[0]
        for epoch in (0, 1)
    )
    assert sorted(first) == sorted(second) == list(range(10))
    assert list(first) != list(second)


def test_dropout_silences_its_share_and_keeps_the_mean():
    (mask,) = dropout_masks(Network(hidden=(16,)), 0.3, 2000, 0, 1)
    assert (mask == 0).mean() == pytest.approx(0.3, abs=0.01)
    assert mask.mean() == pytest.approx(1, abs=0.02)


@pytest.mark.parametrize(
    ("name", "activation", "variance"),
    [("he", "tanh", 2), ("lecun", "relu", 1), ("auto", "relu", 2), ("auto", "tanh", 1)],
)
def test_starting_weights_have_their_stated_spread(name, activation, variance):
    network = Network(hidden=(16, 12), activation=activation)
    W, b = network.layers(initialize(network, name, tuple(range(100))))[1]
    assert W.var() == pytest.approx(variance / 16, rel=0.03)
    assert not b.any()
