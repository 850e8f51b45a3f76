"""What the Marks tab and a student's dialog share: the marks, and the commands of their boxes."""

from dashboard.classroom.access import teaching
from dashboard.classroom.commands.marking import MAX_COMMENT, GiveComment, GivePoints
from dashboard.classroom.commands.running import Project
from dashboard.classroom.marks import TOTAL, Marks, Paper, fingerprint, load_records, marks_of
from dashboard.classroom.schema import Student
from dashboard.course.prose import Prose
from dashboard.lesson_format.blocks import Asked
from dashboard.marking.lesson_ranking import is_marked_by_hand
from dashboard.pages.class_.wiring import chosen_activity

__all__ = ["MAX_COMMENT", "TOTAL", "is_marked_by_hand"]  # for the templates, with all below


def marks_for(secret: str, chosen: str) -> Marks | None:
    with teaching(secret) as teacher:
        if not (activity := chosen_activity(teacher, chosen)):
            return None
        records = load_records(teacher.session, activity, teacher.every(Student))
    return marks_of(records)


def give_points(marks: Marks, paper: Paper, block: Asked | None = None) -> str:
    seen = fingerprint(paper.work.answers[block.id].last) if block else paper.work.fingerprint
    return GivePoints(
        activity=marks.activity.id,
        student=paper.student.id,
        question=block.id if block else None,
        seen=seen,
    ).as_json()


def give_comment(marks: Marks, paper: Paper) -> str:
    return GiveComment(activity=marks.activity.id, student=paper.student.id).as_json()


def project_answer(marks: Marks, paper: Paper, block: Asked) -> str:
    return Project(
        view="answer", activity=marks.activity.id, student=paper.student.id, question=block.id
    ).as_json()


def phrase(marks: Marks, text: str) -> str:
    """A lesson's Markdown, as HTML in which its author's own text is escaped."""
    return Prose(marks.lesson).renderer.phrase(text)
