"""A chart's axes, and where it puts its marks."""

import re

import numpy as np
import pytest

from dashboard.ui.charts import FARTHEST, SIDE, Axis, Chart

CHART = Chart(Axis("x", -4, 4), Axis("y", 0, 10))


def corners_of(mark):
    steps = re.search(r' d="(.*?)"', mark)[1]
    return [[int(each) / SIDE for each in pair] for pair in re.findall(r"(-?\d+) (-?\d+)", steps)]


@pytest.mark.parametrize(
    ("axis", "labels"),
    [
        (Axis("", -4, 4), "−4 −2 0 2 4"),
        (Axis("", -0.03, 1.03), "0 0.2 0.4 0.6 0.8 1"),
        (Axis("", 0, 0.0114), "0 0.002 0.004 0.006 0.008 0.01"),
        (Axis("", -2, 103), "0 20 40 60 80 100"),
        (Axis("", 0.04, 1000, is_log=True), "0.1 1 10 100 1000"),
    ],
)
def test_an_axis_is_labelled_at_round_numbers(axis, labels):
    assert [label for _, label in axis.ticks()] == labels.split()


def test_a_log_scale_gives_each_power_the_same_room():
    ticks = Axis("", 1, 10_000, is_log=True).ticks()
    assert [place for place, _ in ticks] == [0, 25, 50, 75, 100]


def test_up_is_up_and_a_point_that_is_not_a_number_is_left_out():
    line = CHART.line("", [-4, 0, 1, 4], [0, 2.5, np.nan, 10])
    assert corners_of(line) == [[0, 1], [0.5, 0.75], [1, 0]]
    assert CHART.words("", np.nan, 1, "lost") == ""


def test_a_line_to_a_far_point_keeps_its_direction():
    _, far = corners_of(CHART.line("", [0, 8e6], [5, 5e6]))
    assert np.subtract(far, 0.5) == pytest.approx([FARTHEST, -FARTHEST / 2], abs=0.01)


def test_a_bar_stands_on_the_foot_of_a_log_scale_even_if_it_is_0():
    chart = Chart(Axis("", 0, 4), Axis("", 0.01, 1, is_log=True))
    assert corners_of(chart.bars("", [1, 3], [0.1, 0], 2)) == [
        [0, 1], [0, 0.5], [0.5, 0.5], [0.5, 1], [0.5, 1], [0.5, 1], [1, 1], [1, 1],
    ]  # fmt: skip


def test_words_stay_text():
    chart = Chart(Axis("<b>", 0, 1), Axis("", 0, 1, labels={0: "<b>"}))
    drawn = chart.drawn('"><b>', chart.words("", 0, 0, "<b>"))
    assert "<b>" not in drawn
    assert drawn.count("&lt;b&gt;") == 4
