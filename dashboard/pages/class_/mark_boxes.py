"""What the Marks tab and a student's dialog share: the marks, and the commands of their boxes."""

from collections.abc import Mapping, Sequence

from dashboard.classroom.access import teaching
from dashboard.classroom.activities import assignment_for
from dashboard.classroom.answers import Saved
from dashboard.classroom.commands.marking import GiveComment, GivePoints
from dashboard.classroom.commands.running import Project
from dashboard.classroom.marks import TOTAL, Marks, Paper, fingerprint, load_records, marks_of
from dashboard.classroom.schema import Student
from dashboard.formats import shorten
from dashboard.lesson_format.blocks import Asked
from dashboard.mark_tables.rows import Attributes, Row
from dashboard.marking import lesson_ranking, ranking
from dashboard.marking.lesson_marks import answer_in_words
from dashboard.pages.class_.wiring import chosen_activity
from dashboard.ui.templates import macros

NAMES = macros("pages/class_/names.jinja")
TRIES_SHOWN = 10


def marks_for(secret: str, chosen: str) -> Marks | None:
    with teaching(secret) as teacher:
        if not (activity := chosen_activity(teacher, chosen)):
            return None
        records = load_records(teacher.session, activity, teacher.every(Student))
    return marks_of(records)


class StudentRow(Row):
    """`saved` are all of the student's tries, by the question's id."""

    def __init__(
        self, marks: Marks, own: Paper, saved: Mapping[int, Sequence[Saved]] | None = None
    ) -> None:
        paper = lesson_ranking.Paper(own.row, own.grade, own.outcomes)
        if marks.lesson:
            words = lesson_ranking.paper_in_words(paper)
        else:
            words = ranking.in_words(own.row, ranking.measure_of(assignment_for(marks.activity)))
        super().__init__(own.student.id, paper, words)
        self.own, self.saved, self.activity = own, saved or {}, marks.activity.id
        self.name, self.comment, self.is_returned = own.student.name, own.comment, own.is_returned

    @property
    def name_html(self) -> str:
        return str(NAMES.name_of(self.own.student))

    def points_box(self, block: Asked | None = None) -> Attributes:
        work = self.own.work
        command = GivePoints(
            activity=self.activity,
            student=self.own.student.id,
            question=block.id if block else None,
            seen=fingerprint(work.answers[block.id].last) if block else work.fingerprint,
        )
        typed = self.own.typed(str(block.id) if block else TOTAL)
        return {"value": typed, "data-command": command.as_json()}

    def comment_box(self) -> Attributes:
        command = GiveComment(activity=self.activity, student=self.own.student.id)
        return {"data-command": command.as_json()}

    def beside_answer(self, block: Asked) -> str:
        whose = {"activity": self.activity, "student": self.own.student.id, "question": block.id}
        return str(NAMES.project_button(Project(view="answer", **whose).as_json()))

    def about_answer(self, block: Asked, at: int) -> str:
        tries = [each for each in self.saved.get(block.id, []) if not each.is_draft]
        if not (self.outcomes and self.outcomes[at].last):
            return "Being checked" if tries and not self.own.work.mark else "No answer"
        if len(tries) < 2:
            return ""
        texts = (shorten(answer_in_words(block, each.text), 60) for each in tries[:TRIES_SHOWN])
        is_challenge = tries[0].claims_met is not None
        return f"{len(tries)} tries" + ("" if is_challenge else f": {' → '.join(texts)}")
