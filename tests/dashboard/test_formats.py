import pytest

from dashboard.formats import decimal, figure, percent
from dashboard.pages.matrix.model import matrix_facts
from dashboard.scenes.apples.model import SEPARABLE, one_neuron


@pytest.mark.parametrize(
    ("found", "text"),
    [
        (figure(-0.5), "−0.5"),
        (figure(2e-17), "0"),
        (figure(0.00002), "2e−5"),
        (decimal(0.25, 4), "0.2500"),
        (decimal(-123456.0), "−1.2e5"),
        (decimal(float("nan")), "–"),
        (percent(1999 / 2000), "99.9%"),
    ],
)
def test_a_number_is_never_rounded_into_something_else(found, text):
    assert found == text


def test_small_weights_still_have_a_boundary_and_a_determinant():
    state = one_neuron(0.00001, 0.00001, 0, SEPARABLE).state
    assert state.split() == ["Boundary:", "1e−5x₁", "+", "1e−5x₂", "=", "0."]
    assert matrix_facts([0.0005, 0, 0, 0.0005])[:2] == ("2", "2.5e−7")
    assert matrix_facts([0.1, 0.3, 0.2, 0.6])[:2] == ("1", "0")
