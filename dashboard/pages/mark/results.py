"""What /mark shows of a batch, for each kind of assignment."""

from collections.abc import Sequence
from typing import NamedTuple

from dashboard.errors import RefusedError
from dashboard.marking.grades.points import Grade, GradePoints, read_points, tidy_points
from dashboard.marking.job import Batch
from dashboard.marking.lesson_ranking import papers_of, total_points
from dashboard.marking.lesson_rules import POINTS_RULE, form_to_mark
from dashboard.marking.marks import assignment_of
from dashboard.marking.questions import Questions
from dashboard.marking.ranking import Marked, measure_of, ranked
from dashboard.marking.rules import points_rule
from dashboard.messages import Json
from dashboard.pages.mark.answers_panel import answer_tables, grid_html
from dashboard.pages.mark.points_panel import Sources
from dashboard.pages.mark.ranking_panel import LEADERS, ranking_table
from dashboard.ui.components import Children


class Results(NamedTuple):
    rows: list[Json]
    grades: list[Grade]
    full: GradePoints | None
    rule: str
    problem: str  # with what the teacher has typed
    table: Children  # it holds the boxes that they type in
    grid: str


def results_of(
    batch: Batch, rows: Sequence[Marked], sources: Sources, questions: Questions, is_running: bool
) -> Results:
    changes, problems = sources.changes or {}, []
    try:
        typed = read_points(sources.typed_full or "")
        full = sources.maximum if typed is None else typed
    except RefusedError as error:
        full, problems = None, [f"Full points: {error}"]
    if batch.is_lesson:
        _, lesson = form_to_mark(batch.assignment)
        full = tidy_points(total_points(lesson)) if full is None else full
        papers = papers_of(rows, lesson, full, changes, sources.attempt, questions)
        problems += [
            f"{paper.grade.name}, question {number}: {outcome.problem}"
            for paper in papers
            for number, outcome in enumerate(paper.outcomes, 1)
            if outcome.problem
        ]
        records, grades = [paper.row for paper in papers], [paper.grade for paper in papers]
        table: Children = None if is_running else answer_tables(lesson, papers)
        rule, grid = POINTS_RULE, grid_html(lesson, papers[:LEADERS] if is_running else papers)
    else:
        assignment = assignment_of(batch.assignment)
        ranking = ranked(rows, assignment, full, changes, questions)
        records, grades = ranking.rows, ranking.grades
        table = ranking_table(ranking, measure_of(assignment), is_running)
        rule, grid = points_rule(assignment), ""
    problems += [grade.problem for grade in grades if grade.problem]
    return Results(records, grades, full, rule, "".join(problems[:1]), table, grid)
