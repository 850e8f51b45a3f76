"""Which of a student's networks counts for an assignment."""

from dashboard.classroom.commands.marking import (
    Reopen,
    ReturnMarks,
)
from dashboard.classroom.own_work import own_work
from dashboard.marking.marks import assignment_of, mark_whole
from dashboard.marking.ranking import OTHER_WEIGHTS
from tests.support.classes import (
    ASSIGNMENT,
    weights_of,
)


def test_an_assignment_keeps_the_best_network_and_marks_it_as_its_link(room):
    task, member = room.set(ASSIGNMENT), room.join("Student One")
    member.trains(task, ASSIGNMENT, hidden="8")
    assert room.points(task) == {"Student One": None}  # nothing has been trained
    member.trains(task, ASSIGNMENT, hidden="8", epoch="100")
    member.trains(task, ASSIGNMENT, epoch="5")
    member.trains(task, ASSIGNMENT, data="moons", hidden="8", epoch="300")  # data is locked
    (paper,) = room.marks(task).papers
    assert (paper.grade.points, paper.row["epoch"], paper.row["weights"]) == (10, 100, "verified")
    assert paper.work.mark == mark_whole(paper.row["link"], assignment_of(task.link))
    assert "epoch=300" in own_work(member.secret).activities[0].link


def test_with_hidden_test_points_the_last_network_counts(room):
    link = f"{ASSIGNMENT}&hide_test=1"
    task, member = (
        room.set(f"{link}#test_key=0123456789abcdef0123456789abcdef"),
        room.join("Student One"),
    )
    member.trains(task, link, hidden="8", epoch="100")
    assert room.points(task) == {"Student One": 10}
    member.trains(task, link, epoch="5")
    assert room.points(task) == {"Student One": 0}


def test_a_moving_frame_is_marked_by_replay_and_borrowed_weights_are_named(room):
    task = room.set(ASSIGNMENT)
    good, poor = (weights_of(ASSIGNMENT, hidden="8", epoch=epoch) for epoch in ("100", "1"))
    for name, is_exact in (("Moving", False), ("Resting", True)):
        weights = poor | {"parameters": good["parameters"], "exact": is_exact}
        room.join(name).poll(networks=[{"place": task.name, "weights": weights, "is_result": True}])
    rows = {paper.student.name: paper.row for paper in room.marks(task).papers}
    assert (rows["Moving"]["points"], rows["Moving"]["weights"]) == (0, "replayed")
    assert OTHER_WEIGHTS in rows["Resting"]["flags"]


def test_a_network_that_came_after_the_return_counts_once_it_is_reopened(room):
    task, member = room.set(ASSIGNMENT), room.join("Student One")
    member.trains(task, ASSIGNMENT, epoch="5")
    room.marks(task), room.do(ReturnMarks(activity=task.id))
    member.trains(task, ASSIGNMENT, hidden="8", epoch="100")
    reply = member.trains(task, ASSIGNMENT, epoch="6")
    assert (room.points(task), reply["work"]["returned"]) == ({"Student One": 0}, [task.name])
    room.do(Reopen(activity=task.id, student=member.id))
    assert room.points(task) == {"Student One": 10}
