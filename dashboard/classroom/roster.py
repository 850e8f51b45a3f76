"""The teacher's list of students: from pasted names, or from a gradebook with its ids."""

import time
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import delete, func, select
from sqlalchemy.orm import Session

from dashboard.classroom.access import Teacher, as_teacher, hashed, new_secret
from dashboard.classroom.database import reading, writing
from dashboard.classroom.joining import FULL, MAX_STUDENTS, request_number
from dashboard.classroom.schema import Student, StudentSecret
from dashboard.classroom.texts import folded, tidy_name
from dashboard.course.hand_ins import MAX_NAME
from dashboard.errors import RefusedError
from dashboard.formats import counted, shorten
from dashboard.marking.grades.gradebook import check_gradebook_size, read_gradebook
from dashboard.marking.submissions.identity import EMAIL, MOODLE, name_key
from dashboard.tables.isolation import read_isolated

ONE_A_LINE = "Put one name on each line."


class Listed(NamedTuple):
    name: str
    ids: dict[str, str]


class Request(NamedTuple):
    """Somebody asks to go on under a name that is taken."""

    id: int
    name: str
    number: str


def pasted_names(text: str) -> list[Listed]:
    lines = [line for line in text.splitlines() if any(map(str.isalnum, line))]
    if not lines or (len(lines) == 1 and (lines[0].count(",") > 1 or ";" in lines[0])):
        raise RefusedError(ONE_A_LINE)
    names = [tidy_name(line, f"“{shorten(line)}”") for line in lines]
    counts = Counter(map(folded, names))
    if twice := next((name for name in names if counts[folded(name)] > 1), None):
        raise RefusedError(f"“{twice}” is there twice. Add something that tells them apart.")
    return [Listed(name, {}) for name in names]


def _listed_in(content: bytes) -> list[Listed]:
    """Moodle numbers its participants afresh for each assignment, so it needs the address too."""
    found = []
    for student in read_gradebook(content).students:
        ids = dict(student.ids)
        if MOODLE not in ids and len(ids) > 1:
            ids.pop(EMAIL, None)
        if any(map(str.isalnum, student.name)):
            found.append(Listed(tidy_name(shorten(student.name, MAX_NAME - 20)), ids))
    if not found:
        raise RefusedError("This gradebook has no names. It may be set to anonymous marking.")
    return found


def _told_apart(listed: Listed, taken: set[str]) -> str:
    """A namesake gets the end of an id, by which they can know which of the two they are."""
    clue = next(iter(listed.ids.values()), "").partition("@")[0][-4:]
    options = [listed.name, *([f"{listed.name} (…{clue})"] if clue else [])]
    options += [f"{listed.name} ({number})" for number in range(2, len(taken) + 3)]
    return next(name for name in options if folded(name) not in taken)


def _already_there(given: Sequence[Listed], students: Sequence[Student]) -> list[Student | None]:
    """For each listed student, the one in the class with their id, or else with their name."""
    by_id = {pair: student for student in students for pair in student.ids.items()}
    shared = Counter(pair for listed in given for pair in listed.ids.items())
    found = [
        next((by_id[id] for id in listed.ids.items() if id in by_id and shared[id] == 1), None)
        for listed in given
    ]
    for key in (folded, name_key):
        free = [student for student in students if student not in found]
        theirs = Counter(key(student.name) for student in free)
        ours = Counter(key(listed.name) for listed in given)
        by_name = {key(student.name): student for student in free}
        for at, listed in enumerate(given):
            name = key(listed.name)
            if not found[at] and theirs[name] == ours[name] == 1:
                other = by_name[name]
                kinds = (other.ids.keys() & listed.ids.keys()) - {MOODLE}
                found[at] = None if kinds else other  # an id of the same kind would have agreed
    return found


def add_to_list(teacher: Teacher, given: Sequence[Listed]) -> str:
    if len(given) > MAX_STUDENTS:
        raise RefusedError(FULL)
    students = teacher.every(Student)
    there = _already_there(given, students)
    if len(students) + there.count(None) > MAX_STUDENTS:
        raise RefusedError(FULL)
    counts = Counter(folded(listed.name) for listed in given)
    taken = {folded(student.name) for student in students}
    taken |= {name for name, count in counts.items() if count > 1}
    for listed, known in zip(given, there, strict=True):
        if known:
            student = teacher.student_to_change(known.id)
        else:
            student = Student(
                class_id=teacher.classroom.id, name=_told_apart(listed, taken), ids={}
            )
            teacher.session.add(student)
            taken.add(folded(student.name))
        if listed.ids or not student.ids:
            student.listed_name, student.ids = listed.name, student.ids | listed.ids
    known_count = len(given) - there.count(None)
    already = f" {known_count} more were in the class already." if known_count else ""
    return f"Added {counted(there.count(None), 'name')}.{already}"


def add_gradebook(secret: str, content: bytes) -> str:
    """Only its names and ids are kept."""
    with reading() as session:
        as_teacher(session, secret)
    check_gradebook_size(content)
    given = read_isolated(_listed_in, content)
    with writing() as session:
        return add_to_list(as_teacher(session, secret, lock=True), given)


def count_joined(session: Session, class_id: int) -> int:
    return session.scalar(select(func.count(Student.joined)).filter_by(class_id=class_id)) or 0


def requests_waiting(teacher: Teacher) -> list[Request]:
    query = (
        select(StudentSecret.id, Student.name, StudentSecret.secret_hash)
        .join(Student)
        .where(Student.class_id == teacher.classroom.id, ~StudentSecret.is_admitted)
        .order_by(StudentSecret.id)
    )
    found = teacher.session.execute(query)
    return [Request(id, name, request_number(secret_hash)) for id, name, secret_hash in found]


def issue_link(secret: str, student_id: int) -> str:
    """A new secret for a student. All their earlier ones stop working."""
    issued = new_secret()
    with writing() as session:
        student = as_teacher(session, secret, lock=True).student_to_change(student_id)
        student.joined = student.joined or time.time()
        session.execute(delete(StudentSecret).where(StudentSecret.student_id == student.id))
        session.add(
            StudentSecret(student_id=student.id, secret_hash=hashed(issued), is_admitted=True)
        )
    return issued
