"""What /descent works out, and what its text claims."""

import re

import numpy as np
import pytest
from dash import no_update

from dashboard.course.facts import facts
from dashboard.pages.descent.bowl import balls, bowl, trail
from dashboard.pages.descent.fit import error_shapes
from dashboard.pages.descent.loss_figures import contours
from dashboard.pages.descent.model import descent_of
from dashboard.pages.descent.panels import Drawn, Playing, show_descent
from dashboard.pages.descent.settings import PANELS, PROBLEM
from dashboard.ui.charts import SIDE
from tests.support.opening import read


def frames_of(link, roll=None):
    return show_descent(read(link), roll, Drawn())["frames"]["frames"]


def test_a_steps_arithmetic_gives_the_next_frames_weight():
    frames = frames_of("/descent?w=-1&steps=2&show=fit,steps", Playing(first=0, stamp=0))
    sums = [re.sub("<.*?>", "", frame["words"]["working"]) for frame in frames]
    assert sums[0] == "Next w = −1 − 0.2 × (−4.832) = −0.034"
    assert [it.rpartition(" ")[2] for it in sums[:2]] == [
        frame["words"]["place"].removeprefix("w = ") for frame in frames[1:]
    ]


def test_the_squares_areas_make_the_loss():
    (frame,) = frames_of("/descent?problem=line&w=0.5&b=-1")
    x, y = error_shapes(descent_of(read("/descent?problem=line&w=0.5&b=-1")))
    areas = np.ptp(x, axis=1) * np.ptp(y, axis=1)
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
    ends = [facts(read(f"/descent?problem=network&lr=1.5&steps=100&{it}")) for it in starts]
    assert [it["ball"] for it in ends] == ["flat", "flat"]
    assert ends[0]["loss"] < 0.01 < 0.1 < ends[1]["loss"]


def test_a_trail_ends_at_the_rim_and_begins_again_where_it_comes_back():
    places = np.array([(0, 0, 0), (2, 0, 2), (3, 0, 2), (-1, 0, 0), (-1, 0.5, 0)], float).T
    assert trail(places).T.round(6).tolist() == [
        [0, 0, 0], [1, 0, 1], [1, 0, 1], [-1, 0, 0], [-1, 0, 0], [-1, 0.5, 0],
    ]  # fmt: skip


@pytest.mark.parametrize("problem", ["line", "valley", "classes", "network"])
def test_a_ball_stands_on_the_bowl_and_above_its_floor(problem):
    (ball,) = balls(descent_of(read(f"/descent?problem={problem}&w=4&b=4&v=4")))
    surface = [it["points"] for it in bowl(problem, False)["shapes"] if it["classes"] == "surface"]
    assert ball["points"][0] in surface[-1]
    assert np.array(surface)[..., 2].min() > 0


def test_a_ball_that_has_left_the_bowl_is_not_drawn():
    shapes = balls(descent_of(read("/descent?problem=line&w=-2&b=-2.5&lr=1&steps=12")))
    assert [it["kind"] for it in shapes] == ["lines"]
    assert np.abs(shapes[0]["points"])[:, :2].max() == 1


def test_a_path_that_grows_too_large_says_where_it_stops_and_a_race_goes_on():
    link = "/descent?problem=line&w=-2&b=-2.5&lr=2&steps=30"
    *_, before, last = (it["words"] for it in frames_of(link, Playing(first=0, stamp=0)))
    assert (before["steps"], last["steps"]) == ("20", "21")
    assert "stop here" in last["ball"]
    assert "stop here" not in before["ball"]
    assert frames_of(f"{link}&optimizer=race")[0]["words"]["steps"] == "30"


def test_a_backdrop_is_sent_again_only_when_it_changes():
    link = "/descent?problem=line&show=map,rates"
    drawn = show_descent(read(link), None, Drawn())["drawn"]
    assert show_descent(read(f"{link}&lr=0.5&steps=3"), None, drawn)["backdrops"] is no_update
    for change in (f"{link}&w=2", link.replace("line", "valley"), f"{link},bowl"):
        assert "map" in show_descent(read(change), None, drawn)["backdrops"]


def test_each_contour_of_the_map_is_at_one_loss():
    surface = descent_of(read("/descent?problem=line")).problem.surface
    levels = []
    for steps in re.findall(r'contour" d="(.*?)"', contours("line", False)):
        corners = np.array(re.findall(r"(\d+) (\d+)", steps), float) / SIDE
        inside = corners[((corners > 0) & (corners < 1)).all(axis=1)]
        losses = surface.loss((inside - 0.5) * [8, -8])
        assert losses == pytest.approx(losses.mean(), rel=0.05)
        levels.append(losses.mean())
    assert len(levels) == 16
    assert levels == sorted(levels)
