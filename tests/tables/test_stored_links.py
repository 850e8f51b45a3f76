"""Links to a table with doubtful cells keep their points and their split."""

import json
from pathlib import Path

import pytest

from dashboard.replay import run_to, values_of
from dashboard.tables.points import with_file
from tests.tables.examples import doubtful

STORED = Path(__file__).parents[1] / "stored" / "doubtful-tables.json"


@pytest.mark.parametrize(
    "kept", json.loads(STORED.read_text(encoding="utf-8")), ids=lambda kept: kept["about"]
)
def test_a_stored_link_gives_its_numbers(kept):
    values = values_of(kept["link"])
    told = run_to(with_file(values, doubtful()) if "file=" in kept["link"] else values)
    assert (told["rows"], told["test_loss"]) == (kept["rows"], pytest.approx(kept["test_loss"]))
