"""What is said of a run that overfits, or whose steps are too long."""

import re

import numpy as np
import pytest

from dashboard.dense.experiments import experiment_of
from dashboard.dense.readouts import check
from dashboard.dense.reports import score_runs
from dashboard.replay import replay, values_of

NOISY = "/playground?data=moons&points=40&noise=0.35&data_seed=10&hidden=16,16&lr=0.01&epoch=1000"


def test_overfitting_is_named_with_where_it_began_and_a_cure_that_works():
    told = replay(NOISY)
    (notice,) = told["notices"]
    experiment, states = experiment_of(values_of(NOISY)), []
    experiment.advance(experiment.initial_state(), 1000, history=states)
    losses = score_runs(experiment, np.array([state.parameters for state in states])).test.loss
    began = int(re.search(r"began near epoch (\d+)", notice)[1])
    assert (told["status"], began) == (
        "overfitting",
        pytest.approx(states[losses.argmin()].epoch, rel=0.1),
    )
    cured = replay(f"{NOISY}&{re.search(r'l2=[.0-9]+', notice)[0]}")
    assert (cured["status"], cured["test_loss"] < told["test_loss"] / 2) == ("ok", True)


@pytest.mark.parametrize(
    ("more", "loss"),
    [("", "test_loss"), ("&points=100&validation=0.6", "validation_loss"), ("&hide_test=1", "")],
)
def test_validation_points_judge_if_there_are_any_and_hidden_points_never(more, loss):
    experiment = experiment_of(values_of(NOISY.replace("&points=40", more or "&points=40")))
    assert check(experiment, experiment.trained(1000))["overfitted"] == loss


@pytest.mark.parametrize(
    "data", ["rings", "moons", "spiral", "blobs4", "rare", "hills", "wave", "iris", "penguins"]
)
def test_a_healthy_run_is_never_warned_on_its_way(data):
    experiment = experiment_of(values_of(f"/playground?data={data}"))
    state = experiment.initial_state()
    for epoch in (0, 2, 5, 20, 50, 100, 250, 500):
        state = experiment.advance(state, epoch)
        found = check(experiment, state)
        assert (epoch, found["status"], found["readouts"]["trouble"]) == (epoch, "ok", "")


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("lr=0.3&l2=10&optimizer=sgd&epoch=30", "L2 penalty pulls each weight past 0"),
        ("data=slope&hidden=&lr=0.3&optimizer=sgd&output=linear&epoch=8", "each step overshoots"),
    ],
)
def test_a_huge_loss_is_explained_at_any_learning_rate(query, cause):
    told = replay(f"/playground?{query}")
    assert told["train_loss"] > 100
    assert told["notices"][-1].startswith("The steps are too long.")
    assert cause in told["notices"][-1]
