"""A class's drawings: students get only those that the teacher saw and shared."""

from itertools import chain

import pytest

from dashboard.classroom.commands.pooling import LeaveOutDrawings, ShareDrawings
from dashboard.classroom.commands.students import RemoveStudent
from dashboard.classroom.pool import classmates_drawings
from dashboard.errors import RefusedError
from dashboard.lesson_format.blocks import OWN_WORK
from dashboard.settings.drawings import MAX_POOLED
from tests.support.class_requests import saves_drawings
from tests.support.classes import Class
from tests.support.sketches import THINGS, drawings


class Drawers(Class):
    def __init__(self, count=3, each=2):
        super().__init__()
        self.project = self.set("/teach")
        self.members = [self.join(f"Student {number}") for number in range(count)]
        self.keys = [
            saves_drawings(member, self.project, drawings(each, seed))
            for seed, member in enumerate(self.members)
        ]

    def share(self):
        self.do(ShareDrawings(activity=self.project.id, keys=[*chain(*self.keys)]))

    def given(self, things=tuple(THINGS)):
        """To the first student."""
        found = classmates_drawings(self.members[0].secret, self.project.name, things)
        return {each.key for each in found}


def test_a_student_gets_the_shared_drawings_of_others_and_no_more(database):
    room = Drawers()
    with pytest.raises(RefusedError, match="has not shared"):
        room.given()
    room.share()
    _, second, third = room.keys
    assert room.given() == {*second, *third}

    saves_drawings(room.members[1], room.project, [*drawings(2, 1), *drawings(1, 99)])
    assert room.given() == {*second, *third}
    room.do(LeaveOutDrawings(activity=room.project.id, keys=third[:1], is_left_out=True))
    room.share()
    assert room.given() == {*second, *third[1:]}
    room.do(RemoveStudent(student=room.members[2].id))
    assert room.given() == {*second}


def test_a_shared_drawing_that_gets_another_name_is_no_longer_shared(database):
    room = Drawers(count=2)
    room.share()
    renamed = [each._replace(thing="unkind") for each in drawings(2, 1)]
    saves_drawings(room.members[1], room.project, renamed, things="unkind, sun")
    with pytest.raises(RefusedError, match="has not shared"):
        room.given(("unkind", "sun"))


def test_a_thing_that_nobody_else_drew_is_named_beside_those_that_they_did(database):
    room = Drawers()
    room.share()
    with pytest.raises(RefusedError, match=r"has drawn: cat\. They drew: fish, house, sun"):
        room.given(("sun", "cat"))


@pytest.mark.parametrize("text", ["", "[]", '{"drawings": 7}', '{"drawings": "x"}', "[" * 5000])
def test_one_students_spoiled_work_costs_the_others_nothing(database, text):
    room = Drawers()
    room.members[1].answers(room.project, OWN_WORK, text, id=None)
    room.share()
    assert room.given() == set(room.keys[2])


def test_past_the_limit_every_classmate_still_has_a_part(database):
    room = Drawers(count=8, each=30)
    room.share()
    given = room.given()
    assert len(given) <= MAX_POOLED
    assert all(len(given & set(keys)) >= 80 for keys in room.keys[1:])
