"""/mark's points and gradebook. It knows nothing of the kind of assignment.

Whatever shows the marks puts a `points_box` in each row, reads FULL and CHANGES, and writes GRADES.
"""

import base64
from typing import Annotated, Any

import dash_bootstrap_components as dbc
from dash import ALL, Input, Output, State, dcc, html, no_update
from dash.development.base_component import Component
from pydantic import Field

from dashboard.components.custom import Children, in_browser
from dashboard.components.latest_callback import latest_callback, triggered_by
from dashboard.components.markup import box, button, card, field, hint, refusal, with_hidden_label
from dashboard.components.transfer import download_button, file_output, upload_button
from dashboard.marking.grades.filling import Filled, fill_gradebook
from dashboard.marking.grades.points import Grade, Points
from dashboard.marking.submissions.entries import Words
from dashboard.marking.submissions.list_cells import MAX_ENTRIES
from dashboard.playback.messages import Message, RefusedError
from dashboard.settings.kinds import shorten
from dashboard.tables.preview import upload_bytes

FULL, RULE, PROBLEM, GRADES = "mark-full", "mark-points-rule", "mark-points-problem", "mark-grades"
CHANGES, UNDO, BOX = "mark-changes", "mark-undo-changes", "points-for"
FILE, COLUMN, CHOOSER, ACCOUNT = (
    "gradebook-file",
    "gradebook-column",
    "gradebook-chooser",
    "gradebook",
)
KEPT_FULL, KEPT_BOOK = "mark-kept-full", "mark-kept-gradebook"
KEPT = CHANGES, KEPT_FULL, KEPT_BOOK
FILLED = "foldlab-gradebook.csv"
UNCHOSEN = "unchosen"
MAX_KEPT = 400_000  # characters
HELP = (
    "Choose Moodle's grading worksheet or Canvas's gradebook, as CSV, to get the same file back "
    "with its grades filled in."
)
CHOOSE = "More than one column could take the grades. Choose the grade column."
FILE_CHOSEN, COLUMN_CHOSEN = Input(FILE, "contents"), Input(COLUMN, "value")


class Grades(Message):
    full: Points | None = None
    grades: list[Grade] = Field(default=[], max_length=MAX_ENTRIES)
    is_final: bool = False  # whether every row is marked, and every change can be used


class KeptBook(Message):
    file: str
    filename: Words
    column: Words


def _number_box(**more: Any) -> Component:
    made: Component = dbc.Input(inputmode="decimal", maxlength=12, autocomplete="off", **more)
    return made


def change_box(key: str, label: str, typed: str, **more: Any) -> Component:
    """What is typed into it is kept in CHANGES, under `key`. Without a label, it needs one."""
    entry = _number_box(id={BOX: key}, value=typed, **more)
    if label:
        return with_hidden_label(label, entry, className="points-box")
    return box("points-box", entry)


def points_box(grade: Grade, typed: str) -> Children:
    """Empty, it shows the points that were earned."""
    earned = "–" if grade.earned is None else str(grade.earned)
    entry = change_box(grade.key, f"Points for {grade.name}", typed, placeholder=earned)
    return entry if grade.counts else "–"


def points_panel() -> Component:
    column = field("Grade column", dbc.Select([], UNCHOSEN, id=COLUMN))
    return card(
        "control-list points-panel",
        "Points and gradebook",
        box(
            "button-row",
            field("Full points", _number_box(id=FULL, value="", className="full-points")),
            upload_button("Choose the gradebook", "journal-check", FILE),
            html.Div(column, id=CHOOSER, hidden=True),
            download_button("Download the gradebook", FILLED),
            button("Clear my changes", "arrow-counterclockwise", id=UNDO, disabled=True),
        ),
        hint(id=RULE),
        html.Div(id=PROBLEM),
        fill.gate(),
        restore_points.gate(),
        html.Div(hint(HELP), id=ACCOUNT, className="control-list"),
        dcc.Store(id=GRADES, data=Grades().model_dump()),
        *(dcc.Store(id=name, storage_type="session") for name in KEPT),
    )


