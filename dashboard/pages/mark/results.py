"""What /mark makes of a batch, for each kind of assignment."""

from collections.abc import Sequence
from typing import NamedTuple

from dashboard.course.receipts import solutions_in_words
from dashboard.errors import RefusedError
from dashboard.lesson_format.lesson import Lesson
from dashboard.marking.grades.points import GradePoints, read_points, tidy_points
from dashboard.marking.job import Batch
from dashboard.marking.lesson_marks import work_for
from dashboard.marking.lesson_ranking import Paper, paper_in_words, papers_of, total_points
from dashboard.marking.lesson_rules import POINTS_RULE, form_to_mark
from dashboard.marking.marks import assignment_of
from dashboard.marking.questions import Questions
from dashboard.marking.ranking import Marked, in_words, measure_of, ranked
from dashboard.marking.rules import points_rule
from dashboard.messages import Json
from dashboard.pages.mark.points_panel import Sources
from dashboard.pages.mark.rows import ListRow


class Results(NamedTuple):
    rows: list[ListRow]  # in the list's order for a lesson, and by rank for an assignment
    lesson: Lesson | None
    full: GradePoints | None
    rule: str
    problem: str  # with what the teacher has typed

    def records(self, comments: dict[str, str]) -> list[Json]:
        """For the CSV. It has a column of comments if there are any."""
        if not any(row.grade.key in comments for row in self.rows):
            return [row.paper.row for row in self.rows]
        taken, heading = self.rows[0].paper.row, "comment"
        while heading in taken:
            heading = f"teacher's {heading}"
        return [row.paper.row | {heading: comments.get(row.grade.key, "")} for row in self.rows]


def results_of(
    batch: Batch, marked: Sequence[Marked], sources: Sources, questions: Questions, has_boxes: bool
) -> Results:
    changes, problems, lesson = sources.changes or {}, [], None
    try:
        typed = read_points(sources.typed_full or "")
        full = sources.maximum if typed is None else typed
    except RefusedError as error:
        full, problems = None, [f"Full points: {error}"]
    if batch.is_lesson:
        (_, lesson), rule = form_to_mark(batch.assignment), POINTS_RULE
        full = tidy_points(total_points(lesson)) if full is None else full
        papers = papers_of(marked, lesson, full, changes, sources.attempt, questions)
        rows = [
            ListRow(at, each, paper_in_words(each), has_boxes) for at, each in enumerate(papers)
        ]
    else:
        assignment = assignment_of(batch.assignment)
        ranking, rule = (
            ranked(marked, assignment, full, changes, questions),
            points_rule(assignment),
        )
        rows = [
            ListRow(at, Paper(row, grade, []), in_words(row, measure_of(assignment)), has_boxes)
            for row, grade, at in zip(*ranking, strict=True)
        ]
    problems += [
        f"{row.name}, question {number}: {outcome.problem}"
        for row in rows
        for number, outcome in enumerate(row.outcomes, 1)
        if outcome.problem
    ]
    problems += [row.grade.problem for row in rows if row.grade.problem]
    return Results(rows, lesson, full, rule, "".join(problems[:1]))


def solutions_of(batch: Batch, row: ListRow) -> dict[int, str]:
    """The settings of each challenge that the student solved, in words."""
    if not row.outcomes:
        return {}
    form, lesson = form_to_mark(batch.assignment)
    return solutions_in_words(form, work_for(row.paper.row["link"], lesson).answers)
