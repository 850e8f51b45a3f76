"""/mark's points and gradebook. It knows nothing of the kind of assignment.

Whatever shows the marks has a `PointsTable`, reads SOURCES, and writes GRADES.
"""

from typing import Annotated, Any

import dash_bootstrap_components as dbc
from dash import ALL, Input, Output, State, dcc, html, no_update
from dash.development.base_component import Component
from pydantic import Field

from dashboard.caching import digest
from dashboard.errors import RefusedError
from dashboard.mark_tables.answers import ATTEMPTS
from dashboard.mark_tables.gradebook import HELP, as_download, column_menu, gradebook_account
from dashboard.mark_tables.question_list import ANSWERS, MENU, UNCHOSEN, answers_in
from dashboard.marking.grades.filling import Filled, fill_gradebook
from dashboard.marking.grades.points import MAX_COMMENT, Changes, Grade, GradePoints
from dashboard.marking.lesson_ranking import Attempt
from dashboard.marking.submissions.identity import Words
from dashboard.marking.submissions.list_cells import MAX_ENTRIES
from dashboard.messages import Count, Message
from dashboard.pages.mark.downloads import Download
from dashboard.tables.preview import upload_bytes
from dashboard.ui.components import Children, TabStore, in_browser
from dashboard.ui.latest_callback import Outputs, latest_callback, triggered_by
from dashboard.ui.markup import box, button, card, field, hint, refusal
from dashboard.ui.transfer import upload_button

FULL, MAXIMUM, ATTEMPT = "mark-full", "mark-maximum", "mark-attempt"
RULE, PROBLEM, GRADES = "mark-points-rule", "mark-points-problem", "mark-grades"
CHANGES, COMMENTS = "mark-changes", "mark-comments"
CLEAR, CLEARED = "mark-clear-changes", "mark-cleared-changes"
UNDO, UNDO_NOTICE = "mark-undo-changes", "mark-undo-changes-notice"
FILE, COLUMN = "gradebook-file", "gradebook-column"
CHOOSER, ACCOUNT = "gradebook-chooser", "gradebook"
KEPT_FULL, KEPT_ATTEMPT, KEPT_BOOK = "mark-kept-full", "mark-kept-attempt", "mark-kept-gradebook"
KEPT = CHANGES, COMMENTS, CLEARED, ANSWERS, KEPT_FULL, KEPT_ATTEMPT, KEPT_BOOK
MAX_KEPT = 400_000  # characters
NOT_FINAL = "The gradebook is filled in once every row has its mark."
FILE_CHOSEN, COLUMN_CHOSEN = Input(FILE, "contents"), Input(COLUMN, "value")
# What the points depend on, in the order of Sources' fields.
SOURCES = {
    "typed_full": Input(FULL, "value"),
    "maximum": Input(MAXIMUM, "data"),
    "attempt": Input(ATTEMPT, "value"),
    "changes": Input(CHANGES, "data"),
    "answers": Input(ANSWERS, "data"),
    "comments": Input(COMMENTS, "data"),
}
FILLED = Download(
    "gradebook-filled",
    "foldlab-gradebook.csv",
    *SOURCES.values(),
    COLUMN_CHOSEN,
    Input(FILE, "filename"),
    Input(FILE, "last_modified"),
)


Comments = Annotated[
    dict[Words, Annotated[str, Field(max_length=MAX_COMMENT)]], Field(max_length=MAX_ENTRIES)
]


class Sources(Message):
    typed_full: Words | None = None
    maximum: GradePoints | None = None  # the gradebook's
    attempt: Attempt = "last"
    changes: Changes | None = None
    answers: Changes | None = None
    comments: Comments | None = None

    @property
    def values(self) -> list[Any]:
        return list(dict(self).values())


class Grades(Message):
    sources: Sources = Sources()
    full: GradePoints | None = None
    grades: list[Grade] = Field(default=[], max_length=MAX_ENTRIES)
    places: list[Count] = Field(default=[], max_length=MAX_ENTRIES)  # of each grade, in the list
    is_final: bool = False  # whether every row is marked, and every change can be used


class KeptBook(Message):
    file: str
    filename: Words
    column: Words


def points_panel() -> Component:
    column = field("Grade column", dbc.Select([], UNCHOSEN, id=COLUMN))
    full = dbc.Input(
        id=FULL,
        value="",
        inputmode="decimal",
        maxlength=12,
        autocomplete="off",
        className="full-points",
    )
    undo = [html.Span("The points that you typed were cleared."), button("Undo", id=UNDO)]
    return card(
        "control-list points-panel",
        "Points and gradebook",
        box(
            "button-row",
            field("Full points", full),
            box("for-answers", field("Points are for", dbc.Select(ATTEMPTS, "last", id=ATTEMPT))),
            upload_button("Choose the gradebook", "journal-check", FILE),
            html.Div(column, id=CHOOSER, hidden=True),
            FILLED.button("Download the gradebook"),
            button("Clear my changes", "arrow-counterclockwise", id=CLEAR, disabled=True),
        ),
        dbc.Alert(undo, id=UNDO_NOTICE, color="info", is_open=False, className="marking-undo"),
        hint(id=RULE),
        fill.gate(),
        restore_points.gate(),
        html.Div(hint(HELP), id=ACCOUNT, className="control-list"),
        dcc.Store(id=GRADES, data=Grades().model_dump()),
        dcc.Store(id=MAXIMUM),
        *(TabStore(id=name) for name in KEPT),
    )


