"""A student joins with the class's code and a name."""

import time
import unicodedata
from collections.abc import Sequence

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from dashboard.classroom.access import Teacher, hashed, locked
from dashboard.classroom.classes import CODE_LENGTH, HOUR, LOOK_ALIKES
from dashboard.classroom.database import reading, writing
from dashboard.classroom.guesses import CODES
from dashboard.classroom.schema import Classroom, Student, StudentSecret
from dashboard.classroom.texts import folded, tidy_name
from dashboard.errors import RefusedError
from dashboard.marking.submissions.identity import name_key

MAX_STUDENTS = 1000
MAX_REQUESTS = 3  # that can wait for one name. A newer one takes the place of the oldest.
WRONG_CODE = "No class has this code. Check each letter and digit."
CLOSED = "This class is closed to new students. Ask your teacher to open it."
FULL = f"A class can have {MAX_STUDENTS:,} students at most."


def tidy_code(typed: str) -> str:
    """
    >>> tidy_code(" ac5-３４ 7")
    'ACS347'
    """
    letters = filter(str.isalnum, unicodedata.normalize("NFKC", typed))
    return "".join(letters).upper().translate(LOOK_ALIKES)


def _class_with(session: Session, typed: str, lock: bool = False) -> Classroom:
    """While a class's teacher is there, no number of wrong codes holds up its own."""
    if len(code := tidy_code(typed)) != CODE_LENGTH:
        raise RefusedError(f"A class code has {CODE_LENGTH} letters and digits.")
    query = select(Classroom).where(Classroom.code == code)
    classroom = session.scalar(locked(query) if lock else query)
    if not (classroom and classroom.teacher_seen > time.time() - 2 * HOUR):
        CODES.judge(classroom is not None, WRONG_CODE)
    assert classroom
    if not classroom.is_open:
        raise RefusedError(CLOSED)
    return classroom


def names_to_pick(code: str) -> tuple[str, list[str]]:
    """The class's name, and the names on its teacher's list."""
    with reading() as session:
        classroom = _class_with(session, code)
        listed = select(Student.name).where(
            Student.class_id == classroom.id, Student.listed_name != ""
        )
        return classroom.name, sorted(session.scalars(listed), key=folded)


def _called(name: str, names: Sequence[tuple[int, str]]) -> int | None:
    """The student with this name. Its words may be in another order, if only one has those."""
    for key in (folded, name_key):
        wanted = key(name)
        found = [id for id, other in names if key(other) == wanted]
        if len(found) == 1:
            return found[0]
    return None


def request_number(secret_hash: str) -> str:
    """Both screens show it, so that the teacher can tell who is asking for a name."""
    return f"{int(secret_hash[:8], 16) % 900 + 100}"


def _drop_old_requests(session: Session, student: Student) -> None:
    waiting = select(StudentSecret.id).where(
        StudentSecret.student_id == student.id, ~StudentSecret.is_admitted
    )
    oldest = session.scalars(waiting.order_by(StudentSecret.id.desc()).offset(MAX_REQUESTS))
    session.execute(delete(StudentSecret).where(StudentSecret.id.in_(list(oldest))))


def join(code: str, typed_name: str, secret: str) -> None:
    """`secret` becomes the student's, at once or after the teacher's yes. It can be repeated."""
    name = tidy_name(typed_name, "Your name")
    with writing() as session:
        classroom = _class_with(session, code, lock=True)
        if session.scalar(select(StudentSecret.id).filter_by(secret_hash=hashed(secret))):
            return
        query = select(Student.id, Student.name).where(Student.class_id == classroom.id)
        names = [(id, other) for id, other in session.execute(query)]
        if (id := _called(name, names)) is not None:
            student = Teacher(session, classroom).student_to_change(id)
        elif len(names) >= MAX_STUDENTS:
            raise RefusedError(FULL)
        else:
            session.add(student := Student(class_id=classroom.id, name=name))
            session.flush()
        is_free = student.joined is None
        session.add(
            StudentSecret(student_id=student.id, secret_hash=hashed(secret), is_admitted=is_free)
        )
        if is_free:
            student.joined = time.time()
        else:
            _drop_old_requests(session, student)
