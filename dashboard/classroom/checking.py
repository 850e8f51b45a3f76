"""Training again what students say that they have done, in the background, as it arrives.

All that waits to be checked is in the database. So if a worker stops, the next page that shows the
work asks for it again. Checks share the core with everything else, through the work queue.
"""

import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress

from sqlalchemy import exists, select, update
from sqlalchemy.orm import Session, aliased

from dashboard.classroom.activities import assignment_for, form_and_lesson
from dashboard.classroom.database import reading, writing
from dashboard.classroom.schema import Activity, Answer, Progress, Student, Submission
from dashboard.errors import BusyError, RefusedError
from dashboard.lesson_format.blocks import Challenge
from dashboard.marking.lesson_marks import meets_challenge
from dashboard.marking.marks import mark_whole
from dashboard.server.work_queue import WORK_QUEUE

AT_ONCE = 2  # checks of each kind, however many are waiting


def _note_change(session: Session, student_id: int) -> None:
    is_this = Student.id == student_id
    session.execute(update(Student).where(is_this).values(revision=Student.revision + 1))


def _check_a_challenge(student_id: int) -> bool:
    other = aliased(Answer)
    is_solved = exists().where(
        other.student_id == student_id,
        other.lesson == Answer.lesson,
        other.question == Answer.question,
        other.is_met.is_(True),
    )
    query = (
        select(Answer, Activity)
        .join(Student, Student.id == Answer.student_id)
        .join(Activity, (Activity.class_id == Student.class_id) & (Activity.name == Answer.lesson))
        .where(Student.id == student_id, Activity.kind == "lesson")
        .where(Answer.claims_met.is_(True), Answer.is_met.is_(None), ~is_solved)
    )
    with reading() as session:
        if not (found := session.execute(query.order_by(Answer.id).limit(1)).first()):
            return False
    answer, activity = found
    form, lesson = form_and_lesson(activity)
    is_met = False
    with WORK_QUEUE.turns(is_low_priority=True), suppress(RefusedError):
        blocks = (block for block in lesson.every(Challenge) if block.id == answer.question)
        is_met = any(meets_challenge(block, form, answer.text) for block in blocks)
    with writing() as session:
        _note_change(session, student_id)
        session.execute(update(Answer).where(Answer.id == answer.id).values(is_met=is_met))
    return True


def _check_a_result(student_id: int) -> bool:
    query = select(Submission, Activity).join(Activity).where(Submission.student_id == student_id)
    with reading() as session:
        if not (found := session.execute(query.where(~Submission.is_checked).limit(1)).first()):
            return False
        submission, activity = found
        progress = session.get(Progress, (student_id, activity.id))
    turn = progress.turn if progress else None
    with WORK_QUEUE.turns(is_low_priority=True):
        mark = mark_whole(submission.link, assignment_for(activity, turn))
    with writing() as session:
        _note_change(session, student_id)
        unchanged = update(Submission).filter_by(
            student_id=student_id, activity_id=activity.id, link=submission.link
        )
        session.execute(
            unchanged.values(mark=mark.model_dump(exclude_defaults=True), is_checked=True)
        )
    return True


class Checker:
    """Does one check for a student, and then sends them to the back of its queue."""

    def __init__(self, check_one: Callable[[int], bool]) -> None:
        self.under_way: dict[int, Future[bool]] = {}  # by student
        self._check_one = check_one
        self._threads = ThreadPoolExecutor(AT_ONCE, "checking")
        self._lock = threading.RLock()

    def __call__(self, student_id: int) -> None:
        with self._lock:
            if student_id not in self.under_way:
                future = self._threads.submit(self._check, student_id)
                self.under_way[student_id] = future
                future.add_done_callback(lambda done: self._go_on(student_id, done))

    def _check(self, student_id: int) -> bool:
        with suppress(RefusedError, BusyError):  # the database is down, or the core is full
            return self._check_one(student_id)
        return False

    def _go_on(self, student_id: int, done: Future[bool]) -> None:
        with self._lock:
            del self.under_way[student_id]
            if done.result():  # a bug is raised here, and logged
                self(student_id)


# A challenge takes a second at most, and must not wait behind a result that takes minutes.
check_challenges, check_results = Checker(_check_a_challenge), Checker(_check_a_result)
