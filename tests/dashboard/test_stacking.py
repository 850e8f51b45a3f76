import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from dashboard.playback import stacking
from dashboard.playback.experiments import open_experiment
from dashboard.playback.work_queue import WORK_QUEUE


@pytest.mark.parametrize(
    "query", ["", "optimizer=momentum&l2=0.01&points=77", "hidden=5,1,3&activation=relu"]
)
def test_every_bit_is_as_it_would_be_alone(query):
    runs = [open_experiment(f"?{query}&seed={n}&data_seed={n}") for n in range(5)]
    runs = [
        stacking.WaitingRun(run, run.advance(run.initial_state(), 37 * n), 20 + n)
        for n, run in enumerate(runs)
    ]
    stacking.train_together(runs)
    for run in runs:
        alone = []
        run.experiment.advance(run.state, run.state.epoch + run.epochs, history=alone)
        shown = [state._replace(memory=()) for state in alone[:-1]]
        np.testing.assert_equal(run.passed, [*shown, alone[-1]])


def test_when_one_diverges_all_are_left_to_train_alone():
    runs = [
        open_experiment(f"?data=slope&activation=linear&optimizer=sgd&lr=1&seed={n}")
        for n in (0, 1)
    ]
    runs = [stacking.WaitingRun(run, run.initial_state(), 50) for run in runs]
    stacking.train_together(runs)
    assert [run.passed for run in runs] == [None, None]


def test_those_of_one_kind_in_the_queue_go_together():
    runs = [open_experiment(query) for query in ("?seed=1", "?hidden=3", "?seed=2", "?batch=5")]

    def in_turn(run):
        with WORK_QUEUE:
            return stacking.train_with_others(run, run.initial_state(), 10)

    with ThreadPoolExecutor(4) as pool:
        with WORK_QUEUE:
            jobs = [pool.submit(in_turn, run) for run in runs]
            while len(WORK_QUEUE) < 5:
                threading.Event().wait(0.01)
        assert [job.result() is not None for job in jobs] == [True, False, True, False]
