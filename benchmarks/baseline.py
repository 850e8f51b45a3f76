"""Release 1.0.0, which the benchmarks measure in the same run as today's code."""

import subprocess
import time
import venv
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from dashboard.cli.capacity.playhead import Playhead
from dashboard.messages import Json
from tests.support.dyno import Dyno, dyno
from tests.support.pupils import Pupil
from tests.support.serving import ROOT, serving

COMMIT = "240fb09"
FOLDER = ROOT / ".venv" / COMMIT  # where no linter or test will look
PYTHON = FOLDER / ".venv/bin/python"


def install() -> None:
    """The first call takes a minute."""
    if (done := FOLDER / "installed").exists():
        return
    FOLDER.mkdir(parents=True, exist_ok=True)
    archive = subprocess.check_output(["git", "archive", COMMIT], cwd=ROOT)
    subprocess.run(["tar", "-x"], input=archive, cwd=FOLDER, check=True)
    venv.create(FOLDER / ".venv", with_pip=True)
    subprocess.run(
        [PYTHON, "-m", "pip", "install", "-qr", "requirements.txt"], cwd=FOLDER, check=True
    )
    done.touch()


@contextmanager
def serving_baseline() -> Iterator[str]:
    install()
    with serving(python=PYTHON, root=FOLDER) as site:
        yield site


def baseline_dyno(core: int) -> AbstractContextManager[Dyno]:
    install()
    return dyno(core, root=FOLDER, python=PYTHON)


class OldPlayhead(Playhead):
    FIRST_REEL = 1

    @property
    def wants_more(self) -> bool:
        return self.in_hand < 0.6 + 2 * self.latency

    @property
    def is_urgent(self) -> bool:
        return True  # it asked as soon as a reel came, and otherwise within 0.2 s

    @property
    def lasting(self) -> float:
        return 0.05 + 1.5 * self.latency

    @property
    def reel_length(self) -> float:
        return self.full_speed * min(1.25 + len(self.lengths) / 4, 3)

    def note_latency(self, seconds: float) -> None:
        self.latency = (self.latency + seconds) / 2


class OldPupil(Pupil):
    """Asks as release 1.0.0's pages did."""

    playhead = OldPlayhead
    rests_until, neurons = 0.0, 8

    def service(self, name: str, body: Json) -> Json:
        time.sleep(max(0, self.rests_until - time.monotonic()))
        ask = {"id": f"ask-{name}", "property": "data", "value": {"tag": 1, "body": body}}
        request = {
            "output": f"answer-{name}.data",
            "outputs": {"id": f"answer-{name}", "property": "data"},
            "inputs": [ask],
            "changedPropIds": [f"ask-{name}.data"],
        }
        answer = self.call(request)["response"][f"answer-{name}"]["data"]
        self.rests_until = time.monotonic() + answer["rest"]
        reply: Json = answer["reply"]
        return reply

    def find_wiring(self) -> Json:
        return {}

    def open(self, link: str) -> None:
        self.link = link

    def reel(self, **request: object) -> Json:
        return self.service("reel", request)

    def move_slider(self) -> None:
        self.neurons = self.neurons % 16 + 1
        link = f"?hidden={self.neurons},{self.neurons}"
        self.service("starts", {"link": link, "first": 0, "until": 0})

    def run_trial(self, end: float) -> None:
        resume = None
        while max(time.monotonic(), self.rests_until) < end:
            body = {"link": self.link, "cell": 0, "first": 0, "resume": resume}
            resume = self.service("trial", body).get("resume")


def classroom(students: int, shared: bool) -> None:
    """Prints its figures for a class with no heavy neighbours. Its misses are not today's."""
    install()
    subprocess.run([PYTHON, "-m", "pip", "install", "-q", "psutil"], check=True)
    options = ["--plain", "--students", str(students), *["--shared"] * shared]
    subprocess.run([PYTHON, "-m", "benchmarks.classroom", *options], cwd=FOLDER, check=False)
