"""Keeping what a student's browser sends. Any of it can be sent twice, and is kept once.

A lecture hall sends hundreds of these a second. So the statements are built once and run on the
connection itself, which takes about half the time that a session's records do.
"""

import time
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, NamedTuple, TypeVar

from pydantic import Field
from sqlalchemy import bindparam, func, insert, select, update
from sqlalchemy.orm import Session

from dashboard.classroom import checking, networks
from dashboard.classroom.access import NOT_A_STUDENT, STUDENT, hashed
from dashboard.classroom.activities import lesson_of, step_id
from dashboard.classroom.database import connected, writing
from dashboard.classroom.errors import DatabaseDownError, NoAccessError
from dashboard.classroom.networks import PlaceName, Result, SentNetwork
from dashboard.classroom.schema import Activity, Answer, Progress, Student, Submission
from dashboard.classroom.texts import Text
from dashboard.errors import RefusedError
from dashboard.lesson_format.blocks import MAX_QUESTIONS, MAX_WRITTEN, OWN_WORK
from dashboard.messages import Json, Message

MAX_SIZE = 2_000_000  # characters of answers for one student, with OVERHEAD for each
OVERHEAD = 100
MAX_EVIDENCE = 20_000  # characters, for a try at a challenge, or a student's drawings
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


def count_later_result(submission: Submission) -> None:
    if later := submission.later:
        submission.link, submission.mark = later["link"], later["mark"]
        submission.received, submission.is_checked = later["received"], False
        submission.later = None


_IS_OWN_PROGRESS = (Progress.student_id == bindparam("student")) & (
    Progress.activity_id == bindparam("activity")
)
LOCK_STUDENT = STUDENT.with_for_update(key_share=True)
CHANGE_STUDENT = update(Student).where(Student.id == bindparam("student"))
FIND_ANSWER = select(Answer.id, Answer.made, func.length(Answer.text).label("length")).where(
    Answer.student_id == bindparam("student"),
    Answer.lesson == bindparam("lesson"),
    Answer.key == bindparam("key"),
)
ADD_ANSWER, CHANGE_ANSWER = insert(Answer), update(Answer).where(Answer.id == bindparam("answer"))
FIND_PROGRESS = select(Progress).where(_IS_OWN_PROGRESS)
ADD_PROGRESS, CHANGE_PROGRESS = insert(Progress), update(Progress).where(_IS_OWN_PROGRESS)


class _Network(NamedTuple):
    activity: Activity
    kept: Json
    result: Result | None


def _furthest(activity: Activity, *step_ids: int) -> int:
    """The one that comes last on the core path. With none there, it is the first step."""
    lesson = lesson_of(activity)
    core = lesson.steps[: lesson.core_length] if lesson else []
    return next((step.id for step in reversed(core) if step.id in step_ids), 1)


