"""What /backprop works out, and what its text claims."""

import json

import numpy as np
import pytest

from dashboard.catalog import forms
from dashboard.course.facts import facts
from dashboard.pages.backprop.exercise import exercise_of
from dashboard.pages.backprop.model import example_of, new_problem, quantities_of, take_step
from dashboard.pages.backprop.settings import ASKABLE, NAMED
from dashboard.settings import links
from engine.activations import ACTIVATIONS
from tests.support.opening import read


@pytest.mark.parametrize("activation", ACTIVATIONS)
def test_every_backward_number_matches_finite_differences(activation):
    values = read(f"/backprop?activation={activation}")
    for _ in range(3):
        found = {name: it.value for name, it in quantities_of(example_of(values)).items()}

        def loss(nudged, by, found=found):
            at = found | {nudged: found[nudged] + by}
            for n in "12":
                z = at[f"w{n}1"] * at["x1"] + at[f"w{n}2"] * at["x2"] + at[f"b{n}"]
                h = ACTIVATIONS[activation].value(np.array(z + by * (nudged == f"z{n}")))
                at[f"h{n}"] = h + by * (nudged == f"h{n}")
            at["out"] = at["v1"] * at["h1"] + at["v2"] * at["h2"] + at["c"] + by * (nudged == "out")
            return (at["out"] - at["y"]) ** 2 / 2

        for name in (*NAMED, "z1", "z2", "h1", "h2", "out"):
            slope = (loss(name, 1e-6) - loss(name, -1e-6)) / 2e-6
            assert found[f"d{name}"] == pytest.approx(slope, abs=1e-6)
        values = values.with_changes(**new_problem(values))


@pytest.mark.parametrize(
    ("ask", "guess", "cause"),
    [
        ("z2", "1", "left out the bias"),
        ("dv1", "3", "local slope alone"),
        ("dv1", "7", "not added"),
        ("dh1", "2", "Check the sign"),
        ("dw22", "-8", "w₂₂ itself"),
        ("dw22", "16", "other input"),
        ("dw22", "12", "left out the output's weight"),
        ("dw22", "lots", "not a number"),
    ],
)
def test_a_wrong_number_gets_its_likely_cause_and_the_right_one_stays_hidden(ask, guess, cause):
    exercise = exercise_of(read(f"/backprop?operation=10&ask={ask}&guess={guess}"))
    assert cause in exercise.verdict.why
    assert exercise.asked == ask
    assert ask not in exercise.known


@pytest.mark.parametrize("ask", ASKABLE)
def test_the_right_number_brings_its_worked_solution(ask):
    answer = facts(read("/backprop"))[ask]
    exercise = exercise_of(read(f"/backprop?ask={ask}&guess={answer}"))
    assert exercise.verdict.is_right
    assert {ask, "z1"} <= set(exercise.fresh)


def test_step_moves_each_weight_against_its_gradient():
    assert take_step(read("/backprop?lr=0.01"))["w22"] == "-1.24"  # −1 − 0.01 × 24


def test_new_problem_differs_each_time_from_the_same_start():
    start = links.read(forms()["/backprop"], "?step=15")
    assert len({json.dumps(new_problem(start)) for _ in range(10)}) > 5
