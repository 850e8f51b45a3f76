"""What the readouts say of a run."""

import pytest

from dashboard.dense.experiments import experiment_of
from dashboard.dense.readouts import check
from dashboard.replay import values_of


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("activation=relu&optimizer=sgd&lr=0.1&l1=0.1&penalty=shrink", "penalty has emptied"),
        ("lr=10", "steps are too long"),
        ("activation=relu&init=zeros", "Start from random weights"),
        ("l2=0.001", ""),
        ("optimizer=sgd&lr=1", ""),
    ],
)
def test_advice_names_the_cause_and_a_healthy_run_gets_none(query, words):
    run = experiment_of(values_of(f"/playground?{query}"))
    told = check(run, run.advance(run.initial_state(), 150))["readouts"]
    assert words in told["trouble"] + told["advice"] if words else told["advice"] == ""


def test_a_straight_model_has_a_curvature_of_zero():
    run = experiment_of(values_of("/playground?activation=linear"))
    assert check(run, run.initial_state())["readouts"]["curvature"] == "0.000"
