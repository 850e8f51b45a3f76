"""Starting a class, joining it, and the teacher's list."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from dashboard.classroom import guesses, joining
from dashboard.classroom.access import new_secret
from dashboard.classroom.classes import CODE_LETTERS, start_class
from dashboard.classroom.commands.running import ChangeCode, SetJoining
from dashboard.classroom.commands.students import (
    AddNames,
    AnswerRequest,
    RemoveUnlisted,
    RenameStudent,
)
from dashboard.classroom.joining import join, names_to_pick
from dashboard.classroom.roster import add_gradebook, issue_link
from dashboard.classroom.schema import Student
from dashboard.errors import RefusedError
from tests.support.classes import KEY, Class, Member, change_class

CANVAS = b"""Student,ID,SIS Login ID,Section,Essay (3),Rings (7)
    Points Possible,,,,10,5
"One, Student",11,one@school.example,A,7,
"Twin, Student",12,a@school.example,A,8,
"Twin, Student",13,b@school.example,A,9,
"""


def test_a_code_has_no_look_alikes_and_is_read_however_it_is_typed(room):
    assert not set(CODE_LETTERS) & set("0O1IL2568VQ")
    typed = room.code.lower().translate(str.maketrans("bgszu", "8652v"))
    assert names_to_pick(f" {typed[:3]} {typed[3:]}")[0] == "9B"


def test_only_the_key_starts_a_class_and_a_repeated_request_starts_one(database):
    with pytest.raises(RefusedError, match="not this server's teacher key"):
        start_class("wrong", "9B", new_secret())
    secret = new_secret()
    assert start_class(f" {KEY}\n", "9B", secret).id == start_class(KEY, "9B", secret).id


def test_a_join_whose_reply_was_lost_can_be_repeated(room):
    member = room.join("Student One")
    join(room.code, "Student One", member.secret)
    assert (room.names, room.requests()) == (["Student One"], [])


@pytest.mark.parametrize(
    "spelling", ["student  one", "One, Student", "Student\u200b One\u202e", "Ｓtudent One"]
)
def test_a_name_that_is_taken_needs_the_teachers_yes(room, spelling):
    room.join("Student One").answers("/xor", 1, "2")
    second = room.join(spelling)
    waiting = second.poll()
    (request,) = room.requests()
    assert waiting == {"status": "waiting", "request": request.number, "number": 0}
    assert second.answers("/xor", 1, "1")["status"] == "waiting"
    room.do(AnswerRequest(request=request.id, is_allowed=True))
    assert [each["answer"] for each in second.poll()["work"]["entries"]] == ["2"]


def test_a_refused_request_opens_nothing_and_few_can_wait(room):
    first = room.join("Student One")
    others = [room.join("Student One") for _ in range(5)]
    assert len(room.requests()) == joining.MAX_REQUESTS
    room.do(AnswerRequest(request=room.requests()[-1].id, is_allowed=False))
    statuses = [each.poll()["status"] for each in (first, *others)]
    assert statuses == ["member", "unknown", "unknown", "waiting", "waiting", "unknown"]


def test_of_many_who_give_one_name_at_once_only_one_gets_it(room):
    with ThreadPoolExecutor(4) as pool:
        members = list(pool.map(room.join, ["Student One"] * 4))
    assert sorted(each.poll()["status"] for each in members) == ["member"] + ["waiting"] * 3
    assert room.names == ["Student One"]


@pytest.mark.parametrize(
    ("name", "why"), [(" \u200b", "one letter"), ("a" * 101, "100 characters")]
)
def test_a_bad_name_is_refused(room, name, why):
    with pytest.raises(RefusedError, match=why):
        room.join(name)


def test_closing_or_changing_the_code_keeps_those_who_are_in(room):
    member = room.join("Student One")
    room.do(SetJoining(is_open=False))
    for attempt in (lambda: room.join("Student Two"), lambda: names_to_pick(room.code)):
        with pytest.raises(RefusedError, match="closed"):
            attempt()
    room.do(SetJoining(is_open=True))
    room.do(ChangeCode())
    with pytest.raises(RefusedError, match="No class has this code"):
        room.join("Student Two")
    assert member.poll()["status"] == "member"


def test_a_full_class_still_takes_those_on_its_list(room, monkeypatch):
    monkeypatch.setattr(joining, "MAX_STUDENTS", 3)
    room.do(AddNames(names="Listed One"))
    room.join("Made Up"), room.join("Has Worked").answers("/xor", 1, "1")
    with pytest.raises(RefusedError, match="at most"):
        room.join("One Too Many")
    assert room.join("listed one").poll()["work"]["name"] == "Listed One"
    assert room.do(RemoveUnlisted()) == "Removed 1 student."
    assert room.names == ["Listed One", "Has Worked"]


def test_a_flood_of_wrong_codes_is_limited_and_holds_up_no_class_that_is_being_taught(
    room, monkeypatch
):
    monkeypatch.setattr(guesses, "A_SECOND", 0)
    idle = Class()
    change_class(idle, teacher_seen=0)
    for number in range(guesses.AT_ONCE + 5):
        room.join(f"Student {number}")  # these are never counted
    assert idle.join("At Home").poll()["status"] == "member"
    told = []
    for code in ["000000"] * (guesses.AT_ONCE + 1) + [idle.code]:
        with pytest.raises(RefusedError) as refusal:
            names_to_pick(code)
        told.append(str(refusal.value))
    assert told[-3].startswith("No class")
    assert told[-2].startswith("Too many wrong codes")
    assert told[-1] == told[-2]  # so a guesser cannot tell that it was right
    assert room.join("In The Room").poll()["status"] == "member"
    monkeypatch.setattr(guesses, "A_SECOND", 1e9)
    assert idle.join("A Moment Later").poll()["status"] == "member"


def test_a_flood_of_wrong_keys_does_not_lock_out_a_long_right_one(database, monkeypatch):
    monkeypatch.setattr(guesses, "A_SECOND", 0)
    for _ in range(guesses.AT_ONCE):
        with pytest.raises(RefusedError, match="not this server's"):
            start_class("wrong", "9B", new_secret())
    assert Class().code
    monkeypatch.setenv("FOLDLAB_TEACHER_KEY", "short")
    with pytest.raises(RefusedError, match="Too many wrong keys"):
        start_class("short", "9B", new_secret())


def test_pasted_names_are_offered_and_take_in_those_who_have_joined(room):
    room.join("student two")
    told = room.do(AddNames(names="\ufeffStudent One\r\n\r\nStudent\tTwo\r\n"))
    assert told == "Added 1 name. 1 more were in the class already."
    assert names_to_pick(room.code)[1] == ["Student One", "student two"]
    assert room.join("Student One").poll()["status"] == "member"


@pytest.mark.parametrize(
    ("names", "why"), [("A, B, C", "each line"), ("A; B", "each line"), ("A\nB\na", "twice")]
)
def test_an_unclear_list_adds_nobody(room, names, why):
    with pytest.raises(RefusedError, match=why):
        room.do(AddNames(names=names))
    assert room.names == []


def test_a_gradebook_gives_names_and_ids_and_nothing_else(room):
    room.join("Student One")
    for _ in range(2):
        add_gradebook(room.secret, CANVAS)
    students = room.every(Student)
    assert [each.name for each in students] == [
        "Student One",
        "Twin, Student (…12)",
        "Twin, Student (…13)",
    ]
    assert [each.ids for each in students] == [{"Canvas id": id} for id in ("11", "12", "13")]


def test_a_rename_reaches_the_student_and_cannot_take_another_name(room):
    member, _ = room.join("Rude Name"), room.join("Student Two")
    with pytest.raises(RefusedError, match="Another student"):
        room.do(RenameStudent(student=member.id, name="student two"))
    room.do(RenameStudent(student=member.id, name="Student One"))
    assert member.poll()["work"]["name"] == "Student One"


def test_a_new_personal_link_has_the_work_and_ends_the_old_one(room):
    member = room.join("Student One")
    member.answers("/xor", 1, "2")
    fresh = Member(issue_link(room.secret, member.id))
    assert len(fresh.poll()["work"]["entries"]) == 1
    assert member.poll()["status"] == "unknown"
