"""What a player is told."""

import pytest

from dashboard.trainer.comparison_changes import change_for
from dashboard.trainer.run_updates import run_update
from dashboard.ui.form_state import FormState
from tests.support.opening import read


@pytest.mark.parametrize(
    ("patch", "are_sent"),
    [
        ({"hidden": "3"}, False),
        ({"seed": "7"}, False),
        ({"noise": "0.3"}, True),
        ({"data_seed": "7"}, True),
        ({"hide_test": "1"}, True),
    ],
)
def test_another_run_is_sent_its_points_only_if_they_differ(patch, are_sent):
    change = change_for(FormState.of(read("/playground?data=moons&validation=0.2")), None)
    change.change(patch)
    setup = run_update(change)["setup"]
    assert [setup[name] is not None for name in ("train", "validation", "test")] == [are_sent] * 3
