"""The side of the Yours dialog where a table is chosen or pasted, and previewed."""

from typing import Any, NamedTuple

import dash_bootstrap_components as dbc
from dash import ALL, Input, Output, State, dcc, html, no_update
from dash.development.base_component import Component

from dashboard.components import table_preview as show
from dashboard.components.custom import Children, Id, in_browser
from dashboard.components.dialog import field, hint
from dashboard.components.form import send
from dashboard.components.latest_callback import latest_callback, triggered_by
from dashboard.components.markup import box, button
from dashboard.components.own_data_ids import use_outputs
from dashboard.components.table_preview import DEFAULT, INPUT_TITLES, ColumnValue, Option
from dashboard.components.transfer import upload_button
from dashboard.playback.form_changes import Texts
from dashboard.playback.messages import RefusedError
from dashboard.settings.kinds import shorten
from dashboard.settings.own import MAX_USED
from dashboard.tables.cells import MAX_BYTES, MAX_ROWS
from dashboard.tables.isolation import UPLOAD_TIMEOUT
from dashboard.tables.points import Position
from dashboard.tables.preview import preview_table, upload_bytes

FILE, PASTED, READING, PROBLEM = "table-file", "table-pasted", "table-reading", "table-problem"
PREVIEW, ROWS, REMARKS, USE = "table-preview", "table-rows", "table-remarks", "table-use"
LABEL, POSITIVE, ON_SHOW, PATCH = "table-label", "table-positive", "table-on-show", "table-patch"
INPUTS = {"table-input": ALL}
SOURCES = Input(FILE, "contents"), Input(PASTED, "value")
LIMITS = (
    f"CSV, TSV, XLSX, XLS or ODS, up to {MAX_BYTES // 2**20} MB and {MAX_ROWS:,} rows, of which "
    f"{MAX_USED:,} are sampled. Nothing is kept on the server."
)


def table_panel() -> Component:
    def menu(title: str, id: Id) -> Component:
        return field(title, dbc.Select([], value=DEFAULT, id=id))

    inputs = [menu(title, {"table-input": n}) for n, title in enumerate(INPUT_TITLES)]
    preview = box(
        "control-list",
        html.Div(id=ROWS),
        box("pickers", *inputs),
        box("pickers", menu("Label", LABEL), menu("Class 1 is", POSITIVE)),
        html.Div(id=REMARKS, role="status"),
        use_table.gate(),
        box("button-row", button("Use this table", color="primary", id=USE, disabled=True)),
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
        field("Or paste one", dbc.Textarea(id=PASTED, value="", rows=3, wrap="off")),
        html.Div(id=PROBLEM),
        preview,
        dcc.Store(id=ON_SHOW, data=[]),
        dcc.Store(id=PATCH),
    )


class Shown(NamedTuple):
    """A value for each of `read_table`'s outputs."""

    input_options: list[Any]
    inputs: list[Any]
    label_options: list[Option] | Any = no_update
    label: Any = no_update
    positive_options: list[Option] | Any = no_update
    positive: Any = no_update
    on_show: list[int] | Any = no_update
    rows: Children = None
    remarks: Children = None
    problem: Children = None
    patch: dict[str, str] | None = None
    is_hidden: bool = True
    is_read: bool = True


def _if_changed(new: str, old: str) -> Any:
    return no_update if new == old else new


@latest_callback(
    Output(INPUTS, "options"),
    Output(INPUTS, "value"),
    Output(LABEL, "options"),
    Output(LABEL, "value"),
    Output(POSITIVE, "options"),
    Output(POSITIVE, "value"),
    Output(ON_SHOW, "data"),
    Output(ROWS, "children"),
    Output(REMARKS, "children"),
    Output(PROBLEM, "children"),
    Output(PATCH, "data"),
    Output(PREVIEW, "hidden"),
    Output(READING, "hidden"),
    *SOURCES,
    Input(INPUTS, "value"),
    Input(LABEL, "value"),
    Input(POSITIVE, "value"),
    State(FILE, "filename"),
    State(ON_SHOW, "data"),
    dims=[PREVIEW, PROBLEM],
    queued=False,
    timeout=UPLOAD_TIMEOUT,
    prevent_initial_call=True,
)
def read_table(
    contents: str | None,
    pasted: str | None,
    held_inputs: list[ColumnValue],
    held_label: ColumnValue,
    held_positive: str,
    filename: str | None,
    on_show: list[Position],
) -> Shown:
    """The file is read if there is one. Pasting drops it."""
    nothing = Shown([no_update] * len(held_inputs), [no_update] * len(held_inputs))
    inputs, label, positive = held_inputs, held_label, held_positive
    if any(map(triggered_by, SOURCES)):  # another table has other columns
        inputs, label, positive = [DEFAULT] * len(inputs), DEFAULT, DEFAULT
    if not (contents or (pasted and pasted.strip())):
        return nothing
    try:
        content = upload_bytes(contents) if contents else str(pasted).encode(errors="replace")
        preview = preview_table(content, show.chosen(inputs, label, positive, on_show))
    except RefusedError as error:
        return nothing._replace(problem=show.problem_alert(str(error)))
    if positive != show.LABEL_PREFIX + preview.choice.positive:  # another label's class
        positive = DEFAULT
    used = dict(enumerate(show.inputs_on_show(preview)))
    return Shown(
        input_options=[
            show.column_options(preview, it, used.get(n)) for n, it in enumerate(inputs)
        ],
        inputs=list(map(_if_changed, inputs, held_inputs)),
        label_options=show.column_options(preview, label, preview.choice.label),
        label=_if_changed(label, held_label),
        positive_options=show.label_options(preview, positive),
        positive=_if_changed(positive, held_positive),
        on_show=list(used.values()),
        rows=show.first_rows(preview, shorten(filename or "File") if contents else "Pasted"),
        remarks=show.remarks(preview),
        problem=show.problem_alert(preview.problem),
        patch=preview.patch,
        is_hidden=False,
    )


@latest_callback(
    *use_outputs(), Input(USE, "n_clicks"), State(PATCH, "data"), prevent_initial_call=True
)
def use_table(_clicks: Any, patch: Texts | str | None) -> Any:
    return (send("set", texts=patch), False) if isinstance(patch, dict) else no_update


in_browser("blank", Output(FILE, "contents"), Input(PASTED, "value"))
in_browser("isUnset", Output(USE, "disabled"), Input(PATCH, "data"))

# From each request until its answer, the points of the last one cannot be used.
ASKED = Input({"gate": read_table.name}, "sent")
in_browser("blank", Output(PATCH, "data", allow_duplicate=True), ASKED)
in_browser("isUnset", Output(READING, "hidden", allow_duplicate=True), ASKED)
