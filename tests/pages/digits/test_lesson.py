import numpy as np
import pytest

from dashboard.dense.digits import read_digit
from dashboard.dense.experiments import experiment_link, experiment_of
from dashboard.dense.inspection import WeightsOnShow
from dashboard.errors import RefusedError
from dashboard.messages import pack
from dashboard.replay import values_of
from engine.data.handwriting import pixels_of
from tests.support.handwritten import DIGITS, PLACES, written


def trained(link):
    values = values_of(link)
    run = experiment_of(values)
    parameters = pack(run.advance(run.initial_state(), 100).parameters, "<f8")
    return WeightsOnShow(link=experiment_link(values), epoch=100, parameters=parameters), values


@pytest.mark.parametrize("link", ["/digits", "/digits?data=scrambled"])
@pytest.mark.parametrize("place", PLACES)
def test_the_lessons_network_reads_four_drawings_in_five(link, place):
    network, random = trained(link), np.random.RandomState(0)
    right = [
        read_digit(*network, written(strokes, place, random))[1].argmax() == digit
        for digit, styles in DIGITS.items()
        for strokes in styles * 5
    ]
    assert np.mean(right) >= 0.8


def test_size_place_and_the_pens_speed_make_no_difference():
    seven = np.array([(0, 0), (0.62, 0), (0.22, 1)])
    slow = np.vstack([np.linspace(seven[0], seven[1], 50), seven[2]])
    np.testing.assert_allclose(pixels_of([seven]), pixels_of([0.1 * slow + 0.7]), atol=1)


@pytest.mark.parametrize("stroke", [[(0.5, 0.5)], [(0, 0.5), (1, 0.5)], [(0, 0), (0, 0)]])
def test_a_dot_or_a_dash_is_still_a_picture(stroke):
    pixels = pixels_of([np.array(stroke, dtype=float)])
    assert 0 <= pixels.min() < pixels.max() <= 16


def test_other_data_cannot_read_a_drawing():
    with pytest.raises(RefusedError, match="64 pixels"):
        read_digit(*trained("/digits?data=iris"), [np.zeros((1, 2))])
