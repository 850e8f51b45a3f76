"""A browser's playhead, without the browser.

These are the rules of assets/js/playback/run.js, and tests/js/test_playhead.py holds them to it.
"""

import math
from dataclasses import dataclass, field
from itertools import pairwise
from typing import ClassVar

SPEED = 60  # epochs a second, as the playground opens
STEP = 0.05  # seconds of playing that are worked out at a time
WINDOW = 10  # steps, over which a change of speed can be seen
SHORTEST_REEL, LONGEST_REEL, GROWTH = 1, 3, 1.35
LEAD, URGENT_LEAD = 3, 2


@dataclass
class Playhead:
    FIRST_REEL: ClassVar[float] = 2  # seconds
    SPREADS_OVER: ClassVar[float] = 2  # latencies

    clock: float
    ahead: int  # the last epoch in hand
    full_speed: int = SPEED
    epoch: float = 0
    reels: int = 1
    latency: float = 0.1
    waiting: float = 0
    received: int = 0  # epochs, since Play
    path: list[float] = field(default_factory=list)  # the epoch after each step

    @property
    def in_hand(self) -> float:
        """Seconds of frames, at full speed."""
        return (self.ahead - round(self.epoch)) / self.full_speed

    @property
    def wants_more(self) -> bool:
        return self.in_hand < LEAD

    @property
    def is_urgent(self) -> bool:
        return self.in_hand < URGENT_LEAD

    @property
    def reel_seconds(self) -> float:
        return min(SHORTEST_REEL * GROWTH ** (self.reels - 1), LONGEST_REEL)

    @property
    def next_end(self) -> int:
        return self.ahead + math.ceil(self.full_speed * self.reel_seconds)

    def step(self) -> None:
        self.waiting += STEP * self.wants_more
        lasting = 0.05 + self.SPREADS_OVER * max(self.latency, self.waiting)
        affordable = (self.ahead + 1 - self.epoch) / lasting
        self.epoch = min(self.epoch + STEP * min(self.full_speed, affordable), self.ahead)
        self.clock += STEP
        self.path.append(self.epoch)

    def play_until(self, clock: float) -> None:
        while self.clock + STEP <= clock:
            self.step()

    def note_latency(self, seconds: float) -> None:
        self.latency = max(seconds, (self.latency + seconds) / 2)

    def receive(self, ahead: int, seconds: float) -> None:
        self.received += ahead - self.ahead
        self.ahead, self.reels, self.waiting = ahead, self.reels + 1, 0
        self.note_latency(min(seconds, 5))

    @property
    def speed(self) -> float:
        """Epochs a second, since Play."""
        return self.epoch / (STEP * len(self.path))

    @property
    def stops(self) -> int:
        """Half seconds in which it moved at under a third of its own mean speed."""
        moves = (after - before for before, after in pairwise(self.path[::WINDOW]))
        return sum(moved < self.speed * STEP * WINDOW / 3 for moved in moves)
