"""Students without browsers. They ask for what assets/js/playback/run.js would, when it would."""

import gzip
import json
import math
import random
import re
import time
from dataclasses import dataclass, field
from http.client import HTTPConnection, HTTPException

from dashboard.components import class_list, player, table_panel
from dashboard.components.shell import TRIAL_PROGRESS
from dashboard.components.trainer import update_run
from dashboard.pages import trials
from dashboard.server.static import ASSETS
from tests.dashboard.dash_client import CALLBACK, Json, Page, data_uri, gate_reply, page_request


def _constant(script: str, name: str) -> float:
    """From the browser's own code, so that the two cannot drift apart."""
    text = (ASSETS / "js" / script).read_text(encoding="utf-8")
    for names, numbers in re.findall(r"^const \[?([\w, ]+?)\]? = \[?([\d., ]+)\]?;", text, re.M):
        if name in names.split(", "):
            return float(numbers.split(", ")[names.split(", ").index(name)])
    raise LookupError(f"{script} has no constant {name}.")


SPEED = 60  # epochs a second
SHORTEST_REEL, LONGEST_REEL, GROWTH, LEAD = (
    _constant("playback/run.js", name)
    for name in ("SHORTEST_REEL", "LONGEST_REEL", "GROWTH", "LEAD")
)
# Seconds. The player says what it wants at each report, and each tick lets one request go.
REPORT_EVERY, TICK = _constant("components/player.js", "REPORT_EVERY") / 1000, player.TICK / 1000
FETCHED_LATER = (
    "/_dash-layout",
    "/_dash-dependencies",
    "/_dash-component-suites/dash/dcc/async-slider.js",
    "/_dash-component-suites/dash/dcc/async-graph.js",
    "/_dash-component-suites/plotly/package_data/plotly.min.js",
)


def _next_time(after: float, start: float, every: float) -> float:
    return start + every * math.ceil((after - start) / every)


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
        sent = json.dumps(body, separators=(",", ":")).encode() if body else None
        headers = {"Accept-Encoding": "gzip", "Content-Type": "application/json"}
        self.connection.request("POST" if body else "GET", path, sent, headers)
        response = self.connection.getresponse()
        content = response.read()
        self.traffic += len(sent or "") + len(content) + len(str(response.headers)) + 500
        if response.status != 200:
            raise HTTPException(response.status)
        return gzip.decompress(content) if response.getheader("Content-Encoding") else content

    def ask(self, callback: str) -> None:
        """With as many tries as it takes, and any rest that the server asks for."""
        request = self.page.request(callback)
        for failures in range(6):
            began = time.monotonic()
            try:
                content = self.fetch(CALLBACK, request)
            except (OSError, HTTPException):
                self.errors += 1
                self.connection.close()
                time.sleep(0.4 * 2**failures * random.uniform(0.5, 1))
                continue
            self.latencies.append(time.monotonic() - began)
            self.page.take(reply := json.loads(content))
            if refusal := gate_reply(reply).get("refusal"):
                raise ValueError(refusal)
            time.sleep(gate_reply(reply).get("rest", 0))
            return
        raise ConnectionError("The server stayed away.")

    def reel(self, **request: object) -> Json:
        (props,) = self.page.of_type("Player")
        tag = {"purpose": "extend", "future": 1, "steps": 0}
        wanted = {"link": props["run"]["link"], "stride": 1, "first": None} | request
        props["wanted"] = {"tag": tag, "request": wanted}
        self.ask(player.next_reel.name)
        found: Json = props["reel"]["reel"]
        return found

    def open(self, link: str) -> None:
        """A trainer's page also checks its controls, and fetches a first reel before Play."""
        self.page = Page(json.loads(self.fetch(CALLBACK, page_request(link))))
        for props in self.page.of_type("Player"):
            self.ask(update_run.name)
            start = props["run"]["reel"]["resume"]
            self.resume = self.reel(resume=start, until=int(SHORTEST_REEL * SPEED))["resume"]
        self.latencies, self.traffic = [], 0

    def load_page(self) -> None:
        """All that a first visit fetches."""
        try:
            names = re.findall(r'(?:src|href)="(/[^"]+)"', self.fetch("/playground").decode())
            for name in [*names, *FETCHED_LATER]:
                self.fetch(name)
            self.open("/playground")
        except (OSError, HTTPException):
            self.errors += 1

    def upload(self, content: bytes, end: float) -> str:
        """Whether the file was "read" or "refused", or the server stayed "busy" to the end."""
        self.page.props[table_panel.FILE]["contents"] = data_uri(content)
        request = self.page.request(table_panel.read_table.name, [f"{table_panel.FILE}.contents"])
        while time.monotonic() < end:
            try:
                reply = json.loads(self.fetch(CALLBACK, request))
            except (OSError, HTTPException) as error:
                self.errors += error.args != (503,)
                self.connection.close()
                time.sleep(3)
                continue
            if not gate_reply(reply).get("busy"):
                self.page.take(reply)
                return "refused" if self.page.props[table_panel.PREVIEW]["hidden"] else "read"
            time.sleep(gate_reply(reply)["rest"])
        return "busy"

    def list_class(self, archive: bytes) -> int:
        """How many links /mark finds in a ZIP."""
        self.page.props[class_list.FILE] |= {"contents": [data_uri(archive)], "filename": ["a.zip"]}
        self.ask(class_list.read_list.name)
        return sum(bool(it["link"]) for it in self.page.props[class_list.ENTRIES]["data"])

    def train(self, end: float) -> None:
        """A stall is any time that the playhead would reach the last frame before more came."""
        latency, reels, is_short = 0.1, 1, False
        pressed = clock = asked = time.monotonic()
        first_report = pressed + random.uniform(0, REPORT_EVERY)
        while True:
            ahead = self.resume["epoch"]
            spare = (ahead - self.epochs) / SPEED - (LEAD + 2 * latency)
            wanted = _next_time(clock + spare, first_report, REPORT_EVERY) if spare > 0 else clock
            # The gate remembers a tick that came while nothing was wanted.
            due = wanted if is_short else max(wanted, _next_time(asked + 1e-3, pressed, TICK))
            time.sleep(max(0, min(due, end) - time.monotonic()))
            if (asked := time.monotonic()) >= end:
                break
            length = min(SHORTEST_REEL + GROWTH * reels, LONGEST_REEL)
            until = ahead + math.ceil(length * SPEED)
            reel = self.reel(resume=self.resume, until=until)
            self.resume, is_short = reel["resume"], reel["is_partial"]
            now = time.monotonic()
            self.epochs += SPEED * (now - clock)
            self.stalls += self.epochs > ahead
            self.epochs, clock, reels = min(self.epochs, ahead), now, reels + 1
            latency = (latency + min(now - wanted, 5)) / 2
        self.epochs = min(ahead, self.epochs + SPEED * (time.monotonic() - clock))

    def run_trial(self, end: float) -> None:
        while time.monotonic() < end:
            self.ask(trials.advance.name)
            if not self.page.props[TRIAL_PROGRESS]["data"]["running"]:
                raise ValueError("The trial should outlast the lesson.")
