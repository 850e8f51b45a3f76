"""The Marks tab: one activity's marks, the teacher's points and comments, and the CSV."""

from typing import Any

from dash import Output, State

from dashboard.classroom.access import Secret
from dashboard.classroom.commands.marking import (
    ReturnMarks,
    SetAttempt,
    SetFullPoints,
)
from dashboard.classroom.marks import csv_rows
from dashboard.errors import BusyError, RefusedError
from dashboard.mark_tables import rows
from dashboard.mark_tables.answers import ATTEMPTS, NO_WRITTEN, by_question
from dashboard.pages.class_.downloads import as_file, download_callback, download_parts
from dashboard.pages.class_.gradebook_dialog import gradebook_dialog
from dashboard.pages.class_.mark_boxes import StudentRow, marks_for
from dashboard.pages.class_.student_dialog import picks_id
from dashboard.pages.class_.wiring import ACTIVITY, CHOOSER, WORK, Chosen, class_callback, wait_for
from dashboard.tables.writing import EXCEL_MARK, as_csv
from dashboard.ui.components import Children, LiveHtml
from dashboard.ui.latest_callback import Outputs
from dashboard.ui.markup import box, menu_options
from dashboard.ui.tabs import chooser_id, tabs
from dashboard.ui.templates import render

NAME, TABLE, CONTROLS, QUESTIONS, CSV = (
    "Marks",
    picks_id("marks"),
    "marks-controls",
    "marks-questions",
    "class-csv",
)
WRITTEN = picks_id("written")
NOTHING_SET = "Set some work, and its marks are here as it arrives."
RETURNING = (
    "Return these marks? Each student then sees their points, your comment, and which answers "
    "were right. What they change afterwards does not count."
)


def layout() -> list[Children]:
    files = box("button-row", download_parts(CSV, "Download CSV", write_marks), *gradebook_dialog())
    parts: dict[str, list[Children]] = {
        rows.BY_STUDENT: [LiveHtml(id=TABLE)],
        rows.WRITTEN: [LiveHtml(id=WRITTEN, className="panel answer-tables")],
        rows.BY_QUESTION: [LiveHtml(id=QUESTIONS, className="panel answer-tables")],
    }
    return [
        show_marks.gate(),
        box("tab-head", LiveHtml(id=CONTROLS), files),
        box("marks-parts", tabs(NAME, parts)),
    ]


@class_callback(
    output={
        "controls": Output(CONTROLS, "html"),
        "table": Output(TABLE, "html"),
        "written": Output(WRITTEN, "html"),
        "parts": Output(chooser_id(NAME), "options"),
        "questions": Output(QUESTIONS, "html"),
    },
    inputs={"chosen": ACTIVITY},
    also_on=[WORK],
    tab=NAME,
)
def show_marks(secret: Secret, chosen: Chosen) -> Outputs:
    if not (marks := marks_for(secret, chosen)):
        return {"controls": NOTHING_SET, "table": "", "written": "", "questions": ""}
    id, lesson = marks.activity.id, marks.lesson
    students = [StudentRow(marks, paper) for paper in marks.papers]
    controls = render(
        "pages/class_/mark_controls.jinja",
        marks=marks,
        blocks=rows.questions_of(lesson),
        attempts=ATTEMPTS,
        set_full=SetFullPoints(activity=id).as_json(),
        set_attempt=SetAttempt(activity=id).as_json(),
        return_all=ReturnMarks(activity=id).as_json(),
        returning=RETURNING,
    )
    written = "".join(rows.written_answers(students, lesson).values()) or NO_WRITTEN
    table = rows.by_student(students, lesson, marks.full)
    return {
        "controls": controls,
        # What is being typed for one activity must not stay in the boxes of another.
        "table": f'<div data-key="{id}">{table}</div>',
        "written": f'<div data-key="{id}">{written}</div>',
        "parts": menu_options(rows.part_labels(students)),
        "questions": by_question(lesson, [student.paper for student in students]),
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
