"""The Marks tab: one activity's marks, the teacher's points and comments, and the CSV."""

from typing import Any

from dash import Output, State, html

from dashboard.classroom.access import Secret
from dashboard.classroom.activities import assignment_for
from dashboard.classroom.commands.marking import (
    ReturnMarks,
    SetAttempt,
    SetFullPoints,
)
from dashboard.classroom.marks import Marks, csv_rows
from dashboard.errors import BusyError, RefusedError
from dashboard.lesson_format.blocks import Asked
from dashboard.mark_tables.answers import ATTEMPTS, KEY, question_table
from dashboard.marking import lesson_ranking, ranking
from dashboard.pages.class_ import mark_boxes
from dashboard.pages.class_.downloads import as_file, download_callback, download_parts
from dashboard.pages.class_.gradebook_dialog import gradebook_dialog
from dashboard.pages.class_.mark_boxes import marks_for
from dashboard.pages.class_.student_dialog import picks_id
from dashboard.pages.class_.tabs import chooser_id, tabs
from dashboard.pages.class_.wiring import ACTIVITY, CHOOSER, WORK, Chosen, class_callback, wait_for
from dashboard.tables.writing import EXCEL_MARK, as_csv
from dashboard.ui.components import Children, LiveHtml
from dashboard.ui.latest_callback import Outputs
from dashboard.ui.markup import box, hint, menu_options
from dashboard.ui.templates import render

NAME, TABLE, CONTROLS, QUESTIONS, CSV = (
    "Marks",
    picks_id("marks"),
    "marks-controls",
    "marks-questions",
    "class-csv",
)
WRITTEN = picks_id("written")
BY_STUDENT, WRITTEN_TAB, BY_QUESTION = PARTS = "By student", "Written answers", "By question"
NOTHING_SET = "Set some work, and its marks are here as it arrives."
RETURNING = (
    "Return these marks? Each student then sees their points, your comment, and which answers "
    "were right. What they change afterwards does not count."
)


def layout() -> list[Children]:
    files = box("button-row", download_parts(CSV, "Download CSV", write_marks), *gradebook_dialog())
    parts: dict[str, list[Children]] = {
        BY_STUDENT: [LiveHtml(id=TABLE)],
        WRITTEN_TAB: [LiveHtml(id=WRITTEN, className="panel answer-tables")],
        BY_QUESTION: [html.Div(id=QUESTIONS, className="panel answer-tables")],
    }
    return [
        show_marks.gate(),
        box("tab-head", LiveHtml(id=CONTROLS), files),
        box("marks-parts", tabs(NAME, parts)),
    ]


def _shared_papers(marks: Marks) -> list[lesson_ranking.Paper]:
    return [lesson_ranking.Paper(each.row, each.grade, each.outcomes) for each in marks.papers]


def _in_words(marks: Marks) -> list[dict[str, str]]:
    """Each paper's cells by heading, as /mark words them."""
    if marks.lesson:
        return [*map(lesson_ranking.paper_in_words, _shared_papers(marks))]
    measure = ranking.measure_of(assignment_for(marks.activity))
    return [ranking.in_words(paper.row, measure) for paper in marks.papers]


@class_callback(
    output={
        "controls": Output(CONTROLS, "html"),
        "table": Output(TABLE, "html"),
        "written": Output(WRITTEN, "html"),
        "parts": Output(chooser_id(NAME), "options"),
        "questions": Output(QUESTIONS, "children"),
    },
    inputs={"chosen": ACTIVITY},
    also_on=[WORK],
    tab=NAME,
)
def show_marks(secret: Secret, chosen: Chosen) -> Outputs:
    if not (marks := marks_for(secret, chosen)):
        return {"controls": NOTHING_SET, "table": "", "written": "", "questions": None}
    id, blocks = marks.activity.id, marks.lesson.every(Asked) if marks.lesson else []
    shared = {"marks": marks, "blocks": blocks, "boxes": mark_boxes}
    controls = render(
        "pages/class_/mark_controls.jinja",
        **shared,
        attempts=ATTEMPTS,
        set_full=SetFullPoints(activity=id).as_json(),
        set_attempt=SetAttempt(activity=id).as_json(),
        return_all=ReturnMarks(activity=id).as_json(),
        returning=RETURNING,
    )
    summary = hint("It has no questions.")
    if marks.lesson and blocks:
        summary = question_table(marks.lesson, _shared_papers(marks))
    by_hand = [*filter(lesson_ranking.is_marked_by_hand, blocks)]
    unread = sum(outcome.points is None for each in marks.papers for outcome in each.outcomes)
    to_mark = {WRITTEN_TAB: f"{WRITTEN_TAB} ({unread} to mark)"}
    return {
        "controls": controls,
        "table": render("pages/class_/marks.jinja", **shared, in_words=_in_words(marks), key=KEY),
        "written": render("pages/class_/written.jinja", **shared, by_hand=by_hand),
        "parts": menu_options({part: part for part in PARTS} | (to_mark if unread else {})),
        "questions": summary,
    }


@download_callback(CSV, chosen=State(CHOOSER, "value"))
def write_marks(secret: Secret, clicks: int | None, unsent: list[Any], chosen: Chosen) -> Outputs:
    if not clicks:
        return {}
    wait_for(unsent)
    if not ((marks := marks_for(secret, chosen)) and marks.papers):
        raise RefusedError("There are no marks yet.")
    if marks.is_checking:
        raise BusyError
    return as_file("foldlab-marks.csv", EXCEL_MARK + as_csv(csv_rows(marks)), clicks)
