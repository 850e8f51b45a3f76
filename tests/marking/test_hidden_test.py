"""An assignment whose test points stay hidden until marking."""

import json
from pathlib import Path

import pytest

from dashboard.cli import main
from dashboard.errors import RefusedError
from dashboard.exports.sharing import Draft, GoalRow
from dashboard.marking.marks import assignment_of, mark_whole
from dashboard.marking.rules import rules_of
from dashboard.replay import replay, values_of
from dashboard.settings.kinds import UnusableError
from tests.support.handing import handed_in

STORED = json.loads((Path(__file__).parents[1] / "stored/hidden-test.json").read_text())
GOAL = [GoalRow(measure="test_accuracy", bound="60%")]


def shared(query="data=moons&noise=0.3&hidden=4", keep=False, **typed):
    """The students' link, and the teacher's."""
    values = values_of(f"/playground?{query}")
    draft = Draft.of(values).model_copy(update={"hides_test": True, "goal": GOAL} | typed)
    return [draft.link(values, keep, for_teacher=it) for it in (False, True)]


def result(link, more=""):
    return handed_in(link.replace("&end=1", f"&epoch=40{more}&end=1"))


def test_only_the_teachers_link_has_the_secret_and_each_is_new():
    (students, teachers), (again, other) = shared(), shared()
    assert (students == again, teachers == other, "test_key" in students) == (True, False, False)
    assert len(values_of(teachers).texts["test_key"]) == 32
    assert "test_key" in teachers.partition("#")[2]  # which no server's log holds
    opened = values_of(students).texts
    assert (opened["hide_test"], opened["validation"], opened["lock"]) == ("1", "0.2", "hide_test")


def test_sharing_from_the_teachers_link_keeps_its_secret_and_never_hands_it_on():
    students, teachers = shared()
    query = teachers.partition("?")[2]
    assert shared(query) == [students, teachers]
    assert all("test_key" not in link for link in shared(query, hides_test=False))


def test_marking_scores_on_points_that_the_students_link_does_not_give():
    students, teachers = shared()
    link, key = result(students), values_of(teachers).texts["test_key"]
    mark, run = mark_whole(link, assignment_of(teachers)), "data=moons&noise=0.3&hidden=4"
    plain = f"/playground?{run}&validation=0.2&epoch=40"
    assert (mark.weights, mark.goal_met, mark.locks_changed) == ("verified", True, [])
    assert mark.test_loss == replay(f"{plain}&test_key={key}")["test_loss"]
    assert mark.test_loss != replay(plain)["test_loss"]
    assert replay(link)["test_loss"] is None


@pytest.mark.parametrize("trick", ["&hide_test=0", "&test_points=1", "&test_key=" + "7" * 32])
def test_nothing_in_a_result_chooses_its_test_points(trick):
    students, teachers = shared()
    honest, tricky = (
        mark_whole(result(students, it), assignment_of(teachers)) for it in ("", trick)
    )
    assert tricky.test_loss == honest.test_loss


def test_a_key_in_a_result_does_not_get_round_an_ordinary_assignments_data():
    link, _ = shared(hides_test=False)
    marks = [
        mark_whole(result(link, it), assignment_of(link)) for it in ("", "&test_key=" + "7" * 32)
    ]
    assert marks[0].test_loss == marks[1].test_loss


def test_marking_without_the_teachers_link_says_what_is_needed():
    students, teachers = shared()
    with pytest.raises(RefusedError, match="needs the teacher's link"):
        rules_of(assignment_of(students))
    with pytest.raises(SystemExit, match="needs the teacher's link"):
        main(["replay", result(students), "--assignment", students])
    assert "teacher's link" in mark_whole(result(students), assignment_of(students)).error
    assert "teacher's link" in mark_whole(result(students), None).notices[0]
    assert "assignment's link" in mark_whole(students, assignment_of(teachers)).error
    assert "cut short" in assignment_of(teachers[:-12]).refusal


def test_what_cannot_be_hidden_is_not_promised():
    for query in ("data=iris", "data=xor4"):
        students, teachers = shared(query)
        assert (students, "hide_test" in students) == (teachers, False)
    with pytest.raises(UnusableError, match="no test points"):
        shared("test_points=0")
    assert "validation" not in shared("epoch=9", keep=True)[0]


def test_a_stored_result_keeps_its_mark():
    mark = mark_whole(STORED["result"], assignment_of(STORED["teacher"]))
    assert (mark.test_loss, mark.notices) == (pytest.approx(STORED["test_loss"], rel=1e-9), [])
    assert values_of(STORED["students"]).notices == ()
