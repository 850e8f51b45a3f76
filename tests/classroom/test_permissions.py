"""Every class callback and every command, against every caller who must be turned away."""

import json
import random

import pytest

from dashboard.app import server
from dashboard.classroom.access import new_secret
from dashboard.classroom.classes import replace_secret
from dashboard.classroom.commands import COMMANDS
from dashboard.classroom.commands.students import RemoveStudent
from dashboard.classroom.errors import NoAccessError
from dashboard.classroom.roster import issue_link
from dashboard.live_class.teacher import Queued, carry_out_commands
from tests.support.class_requests import (
    CLASS_CALLBACKS,
    PRIVATE,
    FullClass,
    class_request,
    right_secret,
)
from tests.support.classes import CHOICE, KEY, WRITTEN, Class, Member
from tests.support.dash_client import gate_reply
from tests.support.good_requests import post, survives_spoiling
from tests.support.junk import spoiled

# For students. A classmate's own secret rightly gets their own work, and the class's name.
FOR_MEMBERS = {"student-poll", "join-show_work", "pool-fetch_pool"}


@pytest.fixture(scope="module")
def client():
    return server.test_client()


def outsiders(room):
    """By who they are, the secret that each would send."""
    removed = room.join("Removed Student")
    room.do(RemoveStudent(student=removed.id))
    old_class_link, room.secret = room.secret, new_secret()
    replace_secret(old_class_link, room.secret)
    old_student_link = room.owner.secret
    room.owner.secret = issue_link(room.secret, room.owner.id)
    room.waiting = room.join(f"{PRIVATE} Name")
    return {
        "nobody": "",
        "a guess": new_secret(),
        "another student": room.other.secret,
        "a removed student": removed.secret,
        "a student who waits for the teacher's yes": room.waiting.secret,
        "another class's student": Class("Elsewhere").join("A Stranger").secret,
        "a class's replaced link": old_class_link,
        "a student's replaced link": old_student_link,
        "the teacher key": KEY,
        "the class's code": room.code,
        "the student": room.owner.secret,
        "the teacher": room.secret,
        "another class's teacher": Class("Elsewhere").secret,
    }


def contents_or_none(room):
    try:
        return room.contents()
    except NoAccessError:
        return None


def without_other(contents):
    """A classmate may change their own work, and takes a turn in the trial by asking."""
    kept, statuses = contents
    students = [each for each in kept["students"] if each["name"] != "Another Student"]
    activities = [each | {"turns": 0} for each in kept["activities"]]
    return kept | {"students": students, "activities": activities}, statuses


@pytest.mark.parametrize("callback", CLASS_CALLBACKS)
def test_a_callback_serves_its_own_caller_and_no_other(database, client, callback):
    room = FullClass()
    callers, right = outsiders(room), right_secret(room, callback)
    good = class_request(client, room, callback, right)
    before = without_other(room.contents())
    for who, secret in callers.items():
        if secret == right:
            continue
        reply = post(client, json.loads(json.dumps(good).replace(right, secret)))
        told = json.dumps(reply)
        if who == "another student" and callback in FOR_MEMBERS:
            told = told.replace(f"{PRIVATE} class", "")
        for private in (PRIVATE, "SECRET", room.code, room.secret, room.owner.secret):
            assert private not in told, who
        assert "ChangeSettings" not in told, who
        assert "started" not in told or who == "another class's teacher", who
        assert without_other(room.contents()) == before, who

    reply = post(client, class_request(client, room, callback, right))
    assert "refusal" not in gate_reply(reply)
    assert len(reply["response"]) > 1
    survives_spoiling(client, callback, good)


