"""A simulated student, who needs no browser.

It plays at a steady speed, and asks for a reel of a fixed length whenever it has few frames left.
If they run out before the reel comes, it stalls: it waits, and its mean speed falls.
"""

import math
import time
from typing import NamedTuple

from dashboard.cli.capacity.visitors import Visitor, Wiring, sleep_until
from dashboard.dense.experiments import experiment_link, read_whole
from dashboard.messages import Json
from dashboard.settings.forms import PLAYGROUND
from dashboard.trainer.player import next_reel

SPEED = 60  # epochs a second, as the playground opens
FIRST_REEL = 1.5  # seconds of frames, fetched before Play
REEL = 3  # seconds of frames, in each later request
LEAD = 2  # seconds of frames left, at which it asks for more


class Played(NamedTuple):
    speed: float  # epochs a second, from Play to the end
    stalls: int
    epochs_fetched: int


class Student(Visitor):
    speed = SPEED  # epochs a second, that this student asks for

    def reel(self, **request: object) -> Json:
        wanted = {"tag": {"purpose": "extend", "future": 1, "steps": 0}, "request": request}
        (player,) = self.answer_to(next_reel.name, {"wanted": wanted}).values()
        found: Json = player["reel"]["reel"]
        return found

    def get_ready(self, link: str, wiring: Wiring) -> None:
        """A page fetches its first reel before Play."""
        self.link, self.wiring = experiment_link(read_whole(PLAYGROUND, link)), wiring
        self.stride = math.ceil(self.speed / SPEED)  # a screen shows no more frames
        until = int(FIRST_REEL * self.speed)
        self.resume = self.reel(link=self.link, until=until, stride=self.stride)["resume"]
        self.latencies, self.traffic = [], 0

    def play(self, seconds: float) -> Played:
        pressed, first_epoch = time.monotonic(), self.resume["epoch"]
        end = pressed + seconds
        runs_out = pressed + first_epoch / self.speed  # when the frames in hand will have played
        waits = []
        while True:
            sleep_until(min(runs_out - LEAD, end))
            if time.monotonic() >= end:
                break
            epoch = self.resume["epoch"]
            until = epoch + REEL * self.speed
            reel = self.reel(link=self.link, resume=self.resume, until=until, stride=self.stride)
            self.resume = reel["resume"]
            arrived = min(time.monotonic(), end)
            if arrived > runs_out:
                waits.append(arrived - runs_out)
                runs_out = arrived
            runs_out += (self.resume["epoch"] - epoch) / self.speed
        speed = self.speed * (1 - sum(waits) / seconds)
        return Played(speed, len(waits), self.resume["epoch"] - first_epoch)
