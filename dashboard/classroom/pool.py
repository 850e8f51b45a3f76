"""A class's drawings, pooled. Nobody is given a drawing until the teacher has shared it.

The drawings stay in each student's own work, and go when that does. An activity's `pool` has only
the keys of those that were shared or left out.
"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import zip_longest

from sqlalchemy import select
from sqlalchemy.orm import Session

from dashboard.classroom.access import as_student
from dashboard.classroom.database import reading
from dashboard.classroom.schema import Activity, Answer, Student
from dashboard.course.own_settings import own_texts
from dashboard.errors import RefusedError
from dashboard.lesson_format.blocks import OWN_WORK
from dashboard.settings.drawings import DRAWINGS, MAX_POOLED, THINGS, Drawing

NOT_SHARED = "Your teacher has not shared your classmates' drawings yet."


def _drawings_in(saved: str) -> list[Drawing]:
    """Those that the student trains on."""
    texts = own_texts(saved)
    with suppress(ValueError):
        things = THINGS.kind.normalise(texts.get(THINGS.key, THINGS.default))
        drawings = DRAWINGS.kind.value(texts.get(DRAWINGS.key, ""))
        return [each for each in drawings if each.thing in THINGS.kind.value(things)]
    return []


def class_drawings(session: Session, activity: Activity) -> dict[int, list[Drawing]]:
    """By student, for those who have any."""
    query = (
        select(Answer.student_id, Answer.text)
        .join(Student)
        .where(Student.class_id == activity.class_id, Answer.lesson == activity.name)
        .where(Answer.question == OWN_WORK, Answer.is_draft)
        .order_by(Answer.student_id)
    )
    found = {student: _drawings_in(text) for student, text in session.execute(query)}
    return {student: drawings for student, drawings in found.items() if drawings}


def keys_in(activity: Activity, which: str) -> set[str]:
    """`which` is "shared" or "left_out"."""
    return set((activity.pool or {}).get(which, ()))


def _in_turns(lists: list[list[Drawing]]) -> Iterator[Drawing]:
    """So that a limit leaves out nobody."""
    return (each for turn in zip_longest(*lists) for each in turn if each)


def classmates_drawings(secret: str, lesson: str, things: tuple[str, ...]) -> list[Drawing]:
    """Of these things, by anyone but the caller. They are sorted, which hides whose they are."""
    with reading() as session:
        student = as_student(session, secret)
        query = select(Activity).filter_by(class_id=student.class_id, name=lesson)
        if not (activity := session.scalar(query)):
            raise RefusedError(NOT_SHARED)
        by_student = class_drawings(session, activity)
    own = {each.key for each in by_student.pop(student.id, [])}
    allowed = keys_in(activity, "shared") - keys_in(activity, "left_out") - own
    shared = [[each for each in some if each.key in allowed] for some in by_student.values()]
    names = sorted({each.thing for some in shared for each in some})
    if not names:
        raise RefusedError(NOT_SHARED)
    if missing := [thing for thing in things if thing not in names]:
        raise RefusedError(
            f"No classmate has drawn: {', '.join(missing)}. They drew: {', '.join(names[:20])}. "
            "Go back, and use some of those names."
        )
    by_thing = [
        [each for each in some if each.thing == thing] for some in shared for thing in things
    ]
    return sorted(list(_in_turns(by_thing))[:MAX_POOLED])
