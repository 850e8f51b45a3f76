"""What /matrix works out, and what its text claims."""

import pytest

from dashboard.pages.matrix.model import matrix_facts
from dashboard.scenes.apples.model import SEPARABLE, one_neuron
from tests.support.opening import opened


@pytest.mark.parametrize(("step", "changes"), [(3, {"stage": "0"}), (4, {})])
def test_another_apple_rewinds_the_matrix_only_where_it_can_be_played_again(step, changes):
    values = opened(f"/matrix?step={step}")
    assert values.form.with_consequences(values, {"apple": "d"}) == {"apple": "d"} | changes


def test_small_weights_still_have_a_boundary_and_a_determinant():
    state = one_neuron(0.00001, 0.00001, 0, SEPARABLE).state
    assert state.split() == ["Boundary:", "1e−5x₁", "+", "1e−5x₂", "=", "0."]
    assert matrix_facts([0.0005, 0, 0, 0.0005])[:2] == ("2", "2.5e−7")
    assert matrix_facts([0.1, 0.3, 0.2, 0.6])[:2] == ("1", "0")
