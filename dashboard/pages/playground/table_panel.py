"""The side of the Yours dialog where a table is chosen or pasted, and previewed."""

from functools import partial
from typing import Any

import dash_bootstrap_components as dbc
from dash import Input, Output, State, dcc, html, no_update
from dash.development.base_component import Component

from dashboard.errors import RefusedError
from dashboard.formats import shorten
from dashboard.pages.playground import table_preview as show
from dashboard.pages.playground.own_data_ids import use_outputs
from dashboard.pages.playground.table_preview import (
    DEFAULT,
    USUAL_INPUTS,
    ColumnValue,
    Doubts,
    Learn,
    Ticked,
)
from dashboard.settings.own import MAX_USED
from dashboard.tables.cells import MAX_BYTES, MAX_ROWS
from dashboard.tables.isolation import UPLOAD_TIMEOUT
from dashboard.tables.preview import preview_table, upload_bytes
from dashboard.ui.actions import ChangeSettings
from dashboard.ui.components import in_browser
from dashboard.ui.form import send
from dashboard.ui.form_state import Texts
from dashboard.ui.latest_callback import Outputs, latest_callback, triggered_by
from dashboard.ui.markup import box, button, field, hint, refusal
from dashboard.ui.transfer import upload_button
from engine.data.tables import MAX_CLASSES, MAX_INPUTS

FILE, PASTED, READING, PROBLEM = "table-file", "table-pasted", "table-reading", "table-problem"
PREVIEW, ROWS, REMARKS, USE = "table-preview", "table-rows", "table-remarks", "table-use"
LABEL, LEARN, QUESTION, PATCH = "table-label", "table-learn", "table-question", "table-patch"
INPUTS, NO_INPUTS, OUTCOME = "table-inputs", "table-no-inputs", "table-outcome"
DOUBTS, GROUP = "table-doubts", "table-group"
SOURCES = {"contents": Input(FILE, "contents"), "pasted": Input(PASTED, "value")}
NO_TABLE = {"problem": None, "patch": None, "is_hidden": True, "is_read": True}
UNTICKED = Input(NO_INPUTS, "n_clicks")
LIMITS = (
    f"CSV, TSV, XLSX, XLS or ODS, up to {MAX_BYTES // 2**20} MB and {MAX_ROWS:,} rows, of which "
    f"{MAX_USED:,} are sampled. Up to {MAX_INPUTS} inputs, and {MAX_CLASSES} classes or an amount. "
    "Nothing is kept on the server."
)


def table_panel() -> Component:
    def menu(title: str, id: str) -> Component:
        return field(title, dbc.Select([], value=DEFAULT, id=id))

    ticks = dbc.Checklist([], value=USUAL_INPUTS, id=INPUTS, inline=True, className="input-ticks")
    untick = button("Untick all", color="link", size="sm", id=NO_INPUTS)
    preview = box(
        "control-list",
        html.Div(id=ROWS),
        html.Div(id=QUESTION, role="status"),
        box("pickers", menu("Label", LABEL), menu("Learn", LEARN), menu("Scores by group", GROUP)),
        html.Fieldset([html.Legend("Inputs"), untick, ticks], className="form-field table-inputs"),
        html.Div(id=REMARKS, role="status"),
        dbc.Checklist([], value=[], id=DOUBTS, switch=True, className="table-doubts"),
        use_table.gate(),
        box(
            "table-use",
            button("Use this table", color="primary", id=USE, disabled=True),
            html.Div(id=OUTCOME, role="status"),
        ),
        id=PREVIEW,
        hidden=True,
    )
    reading = hint("Reading…", id=READING, hidden=True)
    return box(
        "table-panel",
        html.H3("Bring a table"),
        box(
            "button-row",
            upload_button("Choose a file", "file-earmark-spreadsheet", FILE),
            read_table.gate(),
            reading,
        ),
        hint(LIMITS),
        field("Or paste one", dbc.Textarea(id=PASTED, value="", rows=2, wrap="off")),
        html.Div(id=PROBLEM),
        preview,
        dcc.Store(id=PATCH),
    )


def _if_changed(new: object, old: object) -> Any:
    return no_update if new == old else new


