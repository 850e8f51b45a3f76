"""Formulas, as a screen reader hears them."""

from dashboard.lesson_format.formulas import mathml


def test_a_plain_formula_has_a_name_and_a_fraction_is_left_to_the_screen_reader():
    assert 'aria-label="w 1 + b"' in mathml("w_1 + b", False, {})
    assert "aria-label" not in mathml(r"\frac{1}{2}", False, {})
