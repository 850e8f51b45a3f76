"""`foldlab classes`, for whoever runs the server. It needs the database, and no secret."""

import argparse
import sys

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from dashboard.classroom.access import Teacher, hashed, locked, new_secret
from dashboard.classroom.database import erase_deleted, reading, writing
from dashboard.classroom.exporting import export_class
from dashboard.classroom.joining import tidy_code
from dashboard.classroom.location import has_database
from dashboard.classroom.schema import Classroom, Student
from dashboard.classroom.teacher_key import NO_KEY, make_teacher_key
from dashboard.classroom.texts import iso_time
from dashboard.errors import RefusedError
from dashboard.formats import shorten


def _class_with(session: Session, code: str) -> Classroom:
    if not (found := session.scalar(locked(select(Classroom).filter_by(code=tidy_code(code))))):
        raise RefusedError(
            f"No class has the code “{shorten(code)}”. `foldlab classes` lists them."
        )
    return found


def _list(_: argparse.Namespace) -> None:
    joined = select(func.count(Student.joined)).where(Student.class_id == Classroom.id)
    rows = []
    if has_database():
        with reading() as session:
            query = select(Classroom, joined.scalar_subquery()).order_by(Classroom.id)
            rows = list(session.execute(query))
    print("Code    Students  Started     Kept until  Name" if rows else "There are no classes.")
    for classroom, count in rows:
        started, until = (iso_time(time)[:10] for time in (classroom.created, classroom.kept_until))
        print(f"{classroom.code}  {count:>8}  {started}  {until}  {classroom.name}")


def _key(_: argparse.Namespace) -> None:
    if not (key := make_teacher_key()):
        raise RefusedError(NO_KEY)
    print(key)


def _export(options: argparse.Namespace) -> None:
    with reading() as session:
        sys.stdout.write(export_class(Teacher(session, _class_with(session, options.code))))


def _delete(options: argparse.Namespace) -> None:
    with reading() as session:
        name = _class_with(session, options.code).name
    question = f"Delete “{name}” and all its students' work, for good? Type yes: "
    if not (options.yes or (sys.stdin.isatty() and input(question).strip().lower() == "yes")):
        raise RefusedError("Nothing was deleted. To delete it without being asked, add --yes.")
    with writing() as session:
        session.delete(_class_with(session, options.code))
    erase_deleted()
    print(f"Deleted “{name}”.")


def _link(options: argparse.Namespace) -> None:
    secret = new_secret()
    with writing() as session:
        _class_with(session, options.code).secret_hash = hashed(secret)
    print(f"{options.site.rstrip('/')}/class#teacher={secret}")


def run_classes(options: argparse.Namespace) -> None:
    actions = {"list": _list, "key": _key, "export": _export, "delete": _delete, "link": _link}
    actions[options.action or "list"](options)
