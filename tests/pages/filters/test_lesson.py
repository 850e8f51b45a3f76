"""/filters: digits away from the middle."""

import numpy as np
import pytest

from dashboard.pages.filters.model import moved_accuracy, probabilities
from dashboard.replay import any_values_of
from dashboard.trainer.models import trained_parameters
from engine.data.frames import framed_where_drawn
from tests.support.handwritten import DIGITS, written

FILTERS, DENSE = (any_values_of(f"/filters?epoch=30&size={size}") for size in (5, 12))


@pytest.mark.parametrize("move", ["-2", "-1", "1", "2"])
def test_filters_read_a_moved_digit_and_ordinary_neurons_do_not(move):
    filters, dense = (
        moved_accuracy(values.with_changes(move=move), trained_parameters(values))
        for values in (FILTERS, DENSE)
    )
    assert filters > 0.96
    assert dense < 0.6


@pytest.mark.parametrize("corner", [(0, 0), (0.6, 0), (0.3, 0.3), (0, 0.65), (0.6, 0.65)])
def test_a_drawn_digit_is_read_anywhere_on_the_pad(corner):
    random, right = np.random.RandomState(0), []
    for digit, styles in DIGITS.items():
        for strokes in 3 * styles:
            moved = [0.4 * stroke + corner for stroke in written(strokes, "large", random)]
            shares = probabilities(FILTERS, trained_parameters(FILTERS), framed_where_drawn(moved))
            right.append(np.argmax(shares) == digit)
    assert np.mean(right) >= 0.85
