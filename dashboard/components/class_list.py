"""/mark's class list: its boxes, its columns, and the callback that makes a Batch of them."""

from typing import Annotated, Any
from uuid import uuid4

import dash_bootstrap_components as dbc
from dash import Input, Output, State, dcc, html, no_update
from dash.development.base_component import Component
from pydantic import Field

from dashboard.components.controls import Controls
from dashboard.components.custom import Children
from dashboard.components.dialog import field, hint
from dashboard.components.form_ids import FormIds
from dashboard.components.latest_callback import latest_callback, triggered_by
from dashboard.components.markup import box, button, card, refusal, table
from dashboard.components.ranking_panel import RESULTS, progress
from dashboard.components.transfer import upload_button
from dashboard.marking.job import Batch, placed
from dashboard.marking.list_cells import MAX_ENTRIES
from dashboard.marking.listing import Choices, Listing, Positions, Reading, digest_of, read_listing
from dashboard.marking.marks import assignment_of
from dashboard.marking.rules import Supplied, needs_data, rules_of, supply_data
from dashboard.playback.messages import Link, Message, RefusedError
from dashboard.settings.assignment import SET_LINK
from dashboard.settings.kinds import shorten
from dashboard.tables.preview import upload_bytes

FORM = FormIds("page", "mark")
ASSIGNMENT = FORM.control("typed", SET_LINK.key)
TEXT, FILE, DATA_FILE, DATA_WANTED = "mark-text", "mark-file", "mark-data", "mark-data-wanted"
MARK, STOP, CLEAR, PROBLEM, RULES = (
    "mark-run",
    "mark-stop",
    "mark-clear",
    "mark-problem",
    "mark-rules",
)
NAMES, LINKS, HEADER_ROW, NAMES_COME = "mark-names", "mark-links", "mark-header", "mark-names-come"
LIST, PREVIEW, READING, SUPPLIED = "mark-list", "mark-preview", "mark-reading", "mark-supplied"
BATCH, ENTRIES, KEPT_LIST, DATA_GIVEN = "mark-batch", "mark-entries", "mark-kept", "mark-data-given"
CHOOSERS = NAMES, LINKS, HEADER_ROW, NAMES_COME

EXAMPLE = "Team A, https://…/playground?result=1&…"
LIMITS = (
    f"CSV, TSV, XLSX or text, up to {MAX_ENTRIES} links and 5 MB. The server keeps nothing. "
    "This tab keeps the list until you press Clear or close it."
)
AUTO = "auto"
HEADER_ROWS = {AUTO: "Automatic", "0": "None"} | {str(n): f"Row {n}" for n in range(1, 21)}
ORDERS = {AUTO: "Automatic", "before": "Before their links", "after": "After their links"}
COLUMNS_SHOWN = 30
MAX_KEPT = 1_200_000  # characters of the list, and as many of its marks: Safari keeps 2.5 million


class KeptList(Message):
    """What brings the list back after Back or a reload."""

    assignment: Link
    text: str
    file: str | None
    filename: str | None
    choices: Choices
    reading: Reading


def list_form(controls: Controls) -> Component:
    text = dbc.Textarea(id=TEXT, value="", rows=4, wrap="off", placeholder=EXAMPLE)
    data_file = upload_button("Choose the data file", "table", DATA_FILE)
    buttons = box(
        "button-row",
        button("Mark", "play-fill", "primary", id=MARK, className="play"),
        button("Stop", "stop-fill", id=STOP, disabled=True),
        upload_button("Choose a file", "file-earmark-spreadsheet", FILE),
        html.Div(data_file, id=DATA_WANTED, hidden=True),
        button("Clear", "trash", id=CLEAR),
        progress(),
    )
    return box(
        "panel control-list",
        controls.line(SET_LINK),
        hint(id=RULES),
        field("Names and links, one student a line", text),
        buttons,
        hint(LIMITS),
        html.Div(id=PROBLEM),
        read_list.gate(),
        take_data.gate(),
        dcc.Store(id=BATCH, data=Batch().model_dump()),
        dcc.Store(id=ENTRIES, data=[]),
        dcc.Store(id=READING),
        dcc.Store(id=DATA_GIVEN),
    )


def list_table() -> Component:
    def columns(title: str, id: str, kind: str) -> Component:
        chips = dbc.Checklist([], [], id=id, className="chips", inputClassName="btn-check")
        return html.Fieldset([html.Legend(title), chips], className=f"control form-field {kind}")

    def menu(title: str, id: str, labels: dict[str, str], kind: str) -> Component:
        options = [{"label": label, "value": value} for value, label in labels.items()]
        return box(kind, field(title, dbc.Select(options, AUTO, id=id)))

    choosers = box(
        "choosers",
        columns("Name columns", NAMES, "for-table"),
        columns("Link columns", LINKS, "for-table"),
        menu("Header row", HEADER_ROW, HEADER_ROWS, "for-table"),
        menu("Names come", NAMES_COME, ORDERS, "for-text"),
    )
    preview = html.Div(id=PREVIEW, className="control-list")
    return box("d-none", card("control-list class-list", "The list", choosers, preview), id=LIST)


def _preview(listing: Listing, filename: str | None, is_kept: bool) -> Children:
    header, names, links = listing.reading.header, listing.choices.names, listing.choices.links
    shown = sorted({*range(min(len(header), COLUMNS_SHOWN)), *names, *links})

    def heading(at: int) -> Children:
        uses = ["names"] * (at in names) + ["links"] * (at in links)
        return [shorten(header[at]), *(html.Span(use, className="use") for use in uses)]

    rows = [[str(n), *(row[at] for at in shown)] for n, row in enumerate(listing.first_rows, 1)]
    more = listing.row_count - len(rows)
    return [
        hint(f"{filename}: " if filename else "", listing.words, role="status"),
        table("The list", ["Row", *map(heading, shown)], rows),
        hint(f"And {more} more, which are marked too.") if more else None,
        None if is_kept else hint("This list is too large to keep. Leaving the page loses it."),
    ]


