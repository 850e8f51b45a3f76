"""Fill in a gradebook. The file has other grades in it, so the server keeps none of it."""

from typing import Any

import dash_bootstrap_components as dbc
from dash import Input, Output, State, dcc, html
from dash.development.base_component import Component

from dashboard.caching import digest
from dashboard.classroom.access import Secret
from dashboard.classroom.marks import gradebook_grades
from dashboard.errors import BusyError, RefusedError
from dashboard.mark_tables.gradebook import HELP, as_download, column_menu, gradebook_account
from dashboard.mark_tables.question_list import ANSWERS, UNCHOSEN, answers_in
from dashboard.marking.grades.filling import fill_gradebook
from dashboard.marking.grades.points import Changes
from dashboard.marking.submissions.identity import Words
from dashboard.pages.class_.mark_boxes import marks_for
from dashboard.pages.class_.wiring import (
    ACTIVITY,
    ALL_SENT,
    UNSENT,
    Chosen,
    class_callback,
    wait_for,
)
from dashboard.tables.preview import upload_bytes
from dashboard.ui.dialog import dialog, dialog_id, opener_id
from dashboard.ui.latest_callback import Outputs, triggered_by
from dashboard.ui.markup import box, button, field, hint, refusal
from dashboard.ui.transfer import download_button, file_output, upload_button

NAME, FILE, COLUMN, CHOOSER, ACCOUNT = (
    f"class-gradebook{part}" for part in ("", "-file", "-column", "-chooser", "-account")
)
FILLED = "foldlab-gradebook.csv"
FILE_CHOSEN = Input(FILE, "contents")


def gradebook_dialog() -> list[Component]:
    column = field("Grade column", dbc.Select([], UNCHOSEN, id=COLUMN))
    results = fill_in.results(
        html.Div(hint(HELP), id=ACCOUNT, className="control-list"),
        download_button("Download the gradebook", FILLED),
    )
    body = (
        box("button-row", upload_button("Choose the gradebook", "journal-check", FILE, "primary")),
        html.Div(column, id=CHOOSER, hidden=True),
        fill_in.gate(),
        results,
    )
    return [
        button("Fill in a gradebook", "journal-check", id=opener_id(NAME)),
        dialog(NAME, "Fill in a gradebook", *body, size="lg"),
        dcc.Store(id=ANSWERS),
    ]


@class_callback(
    output={
        "account": Output(ACCOUNT, "children"),
        "filled": file_output(FILLED),
        "has_one_column": Output(CHOOSER, "hidden"),
        "options": Output(COLUMN, "options"),
        "column": Output(COLUMN, "value"),
    },
    inputs={
        "chosen": ACTIVITY,
        "file": FILE_CHOSEN,
        "filename": State(FILE, "filename"),
        "column": Input(COLUMN, "value"),
        "answers": Input(ANSWERS, "data"),
        "unsent": UNSENT,
    },
    also_on=[Input(dialog_id(NAME), "is_open")],
    when=ALL_SENT,
    timeout=30,
)
def fill_in(
    secret: Secret,
    chosen: Chosen,
    file: str | None,
    filename: Words | None,
    column: Words,
    answers: Changes | None,
    unsent: list[Any],
) -> Outputs:
    """Another file, or another activity, needs its column chosen afresh."""
    wait_for(unsent)
    blank = {"account": hint(HELP), "filled": "", "has_one_column": True}
    if not ((marks := marks_for(secret, chosen)) and file):
        return blank
    if marks.is_checking:
        raise BusyError
    is_new = triggered_by(FILE_CHOSEN) or triggered_by(ACTIVITY) or column == UNCHOSEN
    scope = digest((file, chosen)).hex()[:16]
    try:
        filled = fill_gradebook(
            upload_bytes(file),
            gradebook_grades(marks),
            marks.full,
            "" if is_new else column,
            answers_in(answers or {}, scope),
        )
    except RefusedError as error:
        return blank | {"account": refusal(str(error))}
    shown, options = column_menu(filled)
    return {
        "account": gradebook_account(filled, filename or "", answers or {}, scope),
        "filled": as_download(filled.content),
        "has_one_column": len(filled.columns) == 1,
        "options": options,
        **({"column": shown} if shown != column else {}),
    }
