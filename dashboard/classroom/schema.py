"""The tables. They are a stored format: a change needs a migration, in migrations/versions.

Times are seconds since 1970, by the server's clock. Deleting a row deletes all that belongs to it.
A revision counts changes, so that a poll can tell at once that it has nothing to fetch.
"""

from typing import Any, ClassVar, Literal

from sqlalchemy import JSON, BigInteger, Double, ForeignKey, Text, UniqueConstraint
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column

from dashboard.lesson_format.blocks import EDITION
from dashboard.messages import Json

Kind = Literal["lesson", "assignment", "together"]
Pace = Literal["free", "limit", "follow"]
Shown = Literal["nothing", "bars", "answer"]

# Or SQLite would give a deleted row's id to the next, and a late command could change that one.
NEW_IDS = {"sqlite_autoincrement": True}


class Base(DeclarativeBase):
    type_annotation_map: ClassVar[dict[Any, Any]] = {
        str: Text,
        float: Double,
        Json: JSON(none_as_null=True),
    }


def _owner(table: str, **more: Any) -> Mapped[Any]:
    return mapped_column(ForeignKey(f"foldlab_{table}.id", ondelete="CASCADE"), **more)


class Classroom(Base):
    __tablename__ = "foldlab_classes"
    __table_args__ = NEW_IDS

    id: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str]
    code: Mapped[str] = mapped_column(unique=True)
    secret_hash: Mapped[str] = mapped_column(unique=True)
    is_open: Mapped[bool] = mapped_column(default=True)  # for joining
    created: Mapped[float]
    teacher_seen: Mapped[float]
    kept_until: Mapped[float]
    revision: Mapped[int] = mapped_column(default=1)  # of all that every student is told
    activity_id: Mapped[int | None]  # what the class is on, to which its pace applies
    pace: Mapped[Pace] = mapped_column(Text, default="free")
    step: Mapped[int] = mapped_column(default=1)
    is_paused: Mapped[bool] = mapped_column(default=False)
    paced: Mapped[float] = mapped_column(default=0)  # when any of the last four changed
    projector: Mapped[Json] = mapped_column(default=dict)


class Student(Base):
    __tablename__ = "foldlab_students"
    __table_args__ = NEW_IDS

    id: Mapped[int] = mapped_column(primary_key=True)
    class_id: Mapped[int] = _owner("classes", index=True)
    name: Mapped[str]
    listed_name: Mapped[str] = mapped_column(default="")  # in the teacher's list or gradebook
    ids: Mapped[Json] = mapped_column(default=dict)  # the gradebook's, by kind
    joined: Mapped[float | None]
    active: Mapped[float | None]  # when they last answered, moved on or changed their network
    activity_id: Mapped[int | None]  # what they have open
    is_hand_raised: Mapped[bool] = mapped_column(default=False)
    size: Mapped[int] = mapped_column(default=0)  # of their answers, against the limit
    revision: Mapped[int] = mapped_column(default=1)  # of their work and marks
    network_revision: Mapped[int] = mapped_column(default=0)


class StudentSecret(Base):
    """A personal link. One that asks for a name that is taken waits for the teacher's yes."""

    __tablename__ = "foldlab_student_secrets"
    __table_args__ = NEW_IDS

    id: Mapped[int] = mapped_column(primary_key=True)
    student_id: Mapped[int] = _owner("students", index=True)
    secret_hash: Mapped[str] = mapped_column(unique=True)
    is_admitted: Mapped[bool]


