"""A worker's threads take turns at work, first come first served.

Side by side they would pass Python's lock back and forth at every numpy call, and all finish later.
"""

import threading
import time
from collections import deque
from collections.abc import Callable
from typing import TypeVar

REST_PER_WAIT = 15  # seconds of rest for each second that a request has recently had to wait
JITTER = 0.01  # seconds that even an idle machine may keep a thread waiting
RECENT, LONGEST_REST = 2.0, 3.0  # seconds

Result = TypeVar("Result")


class WorkQueue:
    def __init__(self) -> None:
        self._queue: deque[tuple[int, threading.Event]] = deque()
        self._guard = threading.Lock()

    def __enter__(self) -> None:
        called = threading.Event()
        with self._guard:
            self._queue.append((threading.get_ident(), called))
            self._queue[0][1].set()
        called.wait()

    def __exit__(self, *_: object) -> None:
        with self._guard:
            self._queue.popleft()
            if self._queue:
                self._queue[0][1].set()

    def __len__(self) -> int:
        return len(self._queue)

    def is_mine(self) -> bool:
        with self._guard:
            return bool(self._queue) and self._queue[0][0] == threading.get_ident()

    def requeue(self) -> None:
        """Go to the back of the queue."""
        self.__exit__()
        self.__enter__()


WORK_QUEUE = WorkQueue()
_waits: deque[tuple[float, float]] = deque(maxlen=100)  # when urgent requests came, and their waits


def run_in_turn(
    work: Callable[[], Result], is_low_priority: Callable[[Result], bool]
) -> tuple[Result, float]:
    """The work's result, and how many seconds its browser should rest before asking again.

    Low-priority work rests in proportion to how busy the core is. So on an idle server a trial
    runs flat out, and on a busy one it gives way to those who are watching a network train.
    """
    began, began_work = time.perf_counter(), time.thread_time()
    with WORK_QUEUE:
        result = work()
    waited = (time.perf_counter() - began) - (time.thread_time() - began_work)
    if not is_low_priority(result):
        _waits.append((began, waited))
        return result, 0
    # The longest few are passed over: they may be this student's own, behind their own trial.
    recent = sorted(wait for when, wait in _waits.copy() if began - when < RECENT)[:-3]
    longest = max([0, *(wait - JITTER for wait in [waited, *recent])])
    return result, round(min(REST_PER_WAIT * longest, LONGEST_REST), 2)
