import numpy as np
import pytest

from dashboard.replay import replay, values_of
from dashboard.settings import links

SITE = "https://playground.tensorflow.org/"


def texts(fragment):
    return values_of(f"{SITE}#{fragment}").texts


@pytest.mark.parametrize(
    ("fragment", "wanted"),
    [
        ("", {"data": "disc", "hidden": "4,2", "points": "250", "batch": "10", "output": "tanh"}),
        (
            "problem=regression&regDataset=reg-gauss&percTrainData=10",
            {"data": "hills", "points": "120", "test_points": "1080", "output": "linear"},
        ),
        ("dataset%3Dspiral%26initZero%3Dfalse).", {"data": "coil", "init": "uniform"}),
        ("batchSize\\_hide=true", {"hide": "batch"}),
        ("x_hide=0&noise_hide=False&playButton_hide=", {"features": "x1,x2", "hide": ""}),
        ("numNodes1_hide=true&numNodes2_hide=true", {"hide": "neurons"}),
        ("noise=80", {"noise": "0.8"}),
        ("noise=81", {"noise": "0.5"}),
        ("networkShape=&initZero=true", {"hidden": "", "init": "zeros"}),
        (
            "x=0&y=false&sinX=true&xTimesY=true&xTimesY_hide=true",
            {"features": "x1,sinx1", "hide": "x1x2"},
        ),
        ("regularization=L1&regularizationRate=0.3", {"l1": "0.3", "l2": "0", "penalty": "shrink"}),
        (
            "numHiddenLayers_hide=true&playButton_hide=true&noise_hide=false",
            {"hide": "layers,play"},
        ),
        (
            "dataset=xor&amp;hideText=true\\&discretize=true",
            {"data": "quadrants", "embed": "1", "solid": "1"},
        ),
    ],
)
def test_the_rules(fragment, wanted):
    assert {key: texts(fragment)[key] for key in wanted} == wanted


@pytest.mark.parametrize(
    ("fragment", "named"),
    [
        ("regularizationRate=0.1", "regularizationRate"),
        ("networkShape=30", "hidden"),
        ("learningRate=100", "lr"),
        ("cosX=true", "cosX"),
        ("numNodes2_hide=true", "numNodes"),
        ("noise=0&colour_hide=true", "colour_hide"),
        ("dataset=donut", "dataset"),
        ("x=false&y=false", "features"),
    ],
)
def test_what_is_past_a_limit_or_does_nothing_is_named(fragment, named):
    (notice,) = values_of(f"/playground#{fragment}").notices
    assert named in notice


@pytest.mark.parametrize("old", ["?data=moons&dropout=0.5&epoch=70", "?result=1#weights=1.x.end"])
def test_a_fragment_added_to_another_experiment_replaces_it(old):
    values = values_of(f"/playground{old}#dataset=xor")
    assert (values.texts, values.refusal) == (texts("dataset=xor"), "")
    assert "Left out" in values.notices[0]


def test_it_becomes_an_ordinary_link_to_the_same_run():
    link = "https://course.example/tool/?hl=en#dataset=gauss&seed=0.31&cosX=false&batchSize=7"
    ordinary = links.write(values_of(link))
    assert "#" not in ordinary
    assert replay(link, 5) == replay(ordinary, 5) | {"link": link}
    assert replay(link, 5)["notices"] == []
    assert replay(link.replace("0.31", "0.32"), 5)["test_loss"] != replay(link, 5)["test_loss"]


@pytest.mark.parametrize(
    ("fragment", "parameters", "low", "high"),
    [
        ("dataset=circle", 25, 0, 0.02),
        ("dataset=xor&networkShape=", 3, 0.47, 0.56),  # no line does better than answering 0
        ("dataset=xor&networkShape=&x=false&y=false&xTimesY=true", 2, 0, 0.01),
        ("problem=regression&networkShape=&noise=25", 3, 0.007, 0.009),  # the noise alone is 0.0075
    ],
)
def test_losses_are_on_playgrounds_scale(fragment, parameters, low, high):
    runs = [replay(f"{SITE}#{fragment}&seed=0.{seed}", 100) for seed in range(3)]
    assert runs[0]["parameters"] == parameters
    assert low <= np.median([run["test_loss"] for run in runs]) <= high


def test_a_runaway_regression_is_diverged_and_has_no_accuracy():
    run = replay(f"{SITE}#problem=regression&learningRate=3&activation=linear", 100)
    assert (run["status"], run["test_accuracy"], run["boundary"]) == ("diverged", None, None)
