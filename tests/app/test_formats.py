import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dashboard.formats import decimal, descent_step, figure, percent, significant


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


def test_a_half_is_rounded_up_and_large_numbers_have_one_form():
    assert (percent(0.9625), figure(0.125, 2)) == ("96.3%", "0.13")
    assert [figure(1.1e10), significant(2.316e12, 4)] == ["1.1e10", "2.316e12"]


@settings(derandomize=True, max_examples=200, database=None)
@given(*[st.floats(-9, 9)] * 2, st.sampled_from([0.003, 0.2, 0.85]))
def test_a_step_that_is_written_out_gives_the_result_beside_it(weight, slope, rate):
    *shown, result = descent_step(weight, rate, slope)
    weight, rate, slope = (float(text.strip("()").replace("−", "-")) for text in shown)
    assert weight - rate * slope == pytest.approx(float(result.replace("−", "-")), abs=0.00051)