def chooser_values(choices: Choices) -> list[Any]:
    row = AUTO if choices.header_row is None else str(choices.header_row)
    return [choices.names, choices.links, row, choices.names_come or AUTO]


OUTPUTS = {
    "text": Output(TEXT, "value"),
    "placeholder": Output(TEXT, "placeholder"),
    "file": Output(FILE, "contents"),
    **{name: Output(name, "value") for name in CHOOSERS},
    "name_options": Output(NAMES, "options"),
    "link_options": Output(LINKS, "options"),
    "look": Output(LIST, "className"),
    "preview": Output(PREVIEW, "children"),
    "rules": Output(RULES, "children"),
    "problem": Output(PROBLEM, "children"),
    "has_data": Output(DATA_WANTED, "hidden"),
    "reading": Output(READING, "data"),
    "batch": Output(BATCH, "data"),
    "entries": Output(ENTRIES, "data"),
    "kept": Output(KEPT_LIST, "data"),
}
FILE_CHOSEN, PRESSED, DATA_CAME = (
    Input(FILE, "contents"),
    Input(MARK, "n_clicks"),
    Input(DATA_GIVEN, "data"),
)


def _shown(listing: Listing, kept: KeptList, held: list[Any]) -> dict[str, Any]:
    """The outputs for a list that could be read. `held` are the choosers' values."""
    header, is_kept = listing.reading.header, len(kept.model_dump_json()) <= MAX_KEPT
    options = [{"label": shorten(name), "value": at} for at, name in enumerate(header)]
    wanted = zip(CHOOSERS, chooser_values(listing.choices), held, strict=True)
    return {name: value for name, value, now in wanted if value != now} | {
        "name_options": options,
        "link_options": options,
        "look": "is-text" if listing.is_free_text else "is-table",
        "preview": _preview(listing, kept.filename, is_kept),
        "reading": listing.reading,
        "kept": kept if is_kept else None,
    }


@latest_callback(
    *OUTPUTS.values(),
    Input(ASSIGNMENT, "value"),
    Input(TEXT, "value"),
    FILE_CHOSEN,
    State(FILE, "filename"),
    *(Input(name, "value") for name in CHOOSERS),
    State(READING, "data"),
    State(SUPPLIED, "data"),
    State(BATCH, "data"),
    PRESSED,
    DATA_CAME,
    dims=[PREVIEW, RESULTS],
    queued=False,
    timeout=30,
)
def read_list(
    link: Link,
    text: str,
    file: str | None,
    filename: Annotated[str, Field(max_length=300)] | None,
    names: Positions,
    links: Positions,
    header_row: str,
    names_come: str,
    before: Reading | None,
    supplied: Supplied | None,
    old: Batch,
    *_: Any,
) -> list[Any]:
    """Mark is one of its inputs, so what is marked is always the list that is on show."""
    found: dict[str, Any] = {"batch": Batch(), "entries": [], "preview": None, "problem": None}
    if file and text:  # whichever came last is the list
        if triggered_by(FILE_CHOSEN):
            text = found["text"] = ""
        else:
            file = found["file"] = None
    content = upload_bytes(file) if file else text.encode(errors="replace")
    is_new = not before or before.digest != digest_of(content)
    starts = triggered_by(PRESSED) or triggered_by(DATA_CAME) or bool(file and is_new)
    menus = {"header_row": header_row, "names_come": names_come}
    layout = {name: value for name, value in menus.items() if value != AUTO and not is_new}
    choices = Choices.model_validate({"names": sorted(names), "links": sorted(links), **layout})
    whole = supplied.whole if supplied and supplied.link == link else link
    found |= {"placeholder": f"Using {filename}" if file else EXAMPLE, "rules": ""}
    if is_new and before:
        found |= {"look": "d-none", "kept": None}
    try:
        found["has_data"] = not needs_data(whole)
        listing = None
        if content.strip() or triggered_by(PRESSED):
            listing = read_listing(content, whole, choices, before)
            kept = KeptList(
                assignment=link, text=text, file=file, filename=filename if file else None,
                choices=listing.choices, reading=listing.reading,
            )  # fmt: skip
            found |= _shown(listing, kept, [sorted(names), sorted(links), header_row, names_come])
        found["rules"] = rules_of(assignment_of(whole))
        if listing:
            batch = Batch.of(whole, listing.entries)
            started = uuid4().hex if starts else old.started if old.key == batch.key else ""
            found["batch"] = batch.model_copy(update={"started": started})
            found["entries"] = placed(batch, listing.entries)
    except RefusedError as error:
        found["problem"] = refusal(str(error))
        if is_new and before:
            found["reading"] = before.model_copy(update={"digest": ""})
    return [found.get(name, no_update) for name in OUTPUTS]


@latest_callback(
    Output(SUPPLIED, "data"),
    Output(DATA_GIVEN, "data"),
    Input(DATA_FILE, "contents"),
    State(ASSIGNMENT, "value"),
    when=Input(DATA_FILE, "contents"),
    queued=False,
    timeout=30,
)
def take_data(file: str, link: Link) -> tuple[Supplied, str]:
    return supply_data(link, upload_bytes(file)), uuid4().hex
