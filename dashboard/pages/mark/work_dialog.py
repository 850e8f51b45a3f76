"""One student's work: each question's words, their answer, and the pictures."""

from dash import ALL, Input, Output, State, dcc, html
from dash.development.base_component import Component
from pydantic import Field

from dashboard.lesson_format.blocks import MAX_QUESTIONS
from dashboard.mark_tables.rows import students_work
from dashboard.mark_tables.work_pictures import (
    captioned,
    challenge_pictures,
    opening,
    project_card,
    result_card,
)
from dashboard.marking.job import Batch, PlacedEntry, with_marks
from dashboard.marking.lesson_marks import work_for
from dashboard.marking.lesson_rules import form_to_mark
from dashboard.marking.marks import Mark, assignment_of, result_of
from dashboard.marking.questions import Questions
from dashboard.marking.ranking import Marked
from dashboard.messages import Count, Message
from dashboard.pages.mark.boundaries import boundary_of
from dashboard.pages.mark.class_list import BATCH, ENTRIES
from dashboard.pages.mark.points_panel import GRADES, Grades
from dashboard.pages.mark.points_tables import PointsTable, picks_id
from dashboard.pages.mark.ranking_panel import MARKS
from dashboard.pages.mark.results import results_of, solutions_of
from dashboard.pages.mark.rows import ListRow
from dashboard.server.work_queue import WORK_QUEUE
from dashboard.ui.components import Children, in_browser
from dashboard.ui.dialog import dialog, dialog_id
from dashboard.ui.latest_callback import Outputs, latest_callback
from dashboard.ui.markup import box
from dashboard.ui.templates import render

NAME, PICKED, PICTURES = "mark-work", "mark-work-picked", "mark-work-pictures"
WORK = picks_id("dialog")


class Picked(Message):
    entry: PlacedEntry
    mark: Mark | None = None
    questions: list[Count] = Field(max_length=MAX_QUESTIONS)  # those of the cell that was pressed


def work_dialog() -> Component:
    side = html.Div(id=PICTURES, className="control-list")
    body = box("student-work", PointsTable(id=WORK, html=""), side)
    whole = dialog(NAME, "A student's work", show_work.gate(), body, size="xl")
    return html.Div([whole, dcc.Store(id=PICKED)])


def _pictures(batch: Batch, marked: Marked) -> list[Children]:
    if not marked.mark or marked.mark.error:
        return []
    if not batch.is_lesson:
        assignment = assignment_of(batch.assignment)
        with WORK_QUEUE.turns():
            boundary = boundary_of(marked.link, marked.mark, assignment)
        picture = captioned(boundary.model, f"{boundary.caption}. ", opening(marked.link))
        return [result_card(result_of(marked.link, assignment), marked.mark), picture]
    form, lesson = form_to_mark(batch.assignment)
    work = work_for(marked.link, lesson)
    return [project_card(form, work.answers, work.own), *challenge_pictures(form, work.answers)]


@latest_callback(
    output={"work": Output(WORK, "html"), "pictures": Output(PICTURES, "children")},
    inputs={
        "picked": Input(PICKED, "data"),
        "given": Input(GRADES, "data"),
        "batch": State(BATCH, "data"),
    },
    greys_out=[],
    queued=False,
    timeout=20,
)
def show_work(picked: Picked | None, given: Grades, batch: Batch) -> Outputs:
    """The grade comes from the whole list, since another row may have replaced this one."""
    grades = dict(zip(given.places, given.grades, strict=False))
    if not (picked and picked.entry.key == batch.key and picked.entry.place in grades):
        return {"work": "", "pictures": None}
    places, at = list(grades), list(grades).index(picked.entry.place)
    marked = with_marks([picked.entry], [picked.mark] if picked.mark else [])
    with WORK_QUEUE.turns():
        alone = results_of(batch, marked, given.sources, Questions(), has_boxes=True)
    paper, grade = alone.rows[0].paper, grades[picked.entry.place]
    paper = paper._replace(grade=grade, row=paper.row | {"flags": grade.flags})
    row = ListRow(picked.entry.place, paper, alone.rows[0].words, has_boxes=True)
    work = render(
        "pages/mark/work.jinja",
        row=row,
        neighbours=(places[at - 1], places[(at + 1) % len(places)]),
        questions=picked.questions,
        work=students_work(
            row, alone.lesson, given.full, picked.questions, solutions_of(batch, row)
        ),
    )
    return {"work": work, "pictures": _pictures(batch, marked[0])}


in_browser(
    "pickWork",
    Output(PICKED, "data"),
    Output(dialog_id(NAME), "is_open", allow_duplicate=True),
    Input(picks_id(ALL), "picked"),
    State(ENTRIES, "data"),
    State(MARKS, "data"),
)
# One student's work is never on show under another's name.
in_browser("blank", Output(WORK, "html", allow_duplicate=True), Input(PICKED, "data"))
in_browser("blank", Output(PICTURES, "children", allow_duplicate=True), Input(PICKED, "data"))
