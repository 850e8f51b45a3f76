"""All that is kept about a student or a class, as JSON. It has no secrets, not even hashed."""

import json
from collections import defaultdict
from collections.abc import Sequence

from sqlalchemy import select

from dashboard.classroom.access import Teacher
from dashboard.classroom.schema import Activity, Answer, Base, Progress, Student, Submission, Vote
from dashboard.classroom.texts import iso_time
from dashboard.messages import Json

VERSION = 1
BOOKKEEPING = {"secret_hash", "class_id", "student_id", "revision", "network_revision", "size"}
TIMES = {"created", "teacher_seen", "kept_until", "paced", "joined", "active", "due", "received"}
PARTS: dict[str, type[Answer | Progress | Submission]] = {
    "answers": Answer,
    "progress": Progress,
    "submissions": Submission,
}


def _fields(record: Base) -> Json:
    names = [column.name for column in record.__table__.columns if column.name not in BOOKKEEPING]
    found = {name: getattr(record, name) for name in names}
    return found | {name: iso_time(found[name] or None) for name in TIMES & found.keys()}


def _with_work(teacher: Teacher, students: Sequence[Student]) -> list[Json]:
    work: dict[int, Json] = defaultdict(lambda: {name: [] for name in PARTS})
    ids = [student.id for student in students]
    for name, kind in PARTS.items():
        query = (
            select(kind.student_id, kind)
            .where(kind.student_id.in_(ids))
            .order_by(*kind.__table__.primary_key)
        )
        for student_id, record in teacher.session.execute(query):
            work[student_id][name].append(_fields(record))
    return [_fields(student) | work[student.id] for student in students]


def _as_json(content: Json) -> str:
    return json.dumps({"version": VERSION} | content, ensure_ascii=False) + "\n"


def export_student(teacher: Teacher, student: Student) -> str:
    """It can be given to the student, so it names the activities and leaves out their keys."""
    activities = [
        {"id": each.id, "name": each.name, "title": each.title} for each in teacher.every(Activity)
    ]
    (own,) = _with_work(teacher, [student])
    return _as_json({"class": teacher.classroom.name, "activities": activities, "student": own})


def export_class(teacher: Teacher) -> str:
    return _as_json(
        {
            "class": _fields(teacher.classroom),
            "activities": [_fields(activity) for activity in teacher.every(Activity)],
            "votes": [_fields(vote) for vote in teacher.every(Vote)],
            "students": _with_work(teacher, teacher.every(Student)),
        }
    )
