"""The lessons on what a network computes: their links, diagrams and general claims."""

import re
from itertools import product

import numpy as np
import pytest

from dashboard.catalog import course, forms
from dashboard.course.challenges import progress
from dashboard.course.facts import facts
from dashboard.course.stored import stored, trained
from dashboard.dense.experiments import experiment_of
from dashboard.lesson_format.blocks import Challenge, Guess, Question, Step
from dashboard.pages.start.model import digit_reader
from dashboard.pages.xor.model import picture_of
from dashboard.scenes.apples.angled_view import angled_view
from dashboard.scenes.apples.diagram import picture_diagram
from dashboard.scenes.apples.markers import Look
from dashboard.scenes.apples.model import separable_picture
from dashboard.settings import links
from dashboard.settings.presets import link_to, open_link
from engine.analysis.trials import dense_circles
from engine.forward import trace

WITH_EVERY_CONTROL = ["/neuron", "/xor", "/matrix"]


def apples_at(link):
    return (picture_of if link.startswith("/xor") else separable_picture)(opened(link))


def opened(link):
    return open_link(forms()[links.path_of(link)], link)


@pytest.mark.parametrize("path", WITH_EVERY_CONTROL)
@pytest.mark.parametrize("query", ["", "?present=1", "?utm_source=mail"])
def test_a_bare_link_opens_the_first_step_with_a_diagram_and_the_default_weights(path, query):
    values = opened(path + query)
    assert values.texts["step"] == "1"
    assert "diagram" in values.texts["panels"]
    assert all(values.texts[it.key] == it.default for it in values.form if it.role != "view")


def test_the_neuron_opens_flat_and_unsolved():
    values = opened("/neuron")
    assert "plot" not in values.texts["panels"]
    assert progress(course()["/neuron"].every(Challenge)[0], values)[::2] == (True, "")


@pytest.mark.parametrize(
    ("link", "correct"),
    [
        ("/neuron?w2=0&display=regions", "3 of 4"),
        ("/xor?model=network", "4 of 4"),
        ("/matrix?show=grid&stage=2", "4 of 4"),
    ],
)
def test_a_link_with_settings_and_no_step_has_every_control(link, correct):
    values = opened(link)
    step = values.form.lesson.every(Step)[int(values.texts["step"]) - 1]
    assert (step.title, step.set) == ("Every control", "")
    assert {"plot", "table", "weights", "options"} <= set(values.texts["panels"].split(","))
    assert (facts(values)["correct"], link_to(values)) == (correct, link)


@pytest.mark.parametrize("path", ["/start", *WITH_EVERY_CONTROL, "/bend"])
def test_each_steps_link_comes_back_the_same_and_answers_keep_their_places(path):
    lesson = course()[path]
    for number in range(1, len(lesson.every(Step)) + 1):
        preset, plain = (
            opened(f"{path}?step={number}"),
            links.read(forms()[path], f"?step={number}"),
        )
        for values in (preset, plain, plain.with_changes(present="1")):
            assert opened(link_to(values)).texts == values.texts
    assert [it.id for it in lesson.every(Question) if not isinstance(it, Guess)] == [1, 2, 3]


@pytest.mark.parametrize(
    ("link", "sums"),
    [
        ("/neuron?w1=2", ["2 × 0.5 + 1 × 0.5 + (−0.5) = 1"]),
        ("/xor?model=lift&lift=1", ["score = (−1) × (−0.25) = 0.25"]),
        (
            "/xor?model=network&w22=2",
            [
                "h₁ = ReLU(1 × (−0.5) + (−1) × 0.5) = 0",
                "h₂ = ReLU((−1) × (−0.5) + 2 × 0.5) = 1.5",
                "score = 0 + 1.5 + (−0.5) = 1",
            ],
        ),
    ],
)
def test_the_diagram_works_out_apple_c(link, sums):
    drawn = picture_diagram(apples_at(link), 2).replace("\xa0", " ")
    assert [re.sub("<.*?>", "", line) for line in re.findall("<p>(.*)</p>", drawn)] == sums
    assert "prediction: ripe" in drawn


@pytest.mark.parametrize("link", ["/neuron?w1=2&w2=2&b=2", "/xor?model=network&w21=-9"])
def test_the_whole_score_plane_is_drawn_within_its_axis(link):
    scene = apples_at(link)
    drawn = angled_view(scene, Look("regions", True, True, False))
    (plane,) = (it for it in drawn["data"] if it["name"] == "score plane")
    corners = set(map(tuple, scene.model.window.corners().T.tolist()))
    assert corners <= set(zip(plane["x"], plane["y"], strict=True))
    assert np.abs(plane["z"]).max() < drawn["layout"]["scene"]["zaxis"]["range"][1]


def test_the_machine_sorts_the_crate_from_any_line_with_either_labels():
    for angle, shift, swap in product(range(-180, 180, 30), (-1, 0, 1), (0, 1)):
        link = f"/start?angle={angle}&shift={shift}&swap={swap}&rounds=30"
        assert facts(opened(link))["correct"] == "14 of 14", link


def test_the_digit_reader_is_the_one_that_the_first_lesson_describes():
    network = digit_reader()[0].unpacked()[0].network
    assert (network.widths, network.size) == ((64, 16, 10), 1210)


def gap_between_rings(network, parameters):
    """As a share of their size, in the last hidden layer."""
    bent = trace(network, parameters, dense_circles(240).x)[-1].input
    return np.hypot(*(bent[:, 0::2, None] - bent[:, None, 1::2])).min() / np.ptp(bent, axis=1).max()


def test_the_rings_can_be_told_apart_until_more_training_presses_them_together():
    assert gap_between_rings(*trained("ring")[:2]) > 0.05
    run = experiment_of(opened("/playground?" + stored()["networks"]["ring"]["set"]))
    assert gap_between_rings(run.network, run.advance(run.initial_state(), 300).parameters) < 0.01


@pytest.mark.parametrize(("step", "changes"), [(3, {"stage": "0"}), (4, {})])
def test_another_apple_rewinds_the_matrix_only_where_it_can_be_played_again(step, changes):
    values = opened(f"/matrix?step={step}")
    assert values.form.with_consequences(values, {"apple": "d"}) == {"apple": "d"} | changes
