"""A class with something of everything in it, and a good request for each of its callbacks."""

import copy
import json
import sys

from dashboard.classroom.access import new_secret, teaching
from dashboard.classroom.commands.asking import AskFromLesson
from dashboard.classroom.commands.marking import GiveComment, GivePoints, ReturnMarks
from dashboard.classroom.commands.pooling import ShareDrawings
from dashboard.classroom.commands.running import Project
from dashboard.classroom.commands.setting import TryTogether
from dashboard.classroom.exporting import export_class
from dashboard.classroom.news import link_for
from dashboard.classroom.schema import Activity, Vote
from dashboard.lesson_format.blocks import OWN_WORK
from dashboard.settings.drawings import drawings_text
from dashboard.ui.latest_callback import LatestCallback
from tests.support.classes import (
    ASSIGNMENT,
    CHALLENGE,
    CHOICE,
    KEY,
    SHEET,
    SOLUTION,
    WRITTEN,
    Class,
    checks_done,
    entry,
    weights_of,
)
from tests.support.dash_client import WIRING, data_uri
from tests.support.good_requests import open_page, post
from tests.support.sketches import drawings

PACKAGES = ("live_class", "pages.class_", "pages.join", "pages.projector")
CLASS_CALLBACKS = sorted(
    {
        member.name
        for name, module in list(sys.modules.items())
        if name.startswith(tuple(f"dashboard.{package}" for package in PACKAGES))
        for member in vars(module).values()
        if isinstance(member, LatestCallback) and member.function.__module__ == name
    }
)
assert set(CLASS_CALLBACKS) <= set(WIRING)

# Whatever is private has this in it. So has the worksheet's key, as SECRET.
PRIVATE = "Private"
BOOK = b"Student,ID,Section,Rings (7)\nPrivate Name,11,A,\nPrivate Listed,12,A,\n"


def saves_drawings(member, activity, drawn, **more):
    text = json.dumps({"drawings": drawings_text(drawn), **more})
    member.answers(activity, OWN_WORK, text, id=None)
    return [each.key for each in drawn]


class FullClass(Class):
    def __init__(self):
        super().__init__(f"{PRIVATE} class")
        self.sheet, self.assignment = self.set(SHEET.teacher), self.set(ASSIGNMENT)
        self.project = self.set("/teach")
        self.do(TryTogether(start="xor", vary="hidden", values="2;4", epoch="5"))
        self.trial = self.every(Activity)[-1]
        self.owner, self.other = self.join(f"{PRIVATE} Name"), self.join("Another Student")
        self.waiting = self.join(f"{PRIVATE} Name")
        own, weights = self.owner, weights_of(ASSIGNMENT, hidden="4", epoch="9")
        self.network = {"place": self.assignment.name, "weights": weights, "is_result": True}
        own.answers(self.sheet, CHOICE, "2")
        own.answers(self.sheet, WRITTEN, f"{PRIVATE} answer", id=None)
        own.answers(self.sheet, CHALLENGE, SOLUTION, met=True)
        own.trains(self.sheet, "/playground?data=rings", epoch="3")
        own.trains(self.assignment, ASSIGNMENT, epoch="3")
        own.trains(self.trial, link_for(own.id, self.trial), epoch="5")
        own.poll(place={"name": self.sheet.name, "step": 0}, is_hand_raised=True)
        self.drawn = saves_drawings(self.other, self.project, drawings(1, seed=0))
        self.do(ShareDrawings(activity=self.project.id, keys=self.drawn))
        checks_done()
        whose = {"activity": self.sheet.id, "student": own.id}
        self.do(GiveComment(**whose, comment=f"{PRIVATE} comment"))
        self.do(GivePoints(**whose, seen="", points="3"))
        self.do(ReturnMarks(**whose))
        self.do(AskFromLesson(activity=self.sheet.id, question=CHOICE))
        self.do(Project(view="answer", question=WRITTEN, **whose))
        self.vote = self.every(Vote)[-1]
        (self.request,) = self.requests()

    def contents(self):
        """All that is kept, and whether each secret still works."""
        checks_done()
        statuses = [member.poll()["status"] for member in (self.owner, self.waiting)]
        with teaching(self.secret) as teacher:
            return json.loads(export_class(teacher)), statuses


def class_request(client, room, callback, secret):
    """What the page would send for `room`, from a browser that has `secret`."""
    page = open_page(client, "/class").with_shell(client.get("/_dash-layout").json)
    page.props["own-classes"]["secret"] = room.secret
    page.take(post(client, page.request("class_-poll")))
    for path in ("/join", "/projector", *["/teach?step=9"] * (callback == "pool-fetch_pool")):
        other = open_page(client, path)
        page.props, page.types = page.props | other.props, page.types | other.types
    changes = {
        "answers": [entry(room.sheet.name, CHOICE, "1")],
        "place": {"name": room.assignment.name, "step": 1},
        "is_hand_raised": False,
        "networks": [room.network],
    }
    command = {"do": "RenameStudent", "student": room.owner.id, "name": "Renamed"}
    typed = {
        "own-classes": {"secret": secret},
        "projector-classes": {"secret": secret},
        "student-link": {"secret": secret, "poll": {"secret": secret, "changes": changes}},
        "teacher-link": {"commands": []},
        "class-shown": {"data": ""},
        "class-activity": {"value": str(room.sheet.id)},
        "class-student-picked": {"data": {"student": room.owner.id, "questions": [CHOICE]}},
        "class-student-reissue": {"submit_n_clicks": 1},
        "class-replace": {"submit_n_clicks": 1},
        "class-gradebook-file": {"contents": data_uri(BOOK), "filename": "a.csv"},
        "students-file": {"contents": data_uri(BOOK)},
        "class-start-key": {"value": secret},
        "class-start-name": {"value": "Another class"},
        "class-start-secret": {"data": new_secret()},
        "join-code": {"value": secret},
        "join-name": {"value": "A Newcomer"},
    }
    if callback == "teacher-carry_out_commands":
        typed["teacher-link"] = {"commands": [{"number": 1, "secret": secret, "command": command}]}
    if callback == "drawings_tab-show_drawings":
        typed["class-activity"] = {"value": str(room.project.id)}
    for component, props in typed.items():
        page.props[component] |= props
    for props in page.of_type("Button"):
        props["n_clicks"] = 1
    return copy.deepcopy(page.request(callback))


def right_secret(room, callback):
    """What the caller who may use this callback has."""
    others = {
        "student-poll": room.owner.secret,
        "pool-fetch_pool": room.owner.secret,
        "join-show_work": room.owner.secret,
        "join-look_up": room.code,
        "join-join_class": room.code,
        "start-start": KEY,
    }
    return others.get(callback, room.secret)