class _Saving:
    """One student's changes, in one transaction."""

    def __init__(self, session: Session, secret: str, receipt: Receipt) -> None:
        self.session, self.run, self.receipt = session, session.connection().execute, receipt
        if not (student := self.run(LOCK_STUDENT, {"secret_hash": hashed(secret)}).first()):
            raise NoAccessError(NOT_A_STUDENT)
        self.before: Json = student._asdict()
        self.student = dict(self.before)

    def _note_work(self) -> None:
        self.student |= {"revision": self.before["revision"] + 1, "active": time.time()}

    def answer(self, sent: SentAnswer) -> None:
        id = self.student["id"]
        kept = self.run(
            FIND_ANSWER, {"student": id, "lesson": sent.lesson, "key": sent.key}
        ).first()
        if kept and (sent.id or sent.time <= kept.made):
            return
        size = self.student["size"] + len(sent.answer) + (-kept.length if kept else OVERHEAD)
        is_written = sent.met is None and sent.question != OWN_WORK
        is_too_long = len(sent.answer) > (MAX_WRITTEN if is_written else MAX_EVIDENCE)
        if is_too_long or size > MAX_SIZE:
            self.receipt.problem = TOO_LONG if is_too_long else NO_ROOM
            return
        self._note_work()
        self.student["size"] = size
        fields = {"text": sent.answer, "made": sent.time, "received": time.time()}
        fields["revision"] = self.student["revision"]
        if kept:
            self.run(CHANGE_ANSWER, fields | {"answer": kept.id})
            return
        fields |= {"student_id": id, "lesson": sent.lesson, "key": sent.key}
        fields |= {"question": sent.question, "is_draft": not sent.id}
        self.run(ADD_ANSWER, fields | {"claims_met": sent.met if sent.id else None})

    def _progress(self, activity: Activity) -> Json:
        """It is made if there is none."""
        id = self.student["id"]
        if found := self.run(FIND_PROGRESS, {"student": id, "activity": activity.id}).first():
            return found._asdict()
        self.run(ADD_PROGRESS, {"student_id": id, "activity_id": activity.id})
        return {"step": 0, "furthest": 0, "network": None}

    def _change_progress(self, activity: Activity, **fields: object) -> None:
        self.run(CHANGE_PROGRESS, fields | {"student": self.student["id"], "activity": activity.id})

    def place(self, activity: Activity | None, position: int) -> None:
        self.student["activity_id"] = activity.id if activity else None
        if self.student["activity_id"] != self.before["activity_id"]:
            self._note_work()
        if not activity:
            return
        progress, step = self._progress(activity), step_id(activity, position) or 1
        if progress["step"] != step:
            furthest = _furthest(activity, progress["furthest"], step)
            self._change_progress(activity, step=step, furthest=furthest)
            self._note_work()

    def hand(self, is_raised: bool) -> None:
        if is_raised != self.before["is_hand_raised"]:
            self.student |= {"is_hand_raised": is_raised, "revision": self.before["revision"] + 1}

    def network(self, activity: Activity, kept: Json) -> None:
        """Training on and on is no progress. Trying another network is."""
        if (earlier := self._progress(activity)["network"] or {}) == kept:
            return
        self._change_progress(activity, network=kept)
        self.student["network_revision"] += 1
        if any(earlier.get(key) != kept.get(key) for key in ("link", "settings")):
            self.student["active"] = time.time()

    def result(self, activity: Activity, result: Result) -> bool:
        """Whether it is now the one that counts."""
        submission = row_for(self.session, Submission, self.student["id"], activity.id)
        counting = submission.later or {"link": submission.link, "mark": submission.mark}
        if counting["link"] == result.link or not networks.replaces(
            activity, result, counting["mark"]
        ):
            return False
        mark = result.mark.model_dump(exclude_defaults=True)
        submission.later = {"link": result.link, "mark": mark, "received": time.time()}
        if not submission.is_returned:
            count_later_result(submission)
        self.student["revision"] = self.before["revision"] + 1
        return not submission.is_returned

    def finish(self) -> None:
        changed = {name: now for name, now in self.student.items() if now != self.before[name]}
        if changed:
            self.run(CHANGE_STUDENT, changed | {"student": self.student["id"]})
        self.receipt.revision = self.student["revision"]


def _read_network(student_id: int, activity: Activity, sent: SentNetwork) -> _Network:
    """Scoring takes a while, so it is done before the writing begins."""
    turn, result = None, None
    if sent.is_result and activity.kind == "together":
        with connected() as connection:
            whose = {"student": student_id, "activity": activity.id}
            progress = connection.execute(FIND_PROGRESS, whose).first()
        turn = progress.turn if progress else None
    if sent.weights and sent.is_result and (activity.kind == "assignment" or turn is not None):
        result = networks.result_of(activity, turn, sent.weights)
    return _Network(activity, networks.to_keep(sent), result)


def save(
    secret: str, student_id: int, activities: Mapping[str, Activity], changes: Changes
) -> Receipt:
    """`activities` are the class's, by name. Only answers are kept for a page that is not set."""
    receipt, shown = Receipt(), []
    for sent in changes.networks:
        try:
            if activity := activities.get(sent.place):
                shown.append(_read_network(student_id, activity, sent))
        except DatabaseDownError:
            raise
        except RefusedError as error:
            receipt.problem = f"Your network was not saved. {error}"
    with writing() as session:
        saving = _Saving(session, secret, receipt)
        for answer in changes.answers:
            saving.answer(answer)
        if changes.place:
            saving.place(activities.get(changes.place.name), max(changes.place.step, 1))
        if changes.is_hand_raised is not None:
            saving.hand(changes.is_hand_raised)
        for activity, kept, _ in shown:
            saving.network(activity, kept)
        counted = [
            result for activity, _, result in shown if result and saving.result(activity, result)
        ]
        saving.finish()
    if any(answer.met for answer in changes.answers):
        checking.check_challenges(student_id)
    if any(result.is_resting for result in counted):  # a moving one will soon be replaced
        checking.check_results(student_id)
    return receipt
