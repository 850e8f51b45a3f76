"""/mark's results for a lesson or worksheet: students by questions, and the written answers."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import dash_bootstrap_components as dbc
from dash import html
from dash.development.base_component import Component
from jinja2 import Template

from dashboard.course.prose import Prose
from dashboard.formats import figure, shorten
from dashboard.lesson_format.blocks import Asked, Challenge
from dashboard.lesson_format.lesson import Lesson
from dashboard.marking.lesson_ranking import (
    Paper,
    Summary,
    is_marked_by_hand,
    paper_in_words,
    summaries,
    written_key,
)
from dashboard.pages.mark.points_panel import ATTEMPT, change_box
from dashboard.ui.components import Children, Html
from dashboard.ui.markup import box, field, folds, hint, table

GRID = "mark-grid"
# A Dash component for each of thousands of cells would slow every update of the page.
TEMPLATE: Template = Template(
    Path(__file__).with_suffix(".jinja").read_text(encoding="utf-8"), autoescape=True
)
KEY = "✓ right. ✗ wrong. ✗✓ wrong at first, and right in the end. A blank was not answered."


def answers_grid() -> Component:
    options = [
        {"value": name, "label": f"{name.capitalize()} answers"} for name in ("last", "first")
    ]
    count = field("Points are for", dbc.Select(options, "last", id=ATTEMPT))
    return box(
        "control-list for-answers", box("button-row", count, hint(KEY)), Html(id=GRID, html="")
    )


def grid_html(lesson: Lesson, papers: Sequence[Paper]) -> str:
    rows = [(paper_in_words(paper), paper.outcomes, paper.grade.counts) for paper in papers]
    return TEMPLATE.render(blocks=lesson.every(Asked), rows=rows, figure=figure, shorten=shorten)


def _question_row(number: int, summary: Summary, prose: Prose) -> list[Children]:
    block, answered, first, last, wrong = summary
    counts = ["–", "–"] if is_marked_by_hand(block) else [str(first), str(last)]
    commonest = f"{shorten(wrong[0], 80)} ({wrong[1]})" if wrong else "–"
    kind = "Challenge: " if isinstance(block, Challenge) else ""
    return [prose.phrase(f"{number}\\. {kind}{block.ask}"), str(answered), *counts, commonest]


def _written(
    at: int, block: Asked, papers: Sequence[Paper], changes: Mapping[str, str], prose: Prose
) -> list[Children]:
    rows = []
    for paper in papers:
        if paper.grade.counts and paper.outcomes and paper.outcomes[at].last:
            key, name = written_key(paper.grade.key, block), paper.grade.name
            entry = change_box(key, f"Points for {name} on question {at + 1}", changes.get(key, ""))
            rows.append([name, paper.outcomes[at].last, entry if block.points else "–"])
    model = getattr(block, "key", "")
    head = ["Name", "Answer", f"Points, of {figure(block.points)}"]
    return [
        html.H3(prose.phrase(f"{at + 1}\\. {block.ask}")),
        hint("Your key: ", prose.phrase(model)) if model else None,
        table(f"Answers to question {at + 1}", head, rows) if rows else hint("Nobody answered it."),
    ]


def answer_tables(lesson: Lesson, papers: Sequence[Paper], changes: Mapping[str, str]) -> Component:
    prose = Prose(lesson)
    head = ["Question", "Answered", "Right at first", "Right in the end", "Commonest wrong answer"]
    numbered = enumerate(summaries(lesson, papers), 1)
    questions = table("Questions", head, (_question_row(*pair, prose) for pair in numbered))
    written = [
        part
        for at, block in enumerate(lesson.every(Asked))
        if is_marked_by_hand(block)
        for part in _written(at, block, papers, changes, prose)
    ]
    boxes = [
        html.Label(
            [html.Span(grade.name), change_box(grade.key, "", changes.get(grade.key, ""))],
            className="change",
        )
        for grade in (paper.grade for paper in papers if paper.grade.counts)
    ]
    note = hint("Type a student's points, or a dash for none. Empty the box to go back.")
    changing = folds(("Change a student's points", [note, box("changes", *boxes)]))
    return box("control-list answer-tables", changing, html.H3("By question"), questions, *written)
