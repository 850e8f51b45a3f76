"""Who is calling. Every request about a class begins here, with the caller's secret.

A secret is 128 random bits, so a plain hash is enough to store it, and guesses need no limit.
Anything that a request names by its id is looked up within the caller's own class.
"""

import hashlib
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Annotated, TypeVar

from pydantic import Field
from sqlalchemy import Select, bindparam, select
from sqlalchemy.orm import Session

from dashboard.classroom.database import reading
from dashboard.classroom.errors import NoAccessError
from dashboard.classroom.schema import Activity, Classroom, Student, StudentSecret, Vote
from dashboard.errors import RefusedError

Secret = Annotated[str, Field(max_length=200)]
NewSecret = Annotated[str, Field(pattern=r"^[0-9a-f]{32}$")]
Record = TypeVar("Record", Student, Activity, Vote)
Query = TypeVar("Query", Select[Classroom], Select[Student])

NOT_A_CLASS = (
    "This link opens no class. It may have been cut short or replaced, or the class deleted."
)
NOT_A_STUDENT = (
    "This personal link does not work. It may have been cut short, or your teacher may have "
    "replaced it or removed you. Ask your teacher, or join again with the code."
)


def new_secret() -> str:
    return secrets.token_hex(16)


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def locked(query: Query) -> Query:
    """Until the transaction ends. Rows that refer to the locked one can still be added."""
    return query.with_for_update(key_share=True).execution_options(populate_existing=True)


@dataclass(frozen=True)
class Teacher:
    """A caller who has shown a class's secret."""

    session: Session
    classroom: Classroom

    def own(self, kind: type[Record], id: int) -> Record:
        found = self.session.get(kind, id)
        if not found or found.class_id != self.classroom.id:
            raise RefusedError(f"That {kind.__name__.lower()} is not in this class now.")
        return found

    def every(self, kind: type[Record]) -> list[Record]:
        """Oldest first."""
        query = select(kind).where(kind.class_id == self.classroom.id).order_by(kind.id)
        return list(self.session.scalars(query))

    def student_to_change(self, id: int) -> Student:
        """Their browser is told of the change at its next poll."""
        student = self.own(Student, id)
        self.session.flush()
        self.session.scalars(locked(select(Student).where(Student.id == id))).one()
        student.revision += 1
        return student

    def tell_class(self) -> None:
        self.classroom.revision += 1


def as_teacher(session: Session, secret: str, lock: bool = False) -> Teacher:
    query = select(Classroom).where(Classroom.secret_hash == hashed(secret))
    if not (classroom := session.scalar(locked(query) if lock else query)):
        raise NoAccessError(NOT_A_CLASS)
    return Teacher(session, classroom)


@contextmanager
def teaching(secret: str) -> Iterator[Teacher]:
    """For reading. A change goes through commands/."""
    with reading() as session:
        yield as_teacher(session, secret)


_OWNER = select(StudentSecret.student_id).where(
    StudentSecret.secret_hash == bindparam("secret_hash"), StudentSecret.is_admitted
)
STUDENT = select(Student).where(Student.id == _OWNER.scalar_subquery())


def as_student(session: Session, secret: str) -> Student:
    if not (student := session.scalar(STUDENT, {"secret_hash": hashed(secret)})):
        raise NoAccessError(NOT_A_STUDENT)
    return student
