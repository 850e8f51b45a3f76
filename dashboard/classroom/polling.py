"""A student's poll: one request that takes their changes, and brings back the teacher's.

With nothing new on either side it is one query, and writes nothing.
"""

from functools import partial
from typing import Any, NamedTuple

from pydantic import Field
from sqlalchemy import Row, bindparam, select

from dashboard.classroom.access import NOT_A_STUDENT, Secret, hashed
from dashboard.classroom.classes import note_use
from dashboard.classroom.database import connected
from dashboard.classroom.errors import DatabaseDownError, NoAccessError
from dashboard.classroom.joining import request_number
from dashboard.classroom.news import News, class_news, for_student
from dashboard.classroom.pace import news_version
from dashboard.classroom.saving import Changes, save
from dashboard.classroom.schema import (
    Activity,
    Answer,
    Classroom,
    Student,
    StudentSecret,
    Submission,
)
from dashboard.messages import Count, Json, Message

CALLER = (
    select(
        StudentSecret.is_admitted,
        Student.id,
        Student.revision,
        Student.class_id,
        Classroom.revision.label("class_revision"),
        Classroom.paced,
        Classroom.created,
        Classroom.kept_until,
    )
    .select_from(StudentSecret)
    .join(Student)
    .join(Classroom)
    .where(StudentSecret.secret_hash == bindparam("secret_hash"))
)


class Poll(Message):
    secret: Secret
    number: Count = 0  # it comes back, to say which changes were saved
    revision: Count = 0  # of the student's own work, as the browser has it
    news: str = Field(default="", max_length=40)  # the version that it has
    changes: Changes | None = None


class Reply(NamedTuple):
    for_browser: Json
    news: News | None = None  # if there is any


STUDENT = select(Student.name, Student.is_hand_raised, Student.revision).where(
    Student.id == bindparam("student")
)
RETURNED = (
    select(Activity.name)
    .join(Submission)
    .where(Submission.student_id == bindparam("student"), Submission.is_returned)
)
NEWER_ANSWERS = (
    select(Answer)
    .where(Answer.student_id == bindparam("student"), Answer.revision > bindparam("since"))
    .order_by(Answer.id)
)


def _entry(answer: Row[Any]) -> Json:
    entry = {"lesson": answer.lesson, "question": answer.question, "answer": answer.text}
    entry |= {} if answer.is_draft else {"id": answer.key}
    entry |= {} if answer.claims_met is None else {"met": answer.claims_met}
    return entry | {"time": answer.made}


def _own_work(student_id: int, since: int, created: float) -> Json:
    """What has changed since that revision, here or on the student's other devices."""
    with connected() as connection:
        if not (student := connection.execute(STUDENT, {"student": student_id}).first()):
            raise NoAccessError(NOT_A_STUDENT)
        since = since if since <= student.revision else 0  # the database came from a backup
        newer = connection.execute(NEWER_ANSWERS, {"student": student_id, "since": since})
        entries = [*map(_entry, newer)]
        returned = [*connection.scalars(RETURNED, {"student": student_id})]
    whole = {"student": f"{created:.3f} {student_id}", "is_whole": since == 0}
    return student._asdict() | whole | {"entries": entries, "returned": returned}


def _answer(poll: Poll) -> Reply:
    secret_hash = hashed(poll.secret)
    with connected() as connection:
        caller = connection.execute(CALLER, {"secret_hash": secret_hash}).first()
    if not caller:
        raise NoAccessError(NOT_A_STUDENT)
    if not caller.is_admitted:
        return Reply({"status": "waiting", "request": request_number(secret_hash)})
    reply: Json = {"status": "member"}
    revision, version = caller.revision, news_version(caller.class_revision, caller.paced)
    current_news = partial(class_news, caller.class_id, caller.created, version)
    if poll.changes:
        note_use(caller.class_id, caller.kept_until)
        receipt = save(poll.secret, caller.id, current_news().activities, poll.changes)
        reply["problem"], revision = receipt.problem, receipt.revision
        reply["network_gap"] = current_news().network_gap
    if revision != poll.revision:
        reply["work"] = _own_work(caller.id, poll.revision, caller.created)
    if version == poll.news:
        return Reply(reply)
    news = current_news()
    return Reply(reply | {"news": for_student(news, caller.id) | {"version": version}}, news)


def answer_poll(poll: Poll) -> Reply:
    """Its status is "member" only if the changes were committed."""
    try:
        reply = _answer(poll)
    except NoAccessError:
        reply = Reply({"status": "unknown"})
    except DatabaseDownError:
        reply = Reply({"status": "down"})
    return reply._replace(for_browser=reply.for_browser | {"number": poll.number})
