"""A simulated student, who needs no browser.

It plays at a steady speed, and asks for a reel of a fixed length whenever it has few frames left.
If they run out before the reel comes, it stalls: it waits, and its mean speed falls.
"""

import gzip
import json
import math
import random
import time
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from typing import NamedTuple
from urllib.parse import urlsplit

from dashboard.dense.experiments import experiment_link, read_whole
from dashboard.messages import Json
from dashboard.settings.forms import PLAYGROUND
from dashboard.trainer.player import next_reel

CALLBACK = "/_dash-update-component"
TRIES = 6
HEADERS_SENT = 500  # bytes, about what a browser adds to a request
SPEED = 60  # epochs a second, as the playground opens
FIRST_REEL = 1.5  # seconds of frames, fetched before Play
REEL = 3  # seconds of frames, in each later request
LEAD = 2  # seconds of frames left, at which it asks for more


class Played(NamedTuple):
    speed: float  # epochs a second, from Play to the end
    stalls: int
    epochs_fetched: int


def sleep_until(moment: float) -> None:
    time.sleep(max(0, moment - time.monotonic()))


def _on_main_form(component_id: str, name: str) -> Json:
    return {"id": json.loads(component_id.replace('["MATCH"]', '"main"')), "property": name}


def _reel_request(wiring: Json, request: Json) -> Json:
    """The body that Dash would post for the player."""
    tag = {"purpose": "extend", "future": 1, "steps": 0}
    values = {"sent": {"number": 1, "triggers": []}, "wanted": {"tag": tag, "request": request}}

    def with_value(dependency: Json) -> Json:
        name = dependency["property"]
        return _on_main_form(dependency["id"], name) | {"value": values.get(name)}

    outputs = wiring["output"].strip(".").split("...")
    return {
        "output": wiring["output"],
        "outputs": [_on_main_form(*name.rsplit(".", 1)) for name in outputs],
        "inputs": [with_value(dependency) for dependency in wiring["inputs"]],
        "state": [with_value(dependency) for dependency in wiring["state"]],
    }


class Student:
    speed = SPEED  # epochs a second, that this student asks for

    def __init__(self, site: str) -> None:
        address = urlsplit(site)
        connect = HTTPSConnection if address.scheme == "https" else HTTPConnection
        self.connection, self.prefix = connect(address.netloc, timeout=30), address.path.rstrip("/")
        self.latencies: list[float] = []
        self.errors = self.traffic = 0

    def fetch(self, path: str, body: Json | None = None) -> bytes:
        sent = json.dumps(body, separators=(",", ":")).encode() if body else None
        headers = {"Accept-Encoding": "gzip", "Content-Type": "application/json"}
        self.connection.request("POST" if body else "GET", self.prefix + path, sent, headers)
        response = self.connection.getresponse()
        content = response.read()
        self.traffic += len(sent or "") + len(content) + len(str(response.headers)) + HEADERS_SENT
        if response.status != 200:
            raise HTTPException(response.status)
        return gzip.decompress(content) if response.getheader("Content-Encoding") else content

    def call(self, body: Json) -> Json:
        """A callback's reply, after as many tries as it takes."""
        for failures in range(TRIES):
            began = time.monotonic()
            try:
                reply: Json = json.loads(self.fetch(CALLBACK, body))
            except (OSError, HTTPException):
                self.errors += 1
                self.connection.close()
                time.sleep(0.4 * 2**failures * random.uniform(0.5, 1))
                continue
            self.latencies.append(time.monotonic() - began)
            return reply
        raise ConnectionError("The server stopped answering.")

    def find_wiring(self) -> Json:
        """How this server's pages ask for a reel."""
        callbacks: list[Json] = json.loads(self.fetch("/_dash-dependencies"))
        on_server = (callback for callback in callbacks if not callback["clientside_function"])
        return next(wiring for wiring in on_server if next_reel.name in wiring["inputs"][0]["id"])

    def reel(self, **request: object) -> Json:
        """Asks until the server is no longer busy."""
        body = _reel_request(self.wiring, request)
        while True:
            props: Json = {}
            for changed in self.call(body)["response"].values():
                props |= changed
            if "reel" in props:
                found: Json = props["reel"]["reel"]
                return found
            if not props["reply"].get("busy"):
                raise ConnectionError(props["reply"]["refusal"])
            time.sleep(props["reply"]["rest"])

    def get_ready(self, link: str, wiring: Json) -> None:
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