def test_what_the_table_looks_for_is_there_for_the_right_caller(database, client):
    room = FullClass()

    def told(callback):
        return json.dumps(
            post(client, class_request(client, room, callback, right_secret(room, callback)))
        )

    assert all(
        f"{PRIVATE} {part}" in told("student_dialog-show_student")
        for part in ("Name", "answer", "comment")
    )
    assert "SECRET" in told("marks_tab-show_marks")
    assert f"{PRIVATE} comment" in told("join-show_work")
    assert "SECRET" not in told("join-show_work") + told("student-poll")


def samples(room):
    """For each command, fields that change something."""
    sheet, student = {"activity": room.sheet.id}, {"student": room.owner.id}
    return {
        "AskFromLesson": sheet | {"question": WRITTEN},
        "AskNew": {"ask": "Which?", "choices": "A\nB", "right": 1},
        "MoveVote": {"vote": room.vote.id, "round": 2, "shown": "answer"},
        "CloseVote": {"vote": room.vote.id},
        "GivePoints": sheet | student | {"question": WRITTEN, "seen": "a", "points": "1"},
        "GiveComment": sheet | student | {"comment": "Another"},
        "SetFullPoints": sheet | {"points": "50"},
        "SetAttempt": sheet | {"attempt": "first"},
        "ReturnMarks": {"activity": room.assignment.id} | student,
        "Reopen": sheet | student,
        "RenameClass": {"name": "Renamed"},
        "SetJoining": {"is_open": False},
        "ChangeCode": {},
        "KeepLonger": {},
        "SetPace": sheet | {"pace": "follow", "step": 1},
        "Lead": {"place": room.assignment.name, "step": 1, "how": "start"},
        "Pause": {"is_paused": True},
        "Project": {"view": "network", "question": CHOICE} | sheet | student,
        "SetWork": {"link": "/xor", "due": "2030-01-01T10:00", "zone": "Europe/Paris"},
        "SetDue": sheet | {"due": "2030-01-01T10:00"},
        "TryTogether": {
            "start": str(room.assignment.id),
            "vary": "lr",
            "values": "0.1;1",
            "epoch": "5",
        },
        "ShareDrawings": {"activity": room.project.id, "keys": room.drawn[:2]},
        "LeaveOutDrawings": {"activity": room.project.id, "keys": room.drawn, "is_left_out": True},
        "AddNames": {"names": "Listed One\nListed Two"},
        "RenameStudent": student | {"name": "Renamed"},
        "SwapNames": student | {"was": "Renamed", "other": room.other.id},
        "AnswerRequest": {"request": room.request.id, "is_allowed": True},
        "LowerHand": student,
        "RemoveUnlisted": {},
        "RemoveActivity": sheet,
        "RemoveStudent": student,
        "DeleteClass": {},
    }


def send(secret, name, fields):
    (result,) = carry_out_commands(
        [Queued(number=1, secret=secret, command={"do": name, **fields})]
    )
    return result


def test_each_command_works_for_the_teacher_and_for_nobody_else(database):
    room = FullClass()
    callers = outsiders(room)
    room.request = room.requests()[0]
    room.join("No Work")
    assert samples(room).keys() == COMMANDS.keys()
    for name, fields in samples(room).items():
        before = room.contents()
        for who, secret in callers.items():
            if who != "the teacher":
                result = send(secret, name, fields)
                assert PRIVATE not in str(result), (name, who)
                assert "problem" in result or who == "another class's teacher", (name, who)
        assert room.contents() == before, name
        assert "problem" not in send(room.secret, name, fields), name
        assert contents_or_none(room) != before, name
    assert Member(room.owner.secret).poll()["status"] == "unknown"


def test_a_spoiled_command_gets_an_answer_and_leaves_the_class_readable(database):
    room, luck = FullClass(), random.Random(1)
    for name, fields in samples(room).items():
        for _ in range(12 if fields else 0):
            sent = json.loads(json.dumps(spoiled(fields, luck)))
            if isinstance(sent, dict):
                assert send(room.secret, name, sent).keys() & {"problem", "notice"}
    assert room.contents()[0]["class"]["code"] == room.code
