"""A worker's threads take turns at work, first come first served.

Side by side they would pass Python's lock back and forth at every numpy call, and all finish later.
"""

import threading
from collections import deque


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
