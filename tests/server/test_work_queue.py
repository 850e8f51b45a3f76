"""The order in which requests get the core. The clock is the test's own."""

import threading
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from dashboard.errors import BusyError
from dashboard.server import work_queue
from dashboard.server.serving import THREADS
from dashboard.server.work_queue import MOST_WAITING, ONE_PAGE, TURN, Ticket, WorkQueue


def order_of(monkeypatch, *jobs):
    """Each job is a name, whether it has low priority, and the length of each piece, in turns."""
    clock, queue, done = SimpleNamespace(now=0.0), WorkQueue(), []
    monkeypatch.setattr(work_queue, "time", SimpleNamespace(perf_counter=lambda: clock.now))

    def work(name, is_low_priority, pieces):
        with queue.turns(is_low_priority):
            for turns in pieces:
                queue.give_way()
                done.append(name)
                clock.now += 1.01 * TURN * turns

    with ThreadPoolExecutor(len(jobs)) as pool, queue.turns():
        for count, job in enumerate(jobs, 2):
            pool.submit(work, *job)
            while len(queue) < count:
                threading.Event().wait(0.001)
    assert len(queue) == 0
    return "".join(done)


def test_a_slider_goes_before_long_work_that_came_first(monkeypatch):
    jobs = ("a", True, [1, 1]), ("b", True, [2, 1]), ("S", False, [1, 1])
    assert order_of(monkeypatch, *jobs) == "SSabab"


def test_long_work_shares_the_core_by_time_and_not_by_turns(monkeypatch):
    assert order_of(monkeypatch, ("a", True, [3.5, 1]), ("b", True, [1] * 5)) == "abbbbab"


def test_work_on_behalf_of_several_is_paid_for_by_each(monkeypatch):
    clock, queue, other = SimpleNamespace(now=0.0), WorkQueue(), Ticket(True, 0.0, 9)
    monkeypatch.setattr(work_queue, "time", SimpleNamespace(perf_counter=lambda: clock.now))
    with queue.turns(is_low_priority=True) as own, queue.on_behalf_of([own, other]):
        clock.now += 4
    assert (own.used, other.used) == (2, 2)


def test_a_full_queue_turns_long_work_away_and_still_takes_a_slider(monkeypatch):
    assert MOST_WAITING < THREADS
    monkeypatch.setattr(work_queue, "MOST_WAITING", 1)
    queue = WorkQueue()

    def enter(is_low_priority):
        with queue.turns(is_low_priority):
            return "answered"

    with ThreadPoolExecutor(1) as pool, queue.turns(is_low_priority=True):
        with pytest.raises(BusyError):
            pool.submit(enter, True).result()
        slider = pool.submit(enter, False)
        while len(queue) < 2:
            threading.Event().wait(0.001)
    assert slider.result() == "answered"


def test_work_that_fails_frees_the_core():
    queue = WorkQueue()
    with pytest.raises(ZeroDivisionError), queue.turns():
        raise ZeroDivisionError
    assert (len(queue), queue.is_mine()) == (0, False)


@pytest.mark.parametrize(("others", "counts"), [(ONE_PAGE - 1, False), (ONE_PAGE, True)])
def test_a_wait_behind_one_pages_own_requests_does_not_count_as_a_busy_server(others, counts):
    queue = WorkQueue()

    def waited():
        with queue.turns() as ticket:
            return ticket.waited

    with ThreadPoolExecutor(others) as pool, queue.turns():
        for length in range(2, others + 2):
            last = pool.submit(waited)
            while len(queue) < length:
                threading.Event().wait(0.001)
        threading.Event().wait(0.05)
    assert (last.result() > 0) == counts
