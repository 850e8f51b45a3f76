"""Students without browsers. Each asks for the reels that a browser would, when it would."""

import gzip
import json
import math
import random
import time
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from urllib.parse import urlsplit

from dashboard.cli.capacity.playhead import SPEED, Playhead
from dashboard.dense.experiments import experiment_link, read_whole
from dashboard.messages import Json
from dashboard.settings.forms import PLAYGROUND
from dashboard.trainer.player import TICK, next_reel

CALLBACK = "/_dash-update-component"
TRIES = 6
HEADERS_SENT = 500  # bytes, about what a browser adds to a request


def _on_main_form(component_id: str, name: str) -> Json:
    return {"id": json.loads(component_id.replace('["MATCH"]', '"main"')), "property": name}


class Student:
    playhead = Playhead
    speed = SPEED  # epochs a second, that this student asks for

    def __init__(self, site: str) -> None:
        address = urlsplit(site)
        connect = HTTPSConnection if address.scheme == "https" else HTTPConnection
        self.connection, self.prefix = connect(address.netloc, timeout=30), address.path.rstrip("/")
        self.latencies: list[float] = []
        self.errors = self.stalls = self.traffic = 0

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
        callbacks = json.loads(self.fetch("/_dash-dependencies"))
        on_server = (it for it in callbacks if not it["clientside_function"])
        wiring: Json = next(it for it in on_server if next_reel.name in it["inputs"][0]["id"])
        return wiring

    def reel(self, **request: object) -> Json:
        tag = {"purpose": "extend", "future": 1, "steps": 0}
        values = {"sent": {"number": 1, "triggers": []}, "wanted": {"tag": tag, "request": request}}
        outputs = self.wiring["output"].strip(".").split("...")
        body = {
            "output": self.wiring["output"],
            "outputs": [_on_main_form(*name.rsplit(".", 1)) for name in outputs],
        } | {
            part: [
                _on_main_form(it["id"], it["property"]) | {"value": values.get(it["property"])}
                for it in self.wiring[part]
            ]
            for part in ("inputs", "state")
        }
        while True:
            props = {k: v for it in self.call(body)["response"].values() for k, v in it.items()}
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
        until = int(self.playhead.FIRST_REEL * self.speed)
        self.resume = self.reel(link=self.link, until=until, stride=self.stride)["resume"]
        self.latencies, self.traffic = [], 0

    def play(self, seconds: float) -> Playhead:
        """A stall is a reel that came too late for the playhead to have kept its full speed."""
        pressed = asked = time.monotonic()
        head = self.playhead(pressed, self.resume["epoch"], self.speed)
        end, tick = pressed + seconds, TICK / 1000
        while True:
            while not head.wants_more and head.clock < end:
                head.step()
            wanted, in_hand = head.clock, head.in_hand
            # The gate remembers a tick that came while nothing was wanted.
            next_tick = pressed + tick * math.ceil((asked + 1e-3 - pressed) / tick)
            due = wanted if head.is_urgent else max(wanted, next_tick)
            time.sleep(max(0, min(due, end) - time.monotonic()))
            if (asked := time.monotonic()) >= end:
                break
            reel = self.reel(
                link=self.link, resume=self.resume, until=head.next_end, stride=self.stride
            )
            self.resume, now = reel["resume"], time.monotonic()
            self.stalls += now - wanted > in_hand
            head.play_until(min(now, end))
            head.receive(self.resume["epoch"], now - wanted)
        head.play_until(end)
        return head
