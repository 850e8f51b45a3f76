"""What /neuron works out, and what its text claims."""

from dashboard.catalog import course
from dashboard.course.challenges import progress
from dashboard.lesson_format.blocks import Challenge
from tests.support.opening import opened


def test_the_neuron_opens_flat_and_unsolved():
    values = opened("/neuron")
    assert "plot" not in values.texts["panels"]
    assert progress(course()["/neuron"].every(Challenge)[0], values)[::2] == (True, "")
