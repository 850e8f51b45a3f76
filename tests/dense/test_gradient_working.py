"""The chain rule's working, for a weight chosen in the playground."""

import pytest

from dashboard.dense.gradient_working import arrows_of, chain_rule_lines
from dashboard.dense.inspection import slope_of, trained_weights
from dashboard.dense.stage_names import stage_names
from dashboard.settings.checks import network_of
from engine.network import ParameterIndex
from tests.support.opening import read


@pytest.mark.parametrize("data", ["spiral&features=x1,x2,x1x2", "iris", "hills&hidden=", "digits"])
def test_the_playgrounds_working_ends_on_the_gradient_and_has_arrows_for_each_stage(data):
    values = read(f"/playground?epoch=3&data={data}")
    weights, network = trained_weights(values), network_of(values)
    for place in (ParameterIndex(1, 1, 2), ParameterIndex(len(network.hidden) + 1, 1, 0)):
        assert chain_rule_lines(weights, place)[-1].endswith(slope_of(weights, place).gradient)
    widths = [network.widths[stage["layer"]] for stage in stage_names(network)]
    assert [len(rows) for rows in arrows_of(weights)["slopes"]][1:] == widths[1:]
