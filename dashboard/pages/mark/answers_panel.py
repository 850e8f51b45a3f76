"""/mark's results for a lesson or worksheet: students by questions, and the written answers."""

from collections.abc import Sequence

import dash_bootstrap_components as dbc
from dash import html
from dash.development.base_component import Component

from dashboard.course.prose import Prose
from dashboard.lesson_format.blocks import Asked
from dashboard.lesson_format.lesson import Lesson
from dashboard.mark_tables.answers import ATTEMPTS, KEY, question_table
from dashboard.marking.lesson_ranking import (
    Paper,
    is_marked_by_hand,
    paper_in_words,
    written_key,
)
from dashboard.pages.mark.points_panel import ATTEMPT
from dashboard.pages.mark.points_tables import TABLES, PointsTable
from dashboard.ui.components import Children, LiveHtml
from dashboard.ui.markup import box, field, folds, hint
from dashboard.ui.templates import render

GRID = "mark-grid"


def answers_grid() -> Component:
    count = field("Points are for", dbc.Select(ATTEMPTS, "last", id=ATTEMPT))
    return box(
        "control-list for-answers", box("button-row", count, hint(KEY)), LiveHtml(id=GRID, html="")
    )


def grid_html(lesson: Lesson, papers: Sequence[Paper]) -> str:
    rows = [(paper_in_words(paper), paper.outcomes, paper.grade.counts) for paper in papers]
    return render("mark_tables/answers_grid.jinja", blocks=lesson.every(Asked), rows=rows)


def _written(at: int, block: Asked, papers: Sequence[Paper], prose: Prose) -> list[Children]:
    answers = [
        (written_key(paper.grade.key, block), paper.grade.name, paper.outcomes[at].last)
        for paper in papers
        if paper.grade.counts and paper.outcomes and paper.outcomes[at].last
    ]
    table = PointsTable(
        html=TABLES.written(at + 1, block.points, answers), className="written-table"
    )
    model = getattr(block, "key", "")
    return [
        html.H3(prose.phrase(f"{at + 1}\\. {block.ask}")),
        hint("Your key: ", prose.phrase(model)) if model else None,
        table if answers else hint("Nobody answered it."),
    ]


def answer_tables(lesson: Lesson, papers: Sequence[Paper]) -> Component:
    prose = Prose(lesson)
    questions = question_table(lesson, papers)
    written = [
        part
        for at, block in enumerate(lesson.every(Asked))
        if is_marked_by_hand(block)
        for part in _written(at, block, papers, prose)
    ]
    grades = [paper.grade for paper in papers if paper.grade.counts]
    boxes = PointsTable(html=TABLES.totals(grades), className="changes")
    note = hint("Type a student's points, or a dash for none. Empty the box to go back.")
    changing = folds(("Change a student's points", [note, boxes]))
    return box("control-list answer-tables", changing, html.H3("By question"), questions, *written)
