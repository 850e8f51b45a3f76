"""`foldlab capacity` is right only while its students play as a browser does."""

import json
import subprocess
from pathlib import Path

import pytest

from dashboard.cli.capacity.playhead import SPEED, STEP, Playhead


@pytest.mark.parametrize("most", [1000, 70, 3])  # epochs that the server puts in a reel
@pytest.mark.parametrize(
    "waits",  # for each reel, in steps
    [[2] * 8, [30] * 8, [4, 60, 130, 8, 1, 1, 45, 3, 3]],
    ids=["quick", "slow", "uneven"],
)
def test_a_simulated_playhead_moves_and_asks_as_the_browsers_does(waits, most):
    script = Path(__file__).with_name("playhead.mjs")
    given = {"step": STEP, "waits": waits, "most": most}
    real = json.loads(subprocess.check_output(["node", script, json.dumps(given)]))
    head, asked = Playhead(0, Playhead.FIRST_REEL * SPEED), []
    assert head.ahead == real["first"]
    for steps in waits:
        while not head.wants_more:
            head.step()
        asked.append([head.next_end, head.is_urgent])
        for _ in range(steps):
            head.step()
        head.receive(min(head.next_end, head.ahead + most), steps * STEP)
    assert asked == real["asked"]
    assert head.path == pytest.approx(real["path"])