class Activity(Base):
    """Something that the teacher has set."""

    __tablename__ = "foldlab_activities"
    __table_args__ = (UniqueConstraint("class_id", "name"), NEW_IDS)

    id: Mapped[int] = mapped_column(primary_key=True)
    class_id: Mapped[int] = _owner("classes")
    kind: Mapped[Kind] = mapped_column(Text)  # a worksheet is a lesson
    name: Mapped[str]  # by which its page says where a student is, and keeps their answers
    title: Mapped[str]
    link: Mapped[str]  # it may hold a key, so it never goes to a student or the projector
    student_link: Mapped[str]
    due: Mapped[float | None]
    attempt: Mapped[Literal["first", "last"]] = mapped_column(Text, default="last")
    full_points: Mapped[float | None]  # if not the questions' own
    turns: Mapped[int] = mapped_column(default=0)  # how many runs of a trial have been given out
    edition: Mapped[int] = mapped_column(default=EDITION, server_default="1")  # it is marked by
    pool: Mapped[Json | None]  # which of the students' drawings are shared: see pool.py


class Answer(Base):
    """One try at a question, or the text that stands in its box. A vote is a try too."""

    __tablename__ = "foldlab_answers"
    __table_args__ = (UniqueConstraint("student_id", "lesson", "key"), NEW_IDS)

    id: Mapped[int] = mapped_column(primary_key=True)  # in the order of arrival
    student_id: Mapped[int] = _owner("students")
    lesson: Mapped[str]  # an activity's name, whether or not it has been set
    key: Mapped[str]  # the browser's, so that a try that is sent twice is kept once
    question: Mapped[int]
    text: Mapped[str]
    is_draft: Mapped[bool]
    claims_met: Mapped[bool | None]  # for a challenge, what the browser says
    is_met: Mapped[bool | None]  # and what the server found, once it has checked that claim
    made: Mapped[int] = mapped_column(BigInteger)  # milliseconds, by the student's clock
    received: Mapped[float]
    revision: Mapped[int]  # the student's, when it was written


class Progress(Base):
    """How far a student is through an activity, and the network that they have on show."""

    __tablename__ = "foldlab_progress"

    student_id: Mapped[int] = _owner("students", primary_key=True)
    activity_id: Mapped[int] = _owner("activities", primary_key=True, index=True)
    step: Mapped[int] = mapped_column(default=0)  # these two are steps' ids
    furthest: Mapped[int] = mapped_column(default=0)  # on the core path
    turn: Mapped[int | None]  # which run of a trial is theirs, from 0
    network: Mapped[Json | None]


class Submission(Base):
    """What counts of a student's work on an activity, and what the teacher has made of it."""

    __tablename__ = "foldlab_submissions"

    student_id: Mapped[int] = _owner("students", primary_key=True)
    activity_id: Mapped[int] = _owner("activities", primary_key=True, index=True)
    link: Mapped[str] = mapped_column(default="")  # an assignment's result
    answers: Mapped[Json | None]  # a lesson's, as they stood when they were returned
    received: Mapped[float | None]  # when that result, or the last of those answers, came
    mark: Mapped[Json | None]  # a marking.marks.Mark
    is_checked: Mapped[bool] = mapped_column(default=True)  # false until a result is replayed
    points: Mapped[Json] = mapped_column(default=dict)  # as typed: see marks.py
    comment: Mapped[str] = mapped_column(default="")
    is_comment_sent: Mapped[bool] = mapped_column(default=False)  # to a student with no work yet
    later: Mapped[Json | None]  # a result that came after the return, in case it is reopened
    is_returned: Mapped[bool] = mapped_column(default=False)  # later work then does not count


class Vote(Base):
    __tablename__ = "foldlab_votes"
    __table_args__ = NEW_IDS

    id: Mapped[int] = mapped_column(primary_key=True)
    class_id: Mapped[int] = _owner("classes", index=True)
    kind: Mapped[str]  # of block, as a lesson names it
    block: Mapped[Json]
    symbols: Mapped[Json] = mapped_column(default=dict)  # the colours of its formulas
    created: Mapped[float]
    round: Mapped[int] = mapped_column(default=1)
    shown: Mapped[Shown] = mapped_column(Text, default="nothing")
    is_closed: Mapped[bool] = mapped_column(default=False)
