"""What /bend works out, and what its text claims."""

import numpy as np

from dashboard.course.stored import stored, trained
from dashboard.dense.experiments import experiment_of
from engine.analysis.trials import dense_circles
from engine.forward import trace
from tests.support.opening import opened


def gap_between_rings(network, parameters):
    """As a share of their size, in the last hidden layer."""
    bent = trace(network, parameters, dense_circles(240).x)[-1].input
    return np.hypot(*(bent[:, 0::2, None] - bent[:, None, 1::2])).min() / np.ptp(bent, axis=1).max()


def test_the_rings_need_width_and_can_be_told_apart_until_more_training_presses_them_together():
    assert [row["perfect"] for row in stored()["trials"]["rings"]["rows"][:4]] == [0] * 4
    assert gap_between_rings(*trained("ring")[:2]) > 0.05
    run = experiment_of(opened("/playground?" + stored()["networks"]["ring"]["set"]))
    assert gap_between_rings(run.network, run.advance(run.initial_state(), 300).parameters) < 0.01