def _account(filled: Filled, given: Grades, filename: str, is_kept: bool) -> Children:
    lines: list[str]
    if not filled.column:
        warnings, lines = [CHOOSE], []
    elif not given.is_final:
        warnings, lines = ["The gradebook is filled in once every row has its mark."], []
    else:
        warnings = ["Type the full points."] * (given.full is None) + [*filled.warnings]
        lines = [*filled.notes]
    lines += ["It is too large to keep. After leaving the page, choose it again."] * (not is_kept)
    summary = filled.summary if filled.column and given.is_final else f"{filled.kind}."
    return [
        html.P([html.Strong(filename), f" · {summary}"], role="status"),
        dbc.Alert([*map(html.P, warnings)], color="warning") if warnings else None,
        *map(hint, lines),
    ]


def _download(content: bytes) -> str:
    """Text is saved as UTF-8, so any other encoding goes as bytes."""
    try:
        return content.decode()
    except UnicodeDecodeError:
        return f"data:text/csv;base64,{base64.b64encode(content).decode()}"


@latest_callback(
    Output(ACCOUNT, "children"),
    file_output(FILLED),
    Output(CHOOSER, "hidden"),
    Output(COLUMN, "options"),
    Output(COLUMN, "value"),
    Output(FULL, "value"),
    Output(KEPT_BOOK, "data"),
    FILE_CHOSEN,
    State(FILE, "filename"),
    COLUMN_CHOSEN,
    Input(GRADES, "data"),
    State(FULL, "value"),
    State(KEPT_BOOK, "data"),
    dims=[ACCOUNT],
    queued=False,
    timeout=30,
    prevent_initial_call=True,
)
def fill(
    file: str | None,
    filename: Words | None,
    column: Words,
    given: Grades,
    full: Annotated[str, Field(max_length=20)] | None,
    before: KeptBook | None,
) -> list[Any]:
    """A new gradebook, or another column, gives the full points if the teacher has not."""
    if not file:
        return [hint(HELP), "", True, *[no_update] * 4]
    is_new = triggered_by(FILE_CHOSEN) and not (before and before.file == file)
    wanted = "" if is_new or column == UNCHOSEN else column
    try:
        filled = fill_gradebook(upload_bytes(file), given.grades, given.full, wanted)
    except RefusedError as error:
        return [refusal(str(error)), "", True, [], no_update, no_update, None]
    chosen = str(filled.column.at + 1) if filled.column else UNCHOSEN
    options = [{"label": "Choose…", "value": UNCHOSEN, "disabled": True}] + [
        {"label": shorten(it.heading, 60), "value": str(it.at + 1)} for it in filled.columns
    ]
    is_kept, has_changed = len(file) <= MAX_KEPT, is_new or triggered_by(COLUMN_CHOSEN)
    kept = KeptBook(file=file, filename=filename or "", column=chosen) if is_kept else None
    return [
        _account(filled, given, filename or "", is_kept),
        _download(filled.content) if given.is_final else "",
        False,
        options,
        chosen if chosen != column else no_update,
        filled.maximum if has_changed and filled.maximum and not full else no_update,
        kept if has_changed else no_update,
    ]


@latest_callback(
    Output(FULL, "value", allow_duplicate=True),
    Output(FILE, "contents"),
    Output(FILE, "filename"),
    Output(COLUMN, "value", allow_duplicate=True),
    Input(ACCOUNT, "id"),
    State(KEPT_FULL, "data"),
    State(KEPT_BOOK, "data"),
)
def restore_points(_page: Any, full: Words | None, kept: KeptBook | None) -> list[Any]:
    """Bring back what this tab last had here."""
    book = [kept.file, kept.filename, kept.column] if kept else [no_update] * 3
    return [full or no_update, *book]


in_browser("relay", Output(KEPT_FULL, "data"), Input(FULL, "value"))
in_browser(
    "notePoints",
    Output(CHANGES, "data"),
    Input({BOX: ALL}, "value"),
    Input(UNDO, "n_clicks"),
    State(CHANGES, "data"),
)
in_browser("hasNoChanges", Output(UNDO, "disabled"), Input(CHANGES, "data"), initial_call=True)
# A file with the points as they were is never on offer, even while the server is silent.
in_browser(
    "blank",
    file_output(FILLED, allow_duplicate=True),
    Input(CHANGES, "data"),
    Input(FULL, "value"),
    COLUMN_CHOSEN,
    FILE_CHOSEN,
)