@latest_callback(
    output={
        "input_options": Output(INPUTS, "options"),
        "inputs": Output(INPUTS, "value"),
        "label_options": Output(LABEL, "options"),
        "label": Output(LABEL, "value"),
        "learn_options": Output(LEARN, "options"),
        "learn": Output(LEARN, "value"),
        "group_options": Output(GROUP, "options"),
        "group": Output(GROUP, "value"),
        "doubt_options": Output(DOUBTS, "options"),
        "doubts": Output(DOUBTS, "value"),
        "question": Output(QUESTION, "children"),
        "rows": Output(ROWS, "children"),
        "outcome": Output(OUTCOME, "children"),
        "remarks": Output(REMARKS, "children"),
        "problem": Output(PROBLEM, "children"),
        "patch": Output(PATCH, "data"),
        "is_hidden": Output(PREVIEW, "hidden"),
        "is_read": Output(READING, "hidden"),
    },
    inputs={
        **SOURCES,
        "held_inputs": Input(INPUTS, "value"),
        "held_label": Input(LABEL, "value"),
        "held_learn": Input(LEARN, "value"),
        "held_group": Input(GROUP, "value"),
        "held_doubts": Input(DOUBTS, "value"),
        "filename": State(FILE, "filename"),
    },
    also_on=[UNTICKED],
    greys_out=[PREVIEW, PROBLEM],
    queued=False,
    timeout=UPLOAD_TIMEOUT,
    prevent_initial_call=True,
)
def read_table(
    contents: str | None,
    pasted: str | None,
    held_inputs: Ticked,
    held_label: ColumnValue,
    held_learn: Learn,
    held_group: ColumnValue,
    held_doubts: Doubts,
    filename: str | None,
) -> Outputs:
    """The file is read if there is one. Pasting drops it."""
    inputs, label, learn = [] if triggered_by(UNTICKED) else held_inputs, held_label, held_learn
    is_new = any(map(triggered_by, SOURCES.values()))
    doubts, group = ([], DEFAULT) if is_new else (held_doubts, held_group)
    if is_new:  # another table has other columns
        inputs, label, learn = USUAL_INPUTS, DEFAULT, DEFAULT
    if not (contents or (pasted and pasted.strip())):
        return NO_TABLE
    try:
        content = upload_bytes(contents) if contents else str(pasted).encode(errors="replace")
        ticked = partial(show.ticked_inputs, inputs)
        preview = preview_table(content, show.chosen(label, learn, group, doubts), ticked)
    except RefusedError as error:
        return NO_TABLE | {"problem": refusal(str(error))}
    learn = learn if show.is_followed(preview, learn) else DEFAULT
    # A new table's problem is shown where it was chosen, and a later one beside the button.
    alert = refusal(preview.problem)
    return {
        "input_options": show.input_options(preview, inputs),
        "inputs": _if_changed(inputs, held_inputs),
        "label_options": show.label_options(preview, label),
        "label": _if_changed(label, held_label),
        "learn_options": show.learn_options(preview, learn),
        "learn": _if_changed(learn, held_learn),
        "group_options": show.group_options(preview),
        "group": _if_changed(group, held_group),
        "doubt_options": show.doubt_options(preview, doubts),
        "doubts": _if_changed(doubts, held_doubts),
        "question": show.questions(preview),
        "rows": show.first_rows(preview, shorten(filename or "File") if contents else "Pasted"),
        "remarks": show.remarks(preview),
        "outcome": hint(preview.used) if is_new or not alert else alert,
        "problem": alert if is_new else None,
        "patch": preview.patch,
        "is_hidden": False,
        "is_read": True,
    }


@latest_callback(
    *use_outputs(), Input(USE, "n_clicks"), State(PATCH, "data"), prevent_initial_call=True
)
def use_table(_clicks: Any, patch: Texts | str | None) -> Any:
    return (send(ChangeSettings(texts=patch)), False) if isinstance(patch, dict) else no_update


in_browser("blank", Output(FILE, "contents"), Input(PASTED, "value"))
in_browser("isUnset", Output(USE, "disabled"), Input(PATCH, "data"))

# From each request until its answer, the points of the last one cannot be used.
ASKED = Input({"gate": read_table.name}, "sent")
in_browser("blank", Output(PATCH, "data", allow_duplicate=True), ASKED)
in_browser("isUnset", Output(READING, "hidden", allow_duplicate=True), ASKED)
