"""A browser's playhead, without the browser: the rules of assets/js/playback/run.js."""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from dashboard.components.player import TICK
from dashboard.server.static import ASSETS

SPEED = 60  # epochs a second, as the playground opens
STEP = 0.05  # seconds of playing that are worked out at a time
WINDOW = 10  # steps, over which a change of speed can be seen


def _constant(name: str) -> float:
    """From the browser's own code, so that the two cannot drift apart."""
    text = (ASSETS / "js/playback/run.js").read_text(encoding="utf-8")
    if found := re.search(rf"^const {name} = ([\d.]+);", text, re.MULTILINE):
        return float(found[1])
    raise LookupError(f"run.js has no constant {name}.")


SHORTEST_REEL, LONGEST_REEL, GROWTH = map(_constant, ("SHORTEST_REEL", "LONGEST_REEL", "GROWTH"))
URGENT_REELS = _constant("URGENT_REELS")


def _reel_seconds(reels: int) -> float:
    return min(SHORTEST_REEL * GROWTH ** (reels - 1), LONGEST_REEL)


def _next_latency(before: float, latest: float) -> float:
    return max(latest, (before + latest) / 2)


class Rules(NamedTuple):
    speed: int = SPEED
    first_reel: float = _constant("FIRST_REEL")
    lead: float = _constant("LEAD")
    asks_ahead: float = _constant("ASKS_AHEAD")
    spreads_over: float = _constant("SPREADS_OVER")
    tick: float = TICK / 1000
    reel_seconds: Callable[[int], float] = _reel_seconds  # after so many reels
    next_latency: Callable[[float, float], float] = _next_latency


@dataclass
class Playhead:
    clock: float
    ahead: int  # the last epoch in hand
    rules: Rules = field(default_factory=Rules)
    epoch: float = 0
    reels: int = 1
    latency: float = 0.1
    waiting: float = 0
    is_slowed: bool = False
    path: list[float] = field(default_factory=list)  # the epoch after each step

    @property
    def wants_more(self) -> bool:
        enough = self.rules.lead + self.rules.asks_ahead * self.latency
        return self.ahead - self.epoch < self.rules.speed * enough

    @property
    def next_end(self) -> int:
        return self.ahead + math.ceil(self.rules.speed * self.rules.reel_seconds(self.reels))

    @property
    def is_urgent(self) -> bool:
        return self.is_slowed or self.reels < URGENT_REELS

    def step(self) -> None:
        self.waiting += STEP * self.wants_more
        lasting = 0.05 + self.rules.spreads_over * max(self.latency, self.waiting)
        affordable = (self.ahead + 1 - self.epoch) / lasting
        self.epoch = min(self.epoch + STEP * min(self.rules.speed, affordable), self.ahead)
        self.clock, self.is_slowed = self.clock + STEP, affordable < self.rules.speed
        self.path.append(self.epoch)

    def play_until(self, clock: float) -> None:
        while self.clock + STEP <= clock:
            self.step()

    def receive(self, ahead: int, seconds: float) -> None:
        self.ahead, self.reels, self.waiting = ahead, self.reels + 1, 0
        self.latency = self.rules.next_latency(self.latency, min(seconds, 5))

    @property
    def speed(self) -> float:
        """Epochs a second, since Play."""
        return self.epoch / (STEP * len(self.path))

    @property
    def stops(self) -> int:
        """Half seconds in which it moved at under a third of its own mean speed."""
        moves = (after - before for before, after in pairwise(self.path[::WINDOW]))
        return sum(moved < self.speed * STEP * WINDOW / 3 for moved in moves)
