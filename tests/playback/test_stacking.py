"""A result never depends on who else is online."""

import random
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from dashboard.dense import grouping
from dashboard.dense.experiments import open_experiment
from dashboard.dense.grouping import kind_of
from dashboard.playback.reels import ReelRequest, make_reel
from dashboard.server import work_queue
from dashboard.server.work_queue import WORK_QUEUE
from dashboard.trainer.models import open_model, reel
from engine.activations import ACTIVATIONS
from engine.stacked import training as stacking

KINDS = [
    "",
    "batch=10&order=fixed&optimizer=sgd&output=tanh&points=255",
    "batch=7&points=60",
    "batch=1&points=9",
    "batch=13&points=21&order=fixed",
    "batch=3&points=31",
    "batch=2&points=10&optimizer=momentum",
    "optimizer=momentum&l2=0.01&points=77",
    "batch=10&points=50&l1=0.03&penalty=shrink",
    "batch=16&data=spiral3&points=90",
    "batch=10&data=hills&points=60",
    "batch=30&data=iris",
]


def any_student(query, luck):
    hidden = ",".join(str(luck.choice([1, 2, 3, 5, 8, 16])) for _ in range(luck.randrange(4)))
    features = luck.choice(["x1", "x1,x2", "x1,x2", "x1,x2,x1x2,sinx1,x2sq"])
    rate = 0.03 if "l1" in query or "l2" in query else luck.choice([0.003, 0.01, 0.03])
    activation, seed = luck.choice(list(ACTIVATIONS)), luck.randrange(99)
    shape = f"hidden={hidden}&activation={activation}&features={features}"
    return f"?{query}&{shape}&lr={rate}&seed={seed}&data_seed={seed}"


def uncached(request):
    return make_reel(open_model(request.link), request)


def reels_from_one_queue(requests, make=uncached, is_low_priority=True):
    def in_turn(request):
        with WORK_QUEUE.turns(is_low_priority):
            return make(request)

    with ThreadPoolExecutor(len(requests)) as pool, WORK_QUEUE.turns():
        jobs = [pool.submit(in_turn, request) for request in requests]
        while len(WORK_QUEUE) <= len(requests):
            threading.Event().wait(0.01)
    return [job.result() for job in jobs]


def bits(state):
    return [part.tobytes() for part in (state.parameters, *state.memory)], *state[2:]


@pytest.mark.parametrize("query", KINDS)
def test_every_bit_is_as_it_would_be_alone(query):
    luck = random.Random(query)
    experiments = [open_experiment(any_student(query, luck)) for _ in range(30)]
    starts = [(it, it.advance(it.initial_state(), luck.randrange(5))) for it in experiments * 2]
    starts = [start for start in starts if kind_of(*start)]  # a few are large, or diverge
    assert len(starts) > 30
    assert len({kind_of(*start) for start in starts}) == 1
    runs = [stacking.WaitingRun(*it, it[1].epoch + luck.randrange(1, 7)) for it in starts[9:]]
    stacking.train_together(runs, 6)
    for run, (experiment, start) in zip(runs, starts[9:], strict=True):
        alone = []
        experiment.advance(start, run.until, history=alone)
        shown = [state._replace(memory=()) for state in alone[:-1]]
        assert list(map(bits, run.passed)) == list(map(bits, [*shown, alone[-1]]))


def test_a_machine_whose_sums_differ_is_found_out(monkeypatch):
    assert stacking.is_exact.__wrapped__()
    gradient = stacking.StackedNetworks.gradient
    monkeypatch.setattr(
        stacking.StackedNetworks, "gradient", lambda *given: np.nextafter(gradient(*given), 1)
    )
    assert not stacking.is_exact.__wrapped__()


def test_a_crowd_gets_the_very_reels_that_each_would_get_alone(monkeypatch):
    small = "batch=10&optimizer=sgd&data=slope"
    queries = [
        f"{small}&hidden=3",
        f"{small}&hidden=4,2&changes=9:w1.1.1:2,20:lr:0.1,40:dropout:0.1",
        f"{small}&activation=linear&lr=1",  # it diverges
        f"{small}&hidden=8,8&activation=relu",
        "seed=1",
        "seed=2&hidden=5",
        "dropout=0.1",
    ]
    requests = [ReelRequest(link=f"?{query}", first=15, until=400) for query in queries]
    alone = [uncached(request) for request in requests]
    assert alone[2]["checks"][-1]["status"] == "diverged"
    together, train = set(), stacking.train_together

    def noting(runs, epochs):
        together.update(run.experiment for run in runs if len(runs) > 1)
        train(runs, epochs)

    monkeypatch.setattr(grouping, "train_together", noting)
    assert reels_from_one_queue(requests) == alone
    assert [open_experiment(it.link) in together for it in requests] == [True] * 6 + [False]
    assert not grouping._waiting


def test_the_whole_queue_joins_a_group_and_each_leaves_as_soon_as_it_is_done(monkeypatch):
    """Otherwise a short core trains a few at a time, while the rest stand in the queue."""
    monkeypatch.setattr(work_queue, "TURN", 1e-9)
    monkeypatch.setattr(grouping, "LONGEST_WAIT", 0)
    take_turn, turns = grouping._take_turn, []

    def noting(run, waiting):
        turns.append([each.can_go_on for each in waiting])
        take_turn(run, waiting)

    monkeypatch.setattr(grouping, "_take_turn", noting)
    reels_from_one_queue([ReelRequest(link=f"?seed={n}", until=5 + 3 * n) for n in range(12)])
    assert len(turns[0]) == 12 > len(turns[-1])
    assert all(map(all, turns))


@pytest.mark.parametrize(("seed", "is_low_priority"), [(77, True), (78, False)])
def test_a_class_that_asks_for_one_reel_at_the_same_moment_shares_one(
    monkeypatch, seed, is_low_priority
):
    monkeypatch.setattr(work_queue, "TURN", 0)
    request = ReelRequest(link=f"/words?seed={seed}", until=9)
    first, *others = reels_from_one_queue([request] * 6, reel, is_low_priority)
    assert all(other is first for other in others)
