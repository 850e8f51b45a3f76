"""Keeping what a student's browser sends. Any of it can be sent twice, and is kept once."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, TypeVar

from pydantic import Field
from sqlalchemy import select
from sqlalchemy.orm import Session

from dashboard.classroom import checking, networks
from dashboard.classroom.access import as_student
from dashboard.classroom.database import reading, writing
from dashboard.classroom.errors import DatabaseDownError, NoAccessError
from dashboard.classroom.networks import PlaceName, Result, SentNetwork
from dashboard.classroom.schema import Activity, Answer, Progress, Student, Submission
from dashboard.classroom.texts import Text
from dashboard.errors import RefusedError
from dashboard.lesson_format.blocks import MAX_QUESTIONS, MAX_WRITTEN
from dashboard.messages import Json, Message

MAX_SIZE = 2_000_000  # characters of answers for one student, with OVERHEAD for each
OVERHEAD = 100
MAX_EVIDENCE = 20_000  # characters, for a try at a challenge
TOO_LONG = "One answer is too long to save."
NO_ROOM = "You have reached the limit of saved answers. Tell your teacher."

Row = TypeVar("Row", Progress, Submission)


class SentAnswer(Message):
    """An entry of the browser's record: see course/js/work-record.js. A draft has no `id`."""

    id: Annotated[str, Field(pattern=r"^[\w-]{1,40}$")] | None = None
    lesson: PlaceName
    question: int = Field(ge=0, le=MAX_QUESTIONS)
    answer: Text
    time: int = Field(ge=0, lt=2**53)
    met: bool | None = None

    @property
    def key(self) -> str:
        return self.id or f"draft {self.question}"


class Place(Message):
    name: PlaceName
    step: int = Field(ge=0, le=1000)


class Changes(Message):
    answers: list[SentAnswer] = Field(default=[], max_length=50)
    place: Place | None = None
    is_hand_raised: bool | None = None
    networks: list[SentNetwork] = Field(default=[], max_length=3)


@dataclass
class Receipt:
    revision: int = 0
    problem: str = ""  # why some of it was refused. Sending that again would not help.


def row_for(session: Session, kind: type[Row], student_id: int, activity_id: int) -> Row:
    """It is made if there is none. Lock the student first."""
    if not (row := session.get(kind, (student_id, activity_id))):
        session.add(row := kind(student_id=student_id, activity_id=activity_id))
        session.flush()
    return row


def _activity_named(session: Session, class_id: int, name: str) -> Activity | None:
    return session.scalar(select(Activity).filter_by(class_id=class_id, name=name))


def _save_answers(
    session: Session, student: Student, answers: Sequence[SentAnswer], receipt: Receipt
) -> bool:
    query = select(Answer).where(
        Answer.student_id == student.id,
        Answer.lesson.in_({sent.lesson for sent in answers}),
        Answer.key.in_({sent.key for sent in answers}),
    )
    kept = {(answer.lesson, answer.key): answer for answer in session.scalars(query)}
    is_changed = False
    for sent in answers:
        answer = kept.get((sent.lesson, sent.key))
        if answer and (sent.id or sent.time <= answer.made):
            continue
        growth = len(sent.answer) + (-len(answer.text) if answer else OVERHEAD)
        is_too_long = len(sent.answer) > (MAX_WRITTEN if sent.met is None else MAX_EVIDENCE)
        if is_too_long or student.size + growth > MAX_SIZE:
            receipt.problem = TOO_LONG if is_too_long else NO_ROOM
            continue
        if not answer:
            answer = Answer(
                student_id=student.id, lesson=sent.lesson, key=sent.key, question=sent.question,
                is_draft=sent.id is None, claims_met=sent.id and sent.met,
            )  # fmt: skip
            kept[sent.lesson, sent.key] = answer
            session.add(answer)
        answer.text, answer.made = sent.answer, sent.time
        answer.received, answer.revision = time.time(), student.revision + 1
        student.size += growth
        is_changed = True
    return is_changed


def _save_place(session: Session, student: Student, place: Place) -> bool:
    activity = _activity_named(session, student.class_id, place.name)
    was_at, student.activity_id = student.activity_id, activity.id if activity else None
    if not activity:
        return was_at is not None
    progress = row_for(session, Progress, student.id, activity.id)
    step = max(place.step, 1)
    is_changed = (was_at, progress.step) != (activity.id, step)
    progress.step, progress.furthest = step, max(progress.furthest, step)
    return is_changed


@dataclass(frozen=True)
class _Network:
    activity: Activity
    kept: Json
    result: Result | None


def _read_network(student_id: int, class_id: int, sent: SentNetwork) -> _Network | None:
    """None on a page that has not been set. Scoring takes a while, so it is done before writing."""
    with reading() as session:
        if not (activity := _activity_named(session, class_id, sent.place)):
            return None
        is_trial = activity.kind == "together"
        progress = session.get(Progress, (student_id, activity.id)) if is_trial else None
    turn, result = progress.turn if progress else None, None
    is_marked = activity.kind == "assignment" or turn is not None
    if sent.weights and sent.is_result and is_marked:
        result = networks.result_of(activity, turn, sent.weights)
    return _Network(activity, networks.to_keep(sent), result)


def _save_network(session: Session, student: Student, network: _Network) -> bool:
    """Whether it is now the result that counts."""
    activity, result = network.activity, network.result
    progress = row_for(session, Progress, student.id, activity.id)
    if (earlier := progress.network or {}) != network.kept:
        progress.network = network.kept
        student.network_revision += 1
        if any(earlier.get(key) != network.kept.get(key) for key in ("link", "settings")):
            student.active = time.time()
    if not result:
        return False
    submission = row_for(session, Submission, student.id, activity.id)
    if submission.is_returned or submission.link == result.link:
        return False
    if not networks.replaces(activity, result, submission.mark):
        return False
    submission.link, submission.mark = result.link, result.mark.model_dump(exclude_defaults=True)
    submission.received, submission.is_checked = time.time(), False
    return True


def save(secret: str, student_id: int, class_id: int, changes: Changes) -> Receipt:
    receipt, shown = Receipt(), []
    for sent in changes.networks:
        try:
            shown.append(_read_network(student_id, class_id, sent))
        except (DatabaseDownError, NoAccessError):
            raise
        except RefusedError as error:
            receipt.problem = f"Your network was not saved. {error}"
    with writing() as session:
        student = as_student(session, secret, lock=True)
        has_worked = bool(changes.answers) and _save_answers(
            session, student, changes.answers, receipt
        )
        has_moved = bool(changes.place and _save_place(session, student, changes.place))
        results = [_save_network(session, student, each) for each in shown if each]
        has_signalled = changes.is_hand_raised not in {None, student.is_hand_raised}
        if has_signalled:
            student.is_hand_raised = not student.is_hand_raised
        if has_worked or has_moved:
            student.active = time.time()
        if has_worked or has_moved or has_signalled or any(results):
            student.revision += 1
        receipt.revision = student.revision
    if any(sent.met for sent in changes.answers):
        checking.check_challenges(student_id)
    if any(results) and all(sent.weights and sent.weights.exact for sent in changes.networks):
        checking.check_results(student_id)
    return receipt
