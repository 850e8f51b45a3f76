"""Students without browsers. They ask for what assets/js/trainer/run.js would, when it would."""

import base64
import gzip
import json
import math
import random
import re
import time
from dataclasses import dataclass, field
from http.client import HTTPConnection, HTTPException
from typing import Any

SPEED = 60  # epochs a second
SHORTEST_REEL, LONGEST_REEL, GROWTH, LEAD, TICK = 1, 3, 0.25, 0.6, 0.2  # seconds

Json = dict[str, Any]


def service_call(service: str, body: Json) -> Json:
    """The body that Dash's renderer posts."""
    ask = {"id": f"ask-{service}", "property": "data", "value": {"tag": 1, "body": body}}
    return {
        "output": f"answer-{service}.data",
        "outputs": {"id": f"answer-{service}", "property": "data"},
        "inputs": [ask],
        "changedPropIds": [f"ask-{service}.data"],
    }


def upload_call(content: bytes) -> Json:
    return service_call("table", {"content": base64.b64encode(content).decode()})


def upload_outcome(response: Json) -> tuple[str, float]:
    """Whether the file was "read", "refused" or met a "busy" server, and the seconds to rest."""
    answer = response["response"]["answer-table"]["data"]
    outcome = "read" if "reply" in answer else "refused" if "refusal" in answer else "busy"
    return outcome, answer.get("rest", 0)


def page_call(link: str) -> Json:
    def location(name: str, value: str) -> Json:
        return {"id": "_pages_location", "property": name, "value": value}

    path, mark, query = link.partition("#")[0].partition("?")
    return {
        "output": ".._pages_content.children..._pages_store.data..",
        "outputs": [
            {"id": "_pages_content", "property": "children"},
            {"id": "_pages_store", "property": "data"},
        ],
        "inputs": [
            location("pathname", path),
            location("search", mark + query),
            {"id": "visit", "property": "data"},
        ],
        "state": [location("href", link)],
        "changedPropIds": ["_pages_location.pathname"],
    }


@dataclass
class Pupil:
    port: int
    latencies: list[float] = field(default_factory=list)
    errors: int = 0
    stalls: int = 0
    traffic: int = 0
    epochs: float = 0

    def __post_init__(self) -> None:
        self.connection = HTTPConnection("127.0.0.1", self.port, timeout=30)

    def fetch(self, path: str, body: Json | None = None) -> bytes:
        sent = json.dumps(body).encode() if body else None
        headers = {"Accept-Encoding": "gzip", "Content-Type": "application/json"}
        self.connection.request("POST" if body else "GET", path, sent, headers)
        response = self.connection.getresponse()
        content = response.read()
        self.traffic += len(sent or "") + len(content) + len(str(response.headers)) + 500
        if response.status != 200:
            raise HTTPException(response.status)
        return gzip.decompress(content) if response.getheader("Content-Encoding") else content

    def ask(self, service: str, body: Json) -> Json:
        """The reply, after as many tries as it takes, and after any rest that the server asks."""
        for failures in range(6):
            began = time.monotonic()
            try:
                content = self.fetch("/_dash-update-component", service_call(service, body))
            except (OSError, HTTPException):
                self.errors += 1
                self.connection.close()
                time.sleep(0.4 * 2**failures * random.uniform(0.5, 1))
                continue
            self.latencies.append(time.monotonic() - began)
            answer = json.loads(content)["response"][f"answer-{service}"]["data"]
            time.sleep(answer["rest"])
            reply: Json = answer["reply"]
            return reply
        raise ConnectionError("The server stayed away.")

    def upload(self, content: bytes, end: float) -> str:
        """The outcome, after trying for as long as the server is busy."""
        outcome, rest = "busy", 0.0
        while outcome == "busy" and time.monotonic() < end:
            time.sleep(rest)
            try:
                reply = self.fetch("/_dash-update-component", upload_call(content))
                outcome, rest = upload_outcome(json.loads(reply))
            except (OSError, HTTPException) as error:
                self.errors += error.args != (503,)
                self.connection.close()
                rest = 3
        return outcome

    def load_page(self) -> None:
        """All that a first visit fetches."""
        try:
            names = re.findall(r'(?:src|href)="(/[^"]+)"', self.fetch("/playground").decode())
            plotly = names[0].replace("icon.svg", "lib/plotly.js")
            for name in [*names, "/_dash-layout", "/_dash-dependencies", plotly]:
                self.fetch(name)
            self.fetch("/_dash-update-component", page_call("/playground"))
        except (OSError, HTTPException):
            self.errors += 1

    def train(self, link: str, end: float) -> None:
        """A stall is any time that the playhead would reach the last frame before more came."""
        resume, ahead, latency, clock = None, 0, 0.1, 0.0
        while (asked := time.monotonic()) < end:
            length = min(SHORTEST_REEL + GROWTH * len(self.latencies), LONGEST_REEL)
            body = {"link": link, "resume": resume, "until": ahead + math.ceil(length * SPEED)}
            reply = self.ask("reel", body)
            now = time.monotonic()
            if resume:
                self.epochs += SPEED * (now - clock)
                self.stalls += self.epochs > ahead
                self.epochs = min(self.epochs, ahead)
            resume, ahead, clock = reply["resume"], reply["resume"]["epoch"], now
            latency = (latency + now - asked) / 2
            spare = (ahead - self.epochs) / SPEED - (LEAD + 2 * latency)
            if spare > 0:
                time.sleep(min(spare + random.uniform(0, TICK), max(0, end - now)))
        self.epochs = min(ahead, self.epochs + SPEED * (time.monotonic() - clock))

    def run_trial(self, link: str, end: float) -> None:
        resume = None
        while time.monotonic() < end:
            body = {"link": link, "cell": 0, "first": 0, "resume": resume}
            resume = self.ask("trial", body).get("resume")
