"""/teach: projects that are drawn from nothing."""

from urllib.parse import urlencode

import pytest

from dashboard.replay import replay
from dashboard.settings.drawings import MAX_TRAINING, THINGS
from tests.support.sketches import project


def trained(**settings):
    return replay(f"/teach?epoch=30#{urlencode(settings)}")


@pytest.mark.parametrize("seed", range(4))
def test_four_drawings_of_three_things_are_enough_for_fresh_ones(seed):
    told = trained(**project(examples=4, tests=20, seed=seed))
    assert (told["notices"], told["fewest_tests"]) == ([], 20)
    assert told["drawing_accuracy"] >= 0.9


def test_a_test_drawing_is_never_learned_from():
    few, many = (trained(**project(tests=count)) for count in (1, 9))
    assert few["train_loss"] == many["train_loss"]


@pytest.mark.parametrize(
    ("drawings", "why"),
    [(project(MAX_TRAINING // 3 + 1)["drawings"], "more than"), (project()["drawings"][:-9], "")],
    ids=["too many", "cut short"],
)
def test_drawings_that_cannot_be_used_say_why_and_the_rest_are_kept(drawings, why):
    told = trained(drawings=drawings, tests=project()["tests"])
    (notice,) = told["notices"]
    assert notice.startswith("drawings")
    assert why in notice
    assert told["fewest_tests"] == 2


@pytest.mark.parametrize(
    "typed", ["Sun,  HOUSE ,café,", "sun; house\ncafe\u0301", "sun，house、café"]
)
def test_names_are_the_same_however_they_are_typed(typed):
    assert THINGS.kind.normalise(typed) == "sun, house, café"
