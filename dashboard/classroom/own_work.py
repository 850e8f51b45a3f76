"""What a student sees of their class: what is set, what is due, and what has come back."""

from typing import NamedTuple

from sqlalchemy import select

from dashboard.classroom.access import as_student
from dashboard.classroom.activities import assignment_for
from dashboard.classroom.database import reading
from dashboard.classroom.marks import Marks, load_records, marks_of
from dashboard.classroom.networks import in_assignment
from dashboard.classroom.news import link_for
from dashboard.classroom.schema import Activity, Classroom, Progress, Student, Submission
from dashboard.classroom.wall import to_play_on
from dashboard.course.understanding import understanding
from dashboard.formats import counted
from dashboard.lesson_format.blocks import Asked
from dashboard.settings import links
from dashboard.settings.training import EPOCH

MISSING = "Marks have gone back, and you have no work here. It counts as 0 until you do it."


class OwnActivity(NamedTuple):
    title: str
    link: str
    due: float | None
    is_current: bool
    is_begun: bool
    is_finished: bool
    progress: str  # in words. It says nothing of what is right.
    comment: str  # one that was sent before there was any work
    returned: Marks | None  # with one paper, once the teacher has returned it


class OwnWork(NamedTuple):
    class_name: str
    student_name: str
    activities: list[OwnActivity]  # the newest first


def _link(student: Student, activity: Activity, progress: Progress | None) -> str:
    """It goes on from where they were, on any device."""
    network = progress.network if progress and activity.kind == "assignment" else None
    if network and (run := to_play_on(activity, network)):
        values = in_assignment(run, assignment_for(activity), int(run[EPOCH]))
        return links.write(values, keep_points=True)
    return link_for(student.id, activity, progress.step if progress else 0)


def _progress(marks: Marks) -> tuple[bool, str]:
    (paper,) = marks.papers
    if not marks.lesson:
        return bool(paper.work.link), "Your network is saved." if paper.work.link else ""
    if not marks.lesson.is_worksheet:
        found = understanding(marks.lesson, paper.work.answers)
        words = "Understood." if found.is_complete else f"{found.score} right."
        return found.is_complete, words if paper.work.answers else ""
    # A worksheet's students are not told what is right until it is returned.
    done = sum(bool(given.last) for given in paper.work.answers.values())
    asked = len(marks.lesson.every(Asked))
    return done == asked, f"{done} of {counted(asked, 'question')} answered." if done else ""


def _early_comment(marks: Marks) -> str:
    submission = marks.papers[0].submission
    return submission.comment if submission and submission.is_comment_sent else ""


def own_work(secret: str) -> OwnWork:
    with reading() as session:
        student = as_student(session, secret)
        classroom = session.get_one(Classroom, student.class_id)
        query = select(Activity).filter_by(class_id=classroom.id).order_by(Activity.id.desc())
        every = [load_records(session, each, [student]) for each in session.scalars(query).all()]
        rows = session.scalars(select(Progress).filter_by(student_id=student.id))
        returned = select(Submission.activity_id).join(Activity).where(Submission.is_returned)
        marked = set(session.scalars(returned.where(Activity.class_id == classroom.id).distinct()))
        progress = {row.activity_id: row for row in rows}
    activities = []
    for marks in map(marks_of, every):
        activity, (is_finished, words) = marks.activity, _progress(marks)
        own, is_begun = progress.get(activity.id), bool(words)
        if activity.id in marked and not marks.papers[0].work.received:
            words = MISSING
        activities.append(
            OwnActivity(
                activity.title,
                _link(student, activity, own),
                activity.due,
                is_current=activity.id == classroom.activity_id,
                is_begun=is_begun or bool(own and own.furthest),
                is_finished=is_finished,
                progress=words,
                comment=_early_comment(marks),
                returned=marks if marks.papers[0].is_returned else None,
            )
        )
    return OwnWork(classroom.name, student.name, activities)
