"""A class's work on one activity, marked by the same code as work that came in links.

`Submission.points` holds what the teacher typed: under TOTAL for the whole, and under a written
question's id for that answer. Each is kept with a digest of the work that they were looking at.
"""

import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.orm import Session

from dashboard.caching import digest
from dashboard.catalog import page_of
from dashboard.classroom import checking
from dashboard.classroom.activities import assignment_for, form_and_lesson, lesson_of
from dashboard.classroom.answers import (
    ByQuestion,
    awaits_check,
    given_by,
    is_solved,
    load_answers,
    own_work_in,
)
from dashboard.classroom.schema import Activity, Student, Submission
from dashboard.classroom.texts import folded, iso_time
from dashboard.course.hand_ins import Given, HandIn, hand_in_link
from dashboard.errors import RefusedError
from dashboard.lesson_format.blocks import Asked, Challenge
from dashboard.lesson_format.lesson import Lesson
from dashboard.marking.grades.points import Grade, GradePoints, grade_keys, tidy_points
from dashboard.marking.lesson_ranking import Outcome, papers_of, total_points, written_key
from dashboard.marking.marks import Mark
from dashboard.marking.ranking import Marked, ranked
from dashboard.messages import Json
from dashboard.settings import links

TOTAL = "total"
ASSIGNMENT_POINTS = 10  # unless the teacher says otherwise
NO_WORK, CHECKING = "Nothing to mark yet.", "It is being checked."
HAS_CARD = "Choose the name to read their model card."
LATE = "Some of it came after the due time."
CHANGED_SINCE = "The work has changed since you typed its points."
ANSWER_CHANGED = "A written answer has changed since you gave it points, so it needs them again."


class Records(NamedTuple):
    """All that marking an activity needs from the database."""

    activity: Activity
    students: list[Student]  # by name
    submissions: dict[int, Submission]  # these two are by student
    answers: Mapping[int, ByQuestion]


class Work(NamedTuple):
    """What counts of one student's."""

    answers: dict[int, Given]
    link: str
    mark: Mark | None  # None while it is being checked
    received: float | None  # None if there is no work
    own: str = ""  # what their model card is made from, besides their answers

    @property
    def fingerprint(self) -> str:
        return fingerprint([self.link, *((id, given.last) for id, given in self.answers.items())])


class Paper(NamedTuple):
    student: Student
    submission: Submission | None
    work: Work
    row: Json  # for the CSV
    grade: Grade
    outcomes: list[Outcome]  # for a lesson's questions, if there is any work

    @property
    def is_returned(self) -> bool:
        return bool(self.submission and self.submission.is_returned)

    @property
    def comment(self) -> str:
        return self.submission.comment if self.submission else ""

    def typed(self, key: str) -> str:
        """The teacher's points, unless they were for an answer that has changed since."""
        return typed_points(self.submission, self.work).get(key, "")


class Marks(NamedTuple):
    activity: Activity
    lesson: Lesson | None
    full: GradePoints
    papers: list[Paper]  # by name for a lesson, and by rank for an assignment

    @property
    def is_over(self) -> bool:
        """Whether it is past its due time, or its marks have begun to go back."""
        is_past_due = self.activity.due is not None and self.activity.due < time.time()
        return is_past_due or any(paper.is_returned for paper in self.papers)

    @property
    def is_checking(self) -> bool:
        return not all(paper.work.mark for paper in self.papers)


def fingerprint(work: object) -> str:
    return digest(work).hex()[:12]


def in_order(students: Sequence[Student]) -> list[Student]:
    return sorted(students, key=lambda student: folded(student.name))


def load_records(session: Session, activity: Activity, students: Sequence[Student]) -> Records:
    only = students[0].id if len(students) == 1 else None
    query = select(Submission).filter_by(activity_id=activity.id)
    found = session.scalars(query if only is None else query.filter_by(student_id=only))
    submissions = {submission.student_id: submission for submission in found}
    answers = load_answers(session, activity.class_id, activity.name, only)
    return Records(activity, in_order(students), submissions, answers)


def live_work(blocks: Sequence[Asked], saved: ByQuestion) -> Work:
    answered = [block for block in blocks if block.id in saved]
    answers = {block.id: given for block in answered if (given := given_by(block, saved[block.id]))}
    challenges = [block for block in answered if isinstance(block, Challenge)]
    claimed = [block for block in challenges if any(each.claims_met for each in saved[block.id])]
    is_waiting = any(awaits_check(block, saved[block.id]) for block in claimed)
    met = {block.id: is_solved(saved[block.id]) for block in claimed}
    received = max((each.received for id in answers for each in saved[id]), default=None)
    return Work(answers, "", None if is_waiting else Mark(met=met), received)


