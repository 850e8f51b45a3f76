import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from dashboard.runs import convoy
from dashboard.runs.experiments import open_experiment
from dashboard.runs.turns import TURN


@pytest.mark.parametrize(
    "query", ["", "optimizer=momentum&l2=0.01&points=77", "hidden=5,1,3&activation=relu"]
)
def test_every_bit_is_as_it_would_be_alone(query):
    runs = [open_experiment(f"?{query}&seed={n}&data_seed={n}") for n in range(5)]
    riders = [
        convoy.Rider(run, run.advance(run.begin(), 37 * n), 20 + n) for n, run in enumerate(runs)
    ]
    convoy.drive(riders)
    for rider in riders:
        alone = []
        rider.experiment.advance(rider.state, rider.state.epoch + rider.epochs, history=alone)
        shown = [state._replace(memory=()) for state in alone[:-1]]
        np.testing.assert_equal(rider.passed, [*shown, alone[-1]])


def test_when_one_diverges_all_are_left_to_train_alone():
    runs = [
        open_experiment(f"?data=slope&activation=linear&optimizer=sgd&lr=1&seed={n}")
        for n in (0, 1)
    ]
    riders = [convoy.Rider(run, run.begin(), 50) for run in runs]
    convoy.drive(riders)
    assert [rider.passed for rider in riders] == [None, None]


def test_those_of_one_kind_in_the_queue_go_together():
    runs = [open_experiment(query) for query in ("?seed=1", "?hidden=3", "?seed=2", "?batch=5")]

    def in_turn(run):
        with TURN:
            return convoy.ride(run, run.begin(), 10)

    with ThreadPoolExecutor(4) as pool:
        with TURN:
            jobs = [pool.submit(in_turn, run) for run in runs]
            while len(TURN) < 5:
                threading.Event().wait(0.01)
        assert [job.result() is not None for job in jobs] == [True, False, True, False]
