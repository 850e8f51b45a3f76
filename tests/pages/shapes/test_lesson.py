"""What /shapes works out, and what its text claims."""

import pytest

from dashboard.catalog import forms
from dashboard.course.challenges import progress
from dashboard.lesson_format.blocks import Challenge
from dashboard.settings import links


@pytest.mark.parametrize(
    ("query", "is_met"),
    [
        ("epoch=150", True),
        ("epoch=1", False),
        ("epoch=150&changes=5:lr:0.05", True),
        ("epoch=150&data=blobs", False),
        ("epoch=150&changes=5:l2:0.00001", False),
        ("epoch=150&changes=0:w1.1.1:0.3", False),
    ],
)
def test_a_challenge_counts_only_the_changes_that_it_allows(query, is_met):
    challenge = Challenge(ask="", change=["lr"], goal={"test_accuracy": "0.9.."})
    values = links.read(forms()["/shapes"], f"?{query}")
    assert values.notices == ()
    assert bool(progress(challenge, values).evidence) == is_met