def _submitted_work(submission: Submission | None) -> Work:
    if not (submission and submission.received and submission.mark is not None):
        return Work({}, "", Mark(), None)
    answers = {int(id): Given(**given) for id, given in (submission.answers or {}).items()}
    mark = Mark.model_validate(submission.mark) if submission.is_checked else None
    return Work(answers, submission.link, mark, submission.received)


def typed_points(submission: Submission | None, work: Work) -> dict[str, str]:
    seen = {str(id): given.last for id, given in work.answers.items()}
    return {
        key: typed
        for key, (typed, given_for) in (submission.points if submission else {}).items()
        if key == TOTAL or given_for == fingerprint(seen.get(key))
    }


def _entry(activity: Activity, student: Student, work: Work) -> Marked:
    handed = None
    if work.answers and work.received:
        handed = HandIn(
            of=activity.name,
            title=activity.title,
            name=student.name,
            time=datetime.fromtimestamp(int(work.received), UTC),
            answers=work.answers,
            edition=activity.edition,
            own=work.own,
        )
    return Marked(
        name=student.name,
        link=work.link,
        ids={"student": str(student.id)},
        problem=NO_WORK if not work.received else "" if work.mark else CHECKING,
        mark=work.mark,
        work=handed,
    )


def _flags(activity: Activity, submission: Submission | None, work: Work) -> list[str]:
    is_late = activity.due and work.received and work.received > activity.due
    flags = [LATE] if is_late else []
    flags += [HAS_CARD] if work.own else []
    if submission and submission.points:
        if TOTAL in submission.points and submission.points[TOTAL][1] != work.fingerprint:
            flags.append(CHANGED_SINCE)
        if len(typed_points(submission, work)) < len(submission.points):
            flags.append(ANSWER_CHANGED)
    return flags


def _works(records: Records, blocks: Sequence[Asked]) -> list[Work]:
    """For each student. It also starts any check that is still to do."""
    works, is_lesson = [], records.activity.kind == "lesson"
    has_card = not is_lesson or page_of(form_and_lesson(records.activity)[0]).card
    for student in records.students:
        submission = records.submissions.get(student.id)
        saved = records.answers.get(student.id, {})
        if is_lesson and not (submission and submission.is_returned):
            work = live_work(blocks, saved)
        else:
            work = _submitted_work(submission)
        works.append(work._replace(own=own_work_in(saved)) if has_card else work)
        if not work.mark:
            (checking.check_challenges if is_lesson else checking.check_results)(student.id)
    return works


def full_points(activity: Activity) -> GradePoints:
    if activity.full_points is not None:
        return tidy_points(activity.full_points)
    lesson = lesson_of(activity)
    return tidy_points(total_points(lesson)) if lesson else ASSIGNMENT_POINTS


def marks_of(records: Records) -> Marks:
    activity, students = records.activity, records.students
    lesson = lesson_of(activity)
    blocks = lesson.every(Asked) if lesson else []
    works = _works(records, blocks)
    entries = [_entry(activity, *pair) for pair in zip(students, works, strict=True)]
    submissions = [records.submissions.get(student.id) for student in students]
    name = activity.name if lesson else links.write(assignment_for(activity))
    changes = {}
    for key, submission, work in zip(grade_keys(entries, name), submissions, works, strict=True):
        if typed := typed_points(submission, work):
            changes[key] = typed.get(TOTAL, "")
            changes |= {written_key(key, block): typed.get(str(block.id), "") for block in blocks}
    full = full_points(activity)
    marked: list[tuple[int, Json, Grade, list[Outcome]]]
    if lesson:
        scored = papers_of(entries, lesson, full, changes, activity.attempt)
        marked = [(at, *paper) for at, paper in enumerate(scored)]
    else:
        rows, grades, places = ranked(entries, assignment_for(activity), full, changes)
        marked = [(*each, []) for each in zip(places, rows, grades, strict=True)]
    papers = []
    for at, row, grade, outcomes in marked:
        row["flags"] += _flags(activity, submissions[at], works[at])
        papers.append(Paper(students[at], submissions[at], works[at], row, grade, outcomes))
    return Marks(activity, lesson, full, papers)


def csv_rows(marks: Marks) -> list[Json]:
    """The columns that /mark gives, and then the class's own."""
    rows = []
    for paper in marks.papers:
        link = paper.work.link
        if handed := _entry(marks.activity, paper.student, paper.work).work:
            with suppress(RefusedError):  # the answers are too long for a link
                link = hand_in_link(handed)
        own = {"received": iso_time(paper.work.received), "returned": paper.is_returned}
        rows.append(paper.row | {"link": link} | own | {"comment": paper.comment})
    return rows


def gradebook_grades(marks: Marks) -> list[Grade]:
    """Under the names and ids that the teacher's own gradebook gave."""
    return [
        paper.grade.with_changes(
            name=paper.student.listed_name or paper.student.name, ids=paper.student.ids
        )
        for paper in marks.papers
    ]
