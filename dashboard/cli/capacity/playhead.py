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
SHORTEST_REEL, LONGEST_REEL = 0.5, 4
SECOND_SHARE, GROWTH = 0.6, 1.35
LEAD, URGENT_LEAD = 3, 2


@dataclass
class Playhead:
    FIRST_REEL: ClassVar[float] = 1.5  # seconds

    clock: float
    ahead: int  # the last epoch in hand
    full_speed: int = SPEED
    epoch: float = 0
    latency: float = 0.1
    waiting: float = 0
    lengths: list[int] = field(default_factory=list)  # the epochs in each reel since Play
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
    def lasting(self) -> float:
        overdue = max(0, self.waiting - self.latency)
        return 0.05 + 2 * max(self.latency, math.sqrt(overdue))

    @property
    def reel_length(self) -> float:
        grown = self.lengths[-1] * GROWTH if self.lengths else self.ahead * SECOND_SHARE
        return min(max(grown, SHORTEST_REEL * self.full_speed), LONGEST_REEL * self.full_speed)

    @property
    def next_end(self) -> int:
        return self.ahead + math.ceil(self.reel_length)

    def step(self) -> None:
        self.waiting += STEP * self.wants_more
        affordable = (self.ahead + 1 - self.epoch) / self.lasting
        self.epoch = min(self.epoch + STEP * min(self.full_speed, affordable), self.ahead)
        self.clock += STEP
        self.path.append(self.epoch)

    def play_until(self, clock: float) -> None:
        while self.clock + STEP <= clock:
            self.step()

    def note_latency(self, seconds: float) -> None:
        self.latency = max(seconds, (self.latency + seconds) / 2)

    def receive(self, ahead: int, seconds: float) -> None:
        self.lengths.append(ahead - self.ahead)
        self.ahead, self.waiting = ahead, 0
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
