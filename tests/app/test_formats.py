import pytest

from dashboard.formats import decimal, figure, percent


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
