"""/descent, /backprop, and the gradient's working in the playground."""

import re

import numpy as np
import pytest

from dashboard.catalog import forms
from dashboard.course.facts import facts
from dashboard.dense.gradient_working import arrows_of, chain_rule_lines
from dashboard.dense.inspection import slope_of, trained_weights
from dashboard.dense.stage_names import stage_names
from dashboard.pages.backprop.exercise import exercise_of
from dashboard.pages.backprop.model import example_of, new_problem, quantities_of, take_step
from dashboard.pages.backprop.settings import ASKABLE, NAMED
from dashboard.pages.descent.panels import Drawn, Playing, show_descent
from dashboard.pages.descent.settings import PANELS, PROBLEM
from dashboard.settings import links
from dashboard.settings.checks import network_of
from engine.activations import ACTIVATIONS
from engine.network import ParameterIndex


def opened(link):
    return links.read(forms()[links.path_of(link)], link)


def frames_of(link, roll=None):
    return show_descent(opened(link), roll, Drawn(), "light", True)["frames"]["frames"]


def test_a_steps_arithmetic_gives_the_next_frames_weight():
    frames = frames_of("/descent?w=-1&steps=2&show=fit,steps", Playing(first=0, stamp=0))
    sums = [re.sub("<.*?>", "", frame["words"]["working"]) for frame in frames]
    assert sums[0] == "Next w = −1 − 0.2 × (−4.832) = −0.034"
    assert [it.rpartition(" ")[2] for it in sums[:2]] == [
        frame["words"]["place"].removeprefix("w = ") for frame in frames[1:]
    ]


def test_the_squares_areas_make_the_loss():
    (frame,) = frames_of("/descent?problem=line&w=0.5&b=-1")
    x, y = (np.array(frame["traces"]["fit"]["errors"][it], float).reshape(12, 6) for it in "xy")
    areas = np.ptp(x[:, :5], axis=1) * np.ptp(y[:, :5], axis=1)
    assert areas.mean() / 2 == pytest.approx(float(frame["words"]["loss"]), abs=1e-3)


@pytest.mark.parametrize("problem", PROBLEM.kind.labels)
def test_every_picture_survives_a_ball_that_flies_off(problem):
    for panel in PANELS:
        link = f"/descent?problem={problem}&lr=10&adam_lr=10&steps=100&show={panel},steps"
        assert "nan" not in str(frames_of(link) + frames_of(f"{link}&optimizer=race&batch=1"))
    if problem not in {"classes", "network"}:
        assert "Lower the rate" in frames_of(link)[0]["words"]["ball"]


def test_the_slice_of_a_network_has_valleys_of_different_depths():
    starts = ("w=3&v=-3", "w=-2&v=2")
    ends = [facts(opened(f"/descent?problem=network&lr=1.5&steps=100&{it}")) for it in starts]
    assert [it["ball"] for it in ends] == ["flat", "flat"]
    assert ends[0]["loss"] < 0.01 < 0.1 < ends[1]["loss"]


@pytest.mark.parametrize("activation", ACTIVATIONS)
def test_every_backward_number_matches_finite_differences(activation):
    values = opened(f"/backprop?activation={activation}")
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
    exercise = exercise_of(opened(f"/backprop?operation=10&ask={ask}&guess={guess}"))
    assert cause in exercise.verdict.why
    assert exercise.asked == ask
    assert ask not in exercise.known


@pytest.mark.parametrize("ask", ASKABLE)
def test_the_right_number_brings_its_worked_solution(ask):
    answer = facts(opened("/backprop"))[ask]
    exercise = exercise_of(opened(f"/backprop?ask={ask}&guess={answer}"))
    assert exercise.verdict.is_right
    assert {ask, "z1"} <= set(exercise.fresh)


def test_step_moves_each_weight_against_its_gradient():
    assert take_step(opened("/backprop?lr=0.01"))["w22"] == "-1.24"  # −1 − 0.01 × 24


@pytest.mark.parametrize("data", ["spiral&features=x1,x2,x1x2", "iris", "hills&hidden=", "digits"])
def test_the_playgrounds_working_ends_on_the_gradient_and_has_arrows_for_each_stage(data):
    values = opened(f"/playground?epoch=3&data={data}")
    weights, network = trained_weights(values), network_of(values)
    for place in (ParameterIndex(1, 1, 2), ParameterIndex(len(network.hidden) + 1, 1, 0)):
        assert chain_rule_lines(weights, place)[-1].endswith(slope_of(weights, place).gradient)
    widths = [network.widths[stage["layer"]] for stage in stage_names(network)]
    assert [len(rows) for rows in arrows_of(weights)["slopes"]][1:] == widths[1:]
