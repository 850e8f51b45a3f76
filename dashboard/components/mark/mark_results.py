"""What /mark shows of a batch, for each kind of assignment."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from dashboard.components.custom import Children
from dashboard.components.mark.answers_panel import answer_tables, grid_html
from dashboard.components.mark.ranking_panel import ranking_table
from dashboard.marking.grades.points import Grade, Points
from dashboard.marking.job import Batch
from dashboard.marking.lesson_ranking import Attempt, papers_of, total_points
from dashboard.marking.lesson_rules import POINTS_RULE, form_to_mark
from dashboard.marking.marks import assignment_of
from dashboard.marking.ranking import Marked, measure_of, ranked
from dashboard.marking.rules import points_rule
from dashboard.playback.messages import Json


class Results(NamedTuple):
    rows: list[Json]
    grades: list[Grade]
    full: Points | None
    rule: str
    problem: str  # with what the teacher has typed
    table: Children  # it holds the boxes that they type in
    grid: str = ""


def results_of(
    batch: Batch,
    rows: Sequence[Marked],
    full: Points | None,
    changes: Mapping[str, str],
    attempt: Attempt,
    is_running: bool,
) -> Results:
    if not batch.is_lesson:
        assignment = assignment_of(batch.assignment)
        ranking = ranked(rows, assignment, full, changes)
        table = ranking_table(ranking, measure_of(assignment), changes, is_running)
        return Results(ranking.rows, ranking.grades, full, points_rule(assignment), "", table)
    _, lesson = form_to_mark(batch.assignment)
    papers = papers_of(rows, lesson, full, changes, attempt)
    problems = (
        f"{it.grade.name}: {each.problem}" for it in papers for each in it.outcomes if each.problem
    )
    return Results(
        [paper.row for paper in papers],
        [paper.grade for paper in papers],
        total_points(lesson) if full is None else full,
        POINTS_RULE,
        next(problems, ""),
        None if is_running else answer_tables(lesson, papers, changes),
        grid_html(lesson, papers),
    )
