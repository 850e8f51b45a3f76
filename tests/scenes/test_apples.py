"""The lessons that share the apples: their links and diagrams."""

import re

import numpy as np
import pytest

from dashboard.catalog import course, forms
from dashboard.course.facts import facts
from dashboard.lesson_format.blocks import Step
from dashboard.pages.xor.model import picture_of
from dashboard.scenes.apples.angled_view import angled_view
from dashboard.scenes.apples.diagram import picture_diagram
from dashboard.scenes.apples.model import Look, separable_picture
from dashboard.settings import links
from dashboard.settings.presets import link_to, step_of
from tests.support.opening import opened

WITH_EVERY_CONTROL = ["/neuron", "/xor", "/matrix"]


def apples_at(link):
    return (picture_of if link.startswith("/xor") else separable_picture)(opened(link))


@pytest.mark.parametrize("path", WITH_EVERY_CONTROL)
@pytest.mark.parametrize("query", ["", "?present=1", "?utm_source=mail"])
def test_a_bare_link_opens_the_first_step_with_the_default_weights(path, query):
    values = opened(path + query)
    assert values.texts["step"] == "1"
    assert all(values.texts[it.key] == it.default for it in values.form if it.role != "view")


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
    step = step_of(values)
    assert (step.title, step.set) == ("Every control", "")
    assert {"plot", "table", "weights", "options"} <= set(values.texts["panels"].split(","))
    assert (facts(values)["correct"], link_to(values)) == (correct, link)


@pytest.mark.parametrize("path", ["/start", *WITH_EVERY_CONTROL, "/bend"])
def test_each_steps_link_comes_back_the_same(path):
    lesson = course()[path]
    for number in range(1, len(lesson.every(Step)) + 1):
        preset, plain = (
            opened(f"{path}?step={number}"),
            links.read(forms()[path], f"?step={number}"),
        )
        for values in (preset, plain, plain.with_changes(present="1")):
            assert opened(link_to(values)).texts == values.texts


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
    assert [re.sub("<.*?>", "", line) for line in re.findall('"no">(.*)</p>', drawn)] == sums
    assert "prediction</span><strong>ripe" in drawn


def shapes_at(link, classes=""):
    shapes = angled_view(apples_at(link), Look("regions", True, True, False))["shapes"]
    return [np.array(it["points"]) for it in shapes if it["classes"].startswith(classes)]


@pytest.mark.parametrize("link", ["/neuron?w1=2&w2=2&b=2", "/xor?model=network&w21=-9"])
def test_the_whole_score_plane_is_drawn_within_its_axis(link):
    plane, axis = (np.vstack(shapes_at(link, name)) for name in ("score-plane", "height-axis"))
    assert {(-1, -1), (-1, 1), (1, -1), (1, 1)} <= set(map(tuple, plane[:, :2].tolist()))
    assert np.abs(plane[:, 2]).max() < axis[:, 2].max()


@pytest.mark.parametrize(
    "link", ["/neuron", "/xor?model=network&w11=2&w12=1", "/xor?model=lift&lift=1"]
)
def test_no_shape_passes_through_the_sheet(link):
    assert all(shape[:, 2].min() * shape[:, 2].max() >= 0 for shape in shapes_at(link))


def test_a_lifted_apple_is_drawn_at_four_times_its_feature():
    apples = np.vstack(shapes_at("/xor?model=lift&lift=1", "apple"))
    assert apples[:, 2].tolist() == (4 * apples[:, 0] * apples[:, 1]).tolist() == [1, 1, -1, -1]