def _account(filled: Filled, given: Grades, filename: str, scope: str) -> list[Children]:
    if filled.column and not given.is_final:
        filled = Filled(
            filled.kind, [], filled.column, summary=f"{filled.kind}.", warnings=[NOT_FINAL]
        )
    elif given.full is None and filled.maximum is None:
        filled = filled._replace(warnings=["Type the full points."])
    return gradebook_account(filled, filename, given.sources.answers or {}, scope)


@latest_callback(
    output={
        "account": Output(ACCOUNT, "children"),
        "offer": FILLED.output,
        "has_one_column": Output(CHOOSER, "hidden"),
        "options": Output(COLUMN, "options"),
        "column": Output(COLUMN, "value"),
        "maximum": Output(MAXIMUM, "data"),
        "kept": Output(KEPT_BOOK, "data"),
    },
    inputs={
        "file": FILE_CHOSEN,
        "filename": State(FILE, "filename"),
        "modified": State(FILE, "last_modified"),
        "column": COLUMN_CHOSEN,
        "given": Input(GRADES, "data"),
        "maximum": State(MAXIMUM, "data"),
        "before": State(KEPT_BOOK, "data"),
    },
    greys_out=[ACCOUNT],
    queued=False,
    timeout=30,
    prevent_initial_call=True,
)
def fill(
    file: str | None,
    filename: Words | None,
    modified: float | None,
    column: Words,
    given: Grades,
    maximum: GradePoints | None,
    before: KeptBook | None,
) -> Outputs:
    """The gradebook's maximum is the full points, unless the teacher has typed others."""
    found: dict[str, Any] = {"account": hint(HELP), "offer": None, "has_one_column": True}
    found |= {"maximum": None} | ({"kept": None} if triggered_by(FILE_CHOSEN) else {})
    is_new = triggered_by(FILE_CHOSEN) and not (before and before.file == file)
    wanted, scope = "" if is_new or column == UNCHOSEN else column, digest(file).hex()[:16]
    answers = answers_in(given.sources.answers or {}, scope)
    try:
        content = upload_bytes(file) if file else None
        filled = (
            None
            if content is None
            else fill_gradebook(content, given.grades, given.full, wanted, answers)
        )
    except RefusedError as error:
        filled, found["account"] = None, refusal(str(error))
    if file and filled:
        chosen, options = column_menu(filled)
        # Points that were worked out for another maximum are about to be replaced.
        is_final = given.is_final and given.sources.maximum == filled.maximum
        account = _account(filled, given.with_changes(is_final=is_final), filename or "", scope)
        made_from = [*given.sources.values, chosen, filename, modified]
        kept = KeptBook(file=file, filename=filename or "", column=chosen)
        if len(file) > MAX_KEPT:
            account.append(hint("It is too large to keep. After a reload, choose it again."))
        found = {
            "account": account,
            "offer": FILLED.offer(as_download(filled.content) if given.is_final else "", made_from),
            "has_one_column": len(options) == 2,
            "options": options,
            "column": chosen if chosen != column else no_update,
            "maximum": filled.maximum,
            "kept": no_update if kept == before else kept if len(file) <= MAX_KEPT else None,
        }
    if found["maximum"] == maximum:
        del found["maximum"]
    return found


@latest_callback(
    output={
        "full": Output(FULL, "value"),
        "attempt": Output(ATTEMPT, "value"),
        "file": Output(FILE, "contents"),
        "filename": Output(FILE, "filename"),
        "column": Output(COLUMN, "value", allow_duplicate=True),
    },
    inputs={
        "full": State(KEPT_FULL, "data"),
        "attempt": State(KEPT_ATTEMPT, "data"),
        "book": State(KEPT_BOOK, "data"),
    },
    also_on=[Input(ACCOUNT, "id")],
)
def restore_points(full: Words | None, attempt: Attempt | None, book: KeptBook | None) -> Outputs:
    """Bring back what this tab last had here."""
    return {"full": full or no_update, "attempt": attempt or no_update, **dict(book or {})}


in_browser("relay", Output(KEPT_FULL, "data"), Input(FULL, "value"))
in_browser("relay", Output(KEPT_ATTEMPT, "data"), Input(ATTEMPT, "value"))
in_browser(
    "clearOrUndoChanges",
    Output(CHANGES, "data"),
    Output(CLEARED, "data"),
    Input(CLEAR, "n_clicks"),
    Input(UNDO, "n_clicks"),
    State(CHANGES, "data"),
    State(CLEARED, "data"),
)
in_browser(
    "showTyped",
    Output(CLEAR, "disabled"),
    Input(CHANGES, "data"),
    Input({MENU: ALL}, "value"),
    Input(ANSWERS, "data"),
    Input(COMMENTS, "data"),
    initial_call=True,
)
in_browser("isSet", Output(UNDO_NOTICE, "is_open"), Input(CLEARED, "data"), initial_call=True)
in_browser(
    "keepMarks",
    Input(CHANGES, "data"),
    Input(COMMENTS, "data"),
    Input(GRADES, "data"),
)
