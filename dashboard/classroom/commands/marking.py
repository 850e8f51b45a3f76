"""Commands that give points and comments, and return them."""

from typing import Literal

from pydantic import Field
from sqlalchemy import select

from dashboard.classroom.access import Teacher
from dashboard.classroom.activities import form_and_lesson, lesson_of
from dashboard.classroom.commands.base import Command
from dashboard.classroom.marks import TOTAL, Paper, full_points, load_records, marks_of
from dashboard.classroom.saving import count_later_result, row_for
from dashboard.classroom.schema import Activity, Answer, Student, Submission
from dashboard.classroom.texts import Text
from dashboard.errors import RefusedError
from dashboard.formats import counted, figure
from dashboard.lesson_format.blocks import Asked, Number
from dashboard.marking.grades.points import BLANK, MAX_COMMENT, MAX_POINTS, read_points, tidy_points
from dashboard.marking.lesson_ranking import is_marked_by_hand
from dashboard.messages import Count


def _submission(teacher: Teacher, activity_id: int, student_id: int) -> Submission:
    activity = teacher.own(Activity, activity_id)
    return row_for(
        teacher.session, Submission, teacher.student_to_change(student_id).id, activity.id
    )


class GivePoints(Command):
    """For one written `question`, or else for the whole. `seen` is the work's fingerprint."""

    activity: Count
    student: Count
    question: Count | None = None
    seen: str = Field(pattern=r"^\w{0,20}$")
    points: Text = ""

    def _check_written(self, activity: Activity, typed: str) -> None:
        lesson = lesson_of(activity)
        blocks = lesson.every(Asked) if lesson else []
        block = next((each for each in blocks if each.id == self.question), None)
        if not (block and is_marked_by_hand(block)):
            raise RefusedError("That question is not one that you mark.")
        if (read_points(typed) or 0) > block.points:
            raise RefusedError(f"It is out of {figure(block.points)}, so {typed} is too many.")

    def apply(self, teacher: Teacher) -> None:
        typed = self.points.strip()
        if self.question is not None:
            self._check_written(teacher.own(Activity, self.activity), typed)
        elif typed not in BLANK:
            read_points(typed)
        key = TOTAL if self.question is None else str(self.question)
        submission = _submission(teacher, self.activity, self.student)
        others = {other: given for other, given in submission.points.items() if other != key}
        submission.points = others | ({key: [typed, self.seen]} if typed else {})


class GiveComment(Command):
    activity: Count
    student: Count
    comment: Text = ""

    def apply(self, teacher: Teacher) -> None:
        if len(self.comment) > MAX_COMMENT:
            raise RefusedError(f"A comment can have {MAX_COMMENT:,} characters at most.")
        submission = _submission(teacher, self.activity, self.student)
        if submission.comment != self.comment.strip():
            submission.comment, submission.is_comment_sent = self.comment.strip(), False


class SetFullPoints(Command):
    """A total that the teacher typed was out of the old full points, so it is scaled with them."""

    activity: Count
    points: Text = ""

    def apply(self, teacher: Teacher) -> str:
        activity = teacher.own(Activity, self.activity)
        before = full_points(activity)
        activity.full_points = read_points(self.points)
        teacher.tell_class()
        after, scaled = full_points(activity), 0
        for submission in teacher.session.scalars(
            select(Submission).filter_by(activity_id=activity.id)
        ):
            typed, seen = submission.points.get(TOTAL, ("-", ""))
            if before and after and before != after and typed not in BLANK:
                points = min((read_points(typed) or 0) * after / before, MAX_POINTS)
                submission.points = submission.points | {TOTAL: [str(tidy_points(points)), seen]}
                scaled += 1
        return (
            f"{counted(scaled, 'mark')} that you typed went from out of {before} to out of {after}."
            if scaled
            else ""
        )


class SetAttempt(Command):
    activity: Count
    attempt: Literal["first", "last"] = "last"

    def apply(self, teacher: Teacher) -> None:
        teacher.own(Activity, self.activity).attempt = self.attempt
        teacher.tell_class()


def _is_ready(paper: Paper) -> bool:
    has_unread = any(outcome.points is None for outcome in paper.outcomes)
    return paper.work.mark is not None and not (has_unread and not paper.typed(TOTAL))


def _keep_as_tries(teacher: Teacher, activity: Activity, paper: Paper) -> None:
    """A number that was typed and never checked has now been judged. So it stays the first try."""
    numbers = {block.id for block in form_and_lesson(activity)[1].every(Number)}
    own = select(Answer).filter_by(student_id=paper.student.id, lesson=activity.name, is_draft=True)
    for draft in teacher.session.scalars(own.where(Answer.question.in_(numbers))).all():
        if (
            draft.question in paper.work.answers
            and paper.work.answers[draft.question].last == draft.text
        ):
            draft.is_draft, draft.key = False, f"returned-{draft.id}"


def _return(teacher: Teacher, activity: Activity, paper: Paper) -> None:
    """The student now sees what was right. So a lesson's answers are kept as they stand."""
    submission, work = _submission(teacher, activity.id, paper.student.id), paper.work
    if not (work.received or paper.typed(TOTAL)):  # there is no mark, so nothing is closed
        submission.is_comment_sent = True
        return
    submission.is_returned = True
    if activity.kind == "lesson" and work.mark:
        submission.answers = {str(id): given.model_dump() for id, given in work.answers.items()}
        submission.mark = work.mark.model_dump(mode="json", exclude_defaults=True)
        submission.received = work.received
        _keep_as_tries(teacher, activity, paper)


class ReturnMarks(Command):
    """To one `student`, or else to all who have work, points or a comment."""

    activity: Count
    student: Count | None = None

    def apply(self, teacher: Teacher) -> str:
        activity = teacher.own(Activity, self.activity)
        students = (
            teacher.every(Student) if self.student is None else [teacher.own(Student, self.student)]
        )
        papers = [
            paper
            for paper in marks_of(load_records(teacher.session, activity, students)).papers
            if not paper.is_returned
            and (paper.work.received or paper.comment or paper.typed(TOTAL))
        ]
        ready = [paper for paper in papers if _is_ready(paper)]
        for paper in ready:
            _return(teacher, activity, paper)
        words = f"Returned to {counted(len(ready), 'student')}."
        if waiting := len(papers) - len(ready):
            words += f" Not to {waiting}, whose work still needs your points or is being checked."
        return words


class Reopen(Command):
    """Takes a student's mark back, so that their later work counts."""

    activity: Count
    student: Count

    def apply(self, teacher: Teacher) -> None:
        submission = _submission(teacher, self.activity, self.student)
        submission.is_returned, submission.answers = False, None
        count_later_result(submission)
