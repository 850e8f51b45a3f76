"""What /inside works out, and what its text claims."""

import re

from dashboard.catalog import lesson_file
from dashboard.replay import replay


def test_both_cures_that_the_primer_links_to_lower_the_test_loss():
    text = lesson_file("/inside").read_text(encoding="utf-8")
    found = re.findall(r"\((playground\?data=moons\S+?)\)", text)
    plain, decay, dropout = (replay(f"/{link}")["test_loss"] for link in found)
    assert max(decay, dropout) < plain / 2
