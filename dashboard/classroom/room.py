"""The grid: where each student is in an activity, how they are doing, and who is stuck."""

import time
from collections.abc import Sequence
from typing import Literal, NamedTuple

from sqlalchemy import select

from dashboard.classroom import checking
from dashboard.classroom.access import Teacher
from dashboard.classroom.activities import lesson_of, steps_of
from dashboard.classroom.answers import ByQuestion, Saved, awaits_check, given_by, is_solved
from dashboard.classroom.marks import Records, live_work, load_records
from dashboard.classroom.pace import Pacing, pacing_of
from dashboard.classroom.schema import Activity, Classroom, Progress, Student, Submission
from dashboard.classroom.votes import open_vote
from dashboard.course.judging import is_right
from dashboard.course.understanding import Understanding, understanding
from dashboard.lesson_format.blocks import Asked, Challenge, Guess
from dashboard.lesson_format.lesson import Lesson, Part
from dashboard.lesson_format.rendering import plain_text
from dashboard.marking.lesson_ranking import outcome_of
from dashboard.marking.marks import Mark

MISSES = 3
STILL, AWAY = 4, 30  # minutes with no progress, after which a student is stuck, or has gone

State = Literal["stuck", "wrong", "checking", "later", "first", "answered", "none"]


class Column(NamedTuple):
    label: str
    title: str
    positions: range  # of its steps in the tour. A question that is in no step has none.
    questions: list[Asked]
    is_further: bool = False  # whether it stands for all the steps that go further


class Cell(NamedTuple):
    states: list[State]  # for each of its questions
    is_here: bool = False
    is_seen: bool = False
    words: str = ""  # in place of the states' symbols


class Row(NamedTuple):
    student: Student
    cells: list[Cell]
    is_here: bool  # whether they have this activity open
    needs_help: str  # why, if they do
    understanding: Understanding | None  # of a lesson that they have opened


class Grid(NamedTuple):
    columns: list[Column]
    rows: list[Row]


class Room(NamedTuple):
    """All that the grid needs from the database."""

    classroom: Classroom
    records: Records
    steps: dict[int, tuple[int, int]]  # by student: the ids of their step, and of their furthest
    is_voting: bool


def load_room(teacher: Teacher, activity: Activity) -> Room:
    session = teacher.session
    query = select(Progress.student_id, Progress.step, Progress.furthest)
    found = session.execute(query.where(Progress.activity_id == activity.id))
    return Room(
        teacher.classroom,
        load_records(session, activity, teacher.every(Student)),
        {student: (step, furthest) for student, step, furthest in found},
        open_vote(session, teacher.classroom.id) is not None,
    )


def columns_of(lesson: Lesson) -> list[Column]:
    numbers = {block.id: number for number, block in enumerate(lesson.every(Asked), 1)}

    def asked(parts: Sequence[Part]) -> list[Asked]:
        return [part for part in parts if isinstance(part, Asked)]

    def alone(parts: Sequence[Part]) -> list[Column]:
        return [
            Column(f"Q{numbers[block.id]}", plain_text(block.ask), range(0), [block])
            for block in asked(parts)
        ]

    before, steps, after = lesson.sections()
    core = lesson.core_length
    tour = [
        Column(str(at), step.title, range(at, at + 1), asked(parts))
        for at, (step, parts) in enumerate(steps[:core], 1)
    ]
    if further := steps[core:]:
        questions = [block for _, parts in further for block in asked(parts)]
        tour.append(Column("+", "Go further", range(core + 1, len(steps) + 1), questions, True))
    return [*alone(before), *tour, *alone(after)]


def state_of(block: Asked, saved: Sequence[Saved]) -> State:
    """A guess is made before the lesson has taught it, so a wrong one is no miss."""
    if not (saved and (given := given_by(block, saved))):
        return "none"
    if awaits_check(block, saved):
        return "checking"
    outcome = outcome_of(block, given, is_solved(saved))
    if outcome.last_right is None or isinstance(block, Guess):
        return "answered"
    if outcome.last_right:
        return "first" if outcome.first_right else "later"
    tries = [each.text for each in saved if not each.is_draft]
    misses = [text for text in tries if isinstance(block, Challenge) or not is_right(block, text)]
    return "stuck" if len(misses) >= MISSES else "wrong"


def _cell(column: Column, saved: ByQuestion, position: int, furthest: int) -> Cell:
    """`position` is 0 for a student who is elsewhere. Nobody has to answer what goes further."""
    states = [state_of(block, saved.get(block.id, ())) for block in column.questions]
    if column.is_further:
        states = [state for state in states if state != "none"]
    is_seen = bool(column.positions) and column.positions[0] <= furthest
    return Cell(states, position in column.positions, is_seen)


def _result_cells(submission: Submission | None, is_here: bool, is_seen: bool) -> list[Cell]:
    opened = Cell([], is_here, is_seen)
    if not (submission and submission.mark):
        return [opened, Cell([]), Cell(["none"])]
    mark = Mark.model_validate(submission.mark)
    is_met = mark.goal_met is not False and not (mark.locks_changed or mark.error)
    epochs = Cell([], is_seen=True, words=f"{mark.epoch or 0:,}")
    return [opened, epochs, Cell(["first" if is_met else "wrong"])]


def _why_stuck(
    room: Room, student: Student, cells: Sequence[Cell], pacing: Pacing, position: int
) -> str:
    """Nobody is stuck for waiting where the teacher holds them."""
    if student.is_hand_raised:
        return "hand up"
    idle = (time.time() - (student.active or 0)) / 60
    if student.activity_id != room.records.activity.id or idle > AWAY:
        return ""
    states = [state for cell in cells for state in cell.states]
    if "stuck" in states:
        return f"{MISSES} misses"
    is_held = bool(pacing.step) and position >= pacing.step
    is_finished = bool(states) and not {"none", "wrong"} & set(states)
    minutes = int(min(idle, (time.time() - room.classroom.paced) / 60))
    is_waiting = pacing.is_paused or room.is_voting or is_held or is_finished
    return f"{minutes} min still" if minutes >= STILL and not is_waiting else ""


def grid_of(room: Room) -> Grid:
    activity, students, submissions, answers = room.records
    pacing = pacing_of(room.classroom)
    if room.classroom.activity_id != activity.id:
        pacing = Pacing(is_paused=pacing.is_paused)
    if lesson := lesson_of(activity):
        columns = columns_of(lesson)
    else:
        last = "Finished" if activity.kind == "together" else "Goal"
        columns = [Column(label, label, range(0), []) for label in ("Opened", "Epoch", last)]
    positions = {step.id: at for at, step in enumerate(steps_of(activity), 1)}
    rows = []
    for student in students:
        step_ids = room.steps.get(student.id, (0, 0))
        position, furthest = (positions.get(id, 0) for id in step_ids)
        is_here, saved = student.activity_id == activity.id, answers.get(student.id, {})
        understood = None
        if lesson:
            cells = [_cell(each, saved, position if is_here else 0, furthest) for each in columns]
            if saved or any(step_ids):
                understood = understanding(lesson, live_work(lesson.every(Asked), saved).answers)
        else:
            cells = _result_cells(submissions.get(student.id), is_here, any(step_ids))
        if any("checking" in cell.states for cell in cells):
            checking.check_challenges(student.id)
        why = _why_stuck(room, student, cells, pacing, position)
        rows.append(Row(student, cells, is_here, why, understood))
    return Grid(columns, rows)
