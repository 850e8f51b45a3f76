"""A simulated teacher, and the simulated students of their live class."""

import random
import re
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count

from dashboard.classroom.access import new_secret
from dashboard.classroom.commands.base import Command
from dashboard.classroom.commands.running import DeleteClass
from dashboard.classroom.commands.setting import SetWork
from dashboard.cli.capacity.visitors import Visitor, Wiring
from dashboard.messages import Json

POLL_GAP, TRAINING_GAP, TEACHER_GAP = 1.5, 1.8, 1  # seconds, as in the browser
MOST_ANSWERS = 50  # in one poll
BROWSER = {"origin": "http://127.0.0.1", "theme": "light"}
RIGHT_FIRST_TIME = re.compile(r'<tr data-key="(\d+)"[^\n]*?<i class="first">')


class Teacher(Visitor):
    """Each window of theirs is a Teacher, with a connection of its own."""

    def __init__(self, site: str, wiring: Wiring, secret: str) -> None:
        super().__init__(site)
        self.site, self.wiring, self.secret = site, wiring, secret
        self.activity = "none"
        self.held: Json = {"class-shown.data": "", "projector-shown.data": {}}
        self.held |= {f"class-{part}.data": "" for part in ("settings", "work", "networks")}

    def window(self) -> "Teacher":
        other = Teacher(self.site, self.wiring, self.secret)
        other.activity = self.activity
        return other

    def look(self, callback: str, **more: object) -> Json:
        values = {
            "secret": self.secret,
            "browser.data": BROWSER,
            "class-activity.value": self.activity,
        }
        changed = self.answer_to(callback, values | self.held | more)
        self.held |= {
            f"{id}.data": props["data"] for id, props in changed.items() if "data" in props
        }
        return changed

    def do(self, command: Command) -> None:
        fields = {"do": type(command).__name__, **command.model_dump()}
        queued = [{"number": 1, "secret": self.secret, "command": fields}]
        (result,) = self.look("teacher-carry_out_commands", commands=queued)["teacher-link"][
            "results"
        ]
        if "problem" in result:
            raise ConnectionError(result["problem"])

    def set_work(self, link: str) -> int:
        """The activity's id."""
        self.do(SetWork(link=link))
        self.activity = self.look("heading-show_settings")["class-activity"]["options"][0]["value"]
        return int(self.activity)

    @property
    def code(self) -> str:
        return str(self.look("heading-show_settings")["class-code"]["children"])

    def watch_room(self) -> set[int]:
        """One tick of /class. If the grid was drawn, the students who have a right answer on it."""
        if "class-work" not in self.look("class_-poll"):
            return set()
        self.look("heading-show_arrivals")
        drawn = self.look("room_tab-show_room").values()
        grid = next(props["html"] for props in drawn if "html" in props)
        return set(map(int, RIGHT_FIRST_TIME.findall(grid)))

    def votes(self) -> int:
        found = re.search(r"'(\d+)', 'data-readout': 'voted'", str(self.look("ask_tab-show_vote")))
        return int(found[1]) if found else 0

    def watch_projector(self) -> None:
        self.look("projector-project")


@contextmanager
def own_class(site: str, key: str) -> Iterator[Teacher]:
    """It is deleted afterwards."""
    with closing((first := Visitor(site)).connection):
        teacher = Teacher(site, first.find_wiring(), new_secret())
    typed = {"class-start-key.value": key, "class-start-name.value": "Capacity test"}
    with closing(teacher.connection):
        teacher.answer_to("start-start", typed | {"data": teacher.secret, "n_clicks": 1})
        try:
            yield teacher
        finally:
            with suppress(OSError):
                teacher.do(DeleteClass())


class Member(Visitor):
    def __init__(self, site: str, wiring: Wiring) -> None:
        super().__init__(site)
        self.wiring, self.secret = wiring, new_secret()
        self.id = self.revision = 0
        self.news: Json = {}
        self.network_gap = 0.0
        self.vote = ""  # the lesson under which the open vote's answers go
        self._entries = count(1)

    def join(self, code: str, name: str) -> None:
        """With the requests that /join makes."""
        self.answer_to("join-look_up", {"value": code})
        typed = {"join-code.value": code, "join-name.value": name}
        self.answer_to("join-join_class", typed | {"data": self.secret, "n_clicks": 1})
        self.poll()
        self.answer_to("join-show_work", {"secret": self.secret, "browser.data": BROWSER})

    def entry(self, lesson: str, question: int, answer: str) -> Json:
        number = next(self._entries)
        return {
            "id": f"try{number}",
            "lesson": lesson,
            "question": question,
            "answer": answer,
            "time": number,
        }

    def poll(self, **changes: object) -> bool:
        """Whether the changes were saved."""
        known = {
            "secret": self.secret,
            "revision": self.revision,
            "news": self.news.get("version", ""),
        }
        changed = self.answer_to("student-poll", {"poll": known | {"changes": changes or None}})
        reply = changed["student-link"]["reply"]
        if work := reply.get("work"):
            self.id, self.revision = int(work["student"].split()[1]), work["revision"]
        self.network_gap = reply.get("network_gap", self.network_gap)
        if "news" in reply:
            self.news = reply["news"]
            found = re.search(r"vote-\d+", str(changed["class-vote-body"]))
            self.vote = found[0] if found else ""
        is_saved: bool = reply["status"] == "member"
        self.errors += not is_saved
        return is_saved


@contextmanager
def ticking(visitor: Visitor, gap: float, tick: Callable[[], object]) -> Iterator[None]:
    """As a page's Interval: in the background, and from a random moment."""
    stop = threading.Event()

    def run() -> None:
        due = time.monotonic() + random.uniform(0, gap)
        while not stop.wait(max(0, due - time.monotonic())):
            due = max(due + gap, time.monotonic())
            try:
                tick()
            except ConnectionError:
                visitor.errors += 1

    (thread := threading.Thread(target=run, daemon=True)).start()
    try:
        yield
    finally:
        stop.set()
        thread.join()
        visitor.connection.close()
