"""The students of `foldlab capacity`, who here also open pages, move sliders and upload files."""

import json
import re
import time
from http.client import HTTPException

from dashboard.cli.capacity.students import REEL, Student
from dashboard.pages.mark import class_list
from dashboard.pages.playground import table_panel
from dashboard.pages.trials import TRIAL_PROGRESS
from dashboard.pages.trials import page as trials
from dashboard.settings.training import SPEED, STOP
from dashboard.trainer.trainer import update_run
from dashboard.ui.form_state import FormState
from tests.support.dash_client import CALLBACK, Page, data_uri, gate_reply, page_request

FETCHED_LATER = ("/_dash-layout", "/_dash-dependencies")


class Pupil(Student):
    def ask(self, callback: str) -> None:
        self.page.take(reply := self.call(self.page.request(callback)))
        if refusal := gate_reply(reply).get("refusal"):
            raise ValueError(refusal)
        time.sleep(gate_reply(reply).get("rest", 0))

    def open(self, link: str) -> None:
        """A trainer's page also checks its controls, and fetches a first reel before Play."""
        self.page = Page(json.loads(self.fetch(CALLBACK, page_request(link))))
        if self.page.of_type("Player"):
            self.ask(update_run.name)
            self.wiring = self.find_wiring()
            if link.startswith("/playground"):
                self.get_ready(link, self.wiring)

    def state(self) -> FormState:
        return FormState.model_validate(self.page.find(part="state")[0]["data"])

    def play_to_end(self) -> float:
        """A lesson's short run. It gives the seconds until its last frame has been shown."""
        (player,), values = self.page.of_type("Player"), self.state().values
        began, resume = time.monotonic(), player["run"]["reel"]["resume"]
        shown_by, speed = began, int(values[SPEED])
        while (epoch := resume["epoch"]) < values[STOP]:
            until = min(values[STOP], epoch + REEL * speed)
            resume = self.reel(link=player["run"]["link"], resume=resume, until=until)["resume"]
            shown_by = max(shown_by, time.monotonic()) + (resume["epoch"] - epoch) / speed
        return shown_by - began

    def slide(self, key: str) -> float:
        """To its next stop. It gives the seconds until the picture has come."""
        (slider,), began = self.page.find(kind="number", key=key), time.monotonic()
        slider["value"] = (
            slider["min"] if slider["value"] >= slider["max"] else slider["value"] + slider["step"]
        )
        self.ask(f"{self.state().path[1:]}-draw")
        return time.monotonic() - began

    def move_slider(self) -> None:
        (neurons,) = self.page.find(kind="neurons")
        neurons["value"] = neurons["value"] % 16 + 1
        self.ask(update_run.name)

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

    def run_trial(self, end: float) -> None:
        while time.monotonic() < end:
            self.ask(trials.advance.name)
            if not self.page.props[TRIAL_PROGRESS]["data"]["running"]:
                raise ValueError("The trial should outlast the lesson.")
