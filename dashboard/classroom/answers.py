"""A class's answers to one lesson, from the database."""

from collections import defaultdict
from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.orm import Session

from dashboard.classroom.schema import Answer, Student
from dashboard.course.hand_ins import Given
from dashboard.course.work import RecordedAnswer, RecordedTry, given_answer
from dashboard.lesson_format.blocks import OWN_WORK, Asked, Challenge


class Saved(NamedTuple):
    """The columns of an Answer that marking needs. A term has too many to load as records."""

    student_id: int
    question: int
    text: str
    is_draft: bool
    claims_met: bool | None
    is_met: bool | None
    made: int
    received: float


ByQuestion = dict[int, list[Saved]]  # each in the order of arrival


def load_answers(
    session: Session, class_id: int, lesson: str, student_id: int | None = None
) -> dict[int, ByQuestion]:
    """By student."""
    query = (
        select(*(getattr(Answer, name) for name in Saved._fields))
        .join(Student)
        .where(Student.class_id == class_id, Answer.lesson == lesson)
        .order_by(Answer.id)
    )
    if student_id is not None:
        query = query.where(Student.id == student_id)
    found: dict[int, ByQuestion] = defaultdict(lambda: defaultdict(list))
    for saved in map(Saved._make, session.connection().execute(query)):
        found[saved.student_id][saved.question].append(saved)
    return found


def is_solved(saved: Sequence[Saved]) -> bool:
    return any(each.is_met for each in saved)


def awaits_check(block: Asked, saved: Sequence[Saved]) -> bool:
    """Whether the browser says that a challenge is solved, and the server has yet to see."""
    if not isinstance(block, Challenge) or is_solved(saved):
        return False
    return any(each.claims_met and each.is_met is None for each in saved)


def given_by(block: Asked, saved: Sequence[Saved]) -> Given | None:
    """The last answer is the one made last, even if an older one came later from another device.

    The first is the first to arrive, since a browser could say any time for it.
    """
    arrived = [each for each in saved if not each.is_draft]
    tries = [*arrived[:1], *sorted(arrived, key=attrgetter("made"))]
    latest = max(saved, key=attrgetter("made"), default=None)
    draft = latest.text if latest and latest.is_draft else None
    recorded = [RecordedTry(each.text, each.is_met) for each in tries]
    return given_answer(block, RecordedAnswer(recorded, draft))


def own_work_in(saved: ByQuestion) -> str:
    """The student's drawings, text or card, as course/own_settings.py reads them."""
    return next((each.text for each in saved.get(OWN_WORK, []) if each.is_draft), "")
