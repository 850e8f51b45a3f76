"""A worker's one queue for its core. Its threads work one at a time, in turns.

Side by side they would pass Python's lock back and forth at every numpy call, and all finish later.

Pages and sliders go first. All low-priority work (reels, trials, marking) shares the rest equally:
the next turn goes to the request that is furthest behind its share. So the core is busy for as
long as any request is ready for it.
"""

import heapq
import itertools
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from dashboard.errors import BusyError

TURN = 0.01  # seconds, after which long work gives way
MOST_WAITING = 112  # low-priority requests. Each holds a thread, and a slider must find one free.
ONE_PAGE = 5  # requests that a student who is alone can have under way


@dataclass(order=True)
class Ticket:
    """One request's place in the queue. The lowest goes next."""

    is_low_priority: bool
    used: float  # seconds of the core, counted on from the queue's `fair_share` when it came
    number: int
    waited: float = field(default=0, compare=False)  # seconds, among more than ONE_PAGE
    called: threading.Event = field(default_factory=threading.Event, compare=False)


class WorkQueue:
    def __init__(self) -> None:
        self._guard = threading.Lock()
        self._numbers = itertools.count()
        self._waiting: list[Ticket] = []  # a heap
        self._working: Ticket | None = None
        self._thread: int | None = None  # that of the working ticket
        self._aside = 0  # how many have stepped aside
        self._turn_began = 0.0
        self._fair_share = 0.0  # seconds that a request would have had, had it always been here

    def __len__(self) -> int:
        return len(self._waiting) + self._aside + (self._working is not None)

    def is_mine(self) -> bool:
        return self._thread == threading.get_ident()

    @property
    def ticket(self) -> Ticket:
        """That of the request whose turn it is."""
        assert self._working
        return self._working

    @contextmanager
    def turns(self, is_low_priority: bool = False) -> Iterator[Ticket]:
        """Wait for the core, and hold it but for calls of `give_way`."""
        with self._guard:
            if is_low_priority and len(self) >= MOST_WAITING:
                raise BusyError
            ticket = Ticket(is_low_priority, self._fair_share, next(self._numbers))
            self._join(ticket)
        self._wait(ticket)
        try:
            yield ticket
        finally:
            with self._guard:
                self._end_turn(ticket)
                self._call_next()

    def give_way(self) -> None:
        """Long work calls this often, holding no lock. Outside the queue it does nothing."""
        ticket = self._working
        if not (ticket and self.is_mine()) or time.perf_counter() - self._turn_began < TURN:
            return
        self._queue_again(ticket)

    def _queue_again(self, ticket: Ticket) -> None:
        with self._guard:
            self._end_turn(ticket)
            heapq.heappush(self._waiting, ticket)
            self._call_next()
        self._wait(ticket)

    @contextmanager
    def on_behalf_of(self, tickets: Sequence[Ticket]) -> Iterator[None]:
        """Work that serves all these requests, this one among them, is paid for by all alike.

        Otherwise each would be owed a long turn, and a request that comes or is done meanwhile
        would wait for them all.
        """
        began = time.perf_counter()
        yield
        seconds = time.perf_counter() - began
        with self._guard:
            self.ticket.used -= seconds
            for ticket in tickets:
                ticket.used += seconds / len(tickets)
            heapq.heapify(self._waiting)

    def bring_forward(self, tickets: Sequence[Ticket]) -> None:
        """These requests go next, of the low-priority ones, whatever they have used."""
        with self._guard:
            least = min(ticket.used for ticket in (self.ticket, *self._waiting))
            for ticket in tickets:
                ticket.used = min(ticket.used, least - TURN)
            heapq.heapify(self._waiting)

    def step_aside(self, seconds: float) -> None:
        """Leave the core for a while, and then queue as if new."""
        ticket = self.ticket
        if not seconds:  # it stays in the queue, where it can be brought forward
            ticket.used = max(ticket.used, self._fair_share)
            self._queue_again(ticket)
            return
        with self._guard:
            self._end_turn(ticket)
            self._call_next()
            self._aside += 1
        time.sleep(seconds)
        with self._guard:
            self._aside -= 1
            ticket.used = max(ticket.used, self._fair_share)
            self._join(ticket)
        self._wait(ticket)

    def _join(self, ticket: Ticket) -> None:
        heapq.heappush(self._waiting, ticket)
        if self._working is None:
            self._call_next()

    def _wait(self, ticket: Ticket) -> None:
        began, is_crowded = time.perf_counter(), len(self) > ONE_PAGE
        ticket.called.wait()
        ticket.called.clear()
        self._thread, self._turn_began = threading.get_ident(), time.perf_counter()
        if is_crowded:
            ticket.waited += self._turn_began - began

    def _end_turn(self, ticket: Ticket) -> None:
        seconds = time.perf_counter() - self._turn_began
        ticket.used += seconds
        self._fair_share += seconds / len(self)
        self._thread = None

    def _call_next(self) -> None:
        self._working = heapq.heappop(self._waiting) if self._waiting else None
        if self._working:
            self._working.called.set()


WORK_QUEUE = WorkQueue()
