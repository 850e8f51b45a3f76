"""/mark's class list: its boxes, and the callback that makes a Batch of them."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal
from uuid import uuid4

import dash_bootstrap_components as dbc
from dash import Input, Output, State, dcc, html
from dash.development.base_component import Component
from pydantic import Field

from dashboard.errors import RefusedError
from dashboard.formats import shorten
from dashboard.marking.job import Batch, placed
from dashboard.marking.lesson_rules import (
    UnknownWorksheetError,
    form_to_mark,
    lesson_rules,
    lesson_that_was_set,
)
from dashboard.marking.marks import assignment_of
from dashboard.marking.rules import Supplied, needs_data, rules_of, supply_data
from dashboard.marking.submissions.archives import MAX_FILES, File
from dashboard.marking.submissions.identity import Words
from dashboard.marking.submissions.list_cells import MAX_ENTRIES
from dashboard.messages import Message
from dashboard.pages.mark import steps
from dashboard.pages.mark.list_table import (
    AUTO,
    CHOOSERS,
    LINKS,
    LIST,
    MENUS,
    NAMES,
    PREVIEW,
    chooser_values,
    column_options,
    preview,
)
from dashboard.pages.mark.listing import (
    Choices,
    Listing,
    Positions,
    Reading,
    digest_of,
    read_listing,
)
from dashboard.pages.mark.own_worksheets import ASSIGNMENT, COMPLETED, MENU, draft_menu
from dashboard.pages.mark.ranking_panel import RESULTS
from dashboard.settings.assignment import SET_LINK
from dashboard.settings.links import Link
from dashboard.tables.cells import MAX_BYTES
from dashboard.tables.preview import upload_bytes
from dashboard.ui.components import TabStore, in_browser
from dashboard.ui.controls import Controls
from dashboard.ui.form import copy_link
from dashboard.ui.latest_callback import Outputs, expect_inputs, latest_callback, triggered_by
from dashboard.ui.markup import box, button, field, folds, hint, refusal
from dashboard.ui.transfer import upload_button

TEXT, FILE, DATA_FILE, DATA_WANTED = "mark-text", "mark-file", "mark-data", "mark-data-wanted"
MARK, STOP, CLEAR, PROBLEM, RULES = (
    "mark-run",
    "mark-stop",
    "mark-clear",
    "mark-problem",
    "mark-rules",
)
READING, SUPPLIED, KEPT_LINK = "mark-reading", "mark-kept-data", "mark-kept-link"
BATCH, ENTRIES, KEPT_LIST = "mark-batch", "mark-entries", "mark-kept"
# callbacks.js forgets every "mark-kept" store of a closed tab.
KEPT = KEPT_LINK, KEPT_LIST, SUPPLIED

EXAMPLE = "Paste each link that Hand in gave, one a line"
LIMITS = (
    "Choose a list (CSV, XLSX or text), the students' own files, or Moodle's or Canvas's ZIP: "
    f"up to {MAX_ENTRIES} links and 5 MB in all. The server keeps nothing. "
    "This tab keeps the list until you press Clear or close it."
)
NO_ASSIGNMENT = (
    "Leave this empty for a lesson, or for a worksheet that you set from this browser. "
    "Otherwise paste your own link to the work."
)
WITH_KEY = "It holds your assignment link, and so its answer key. Do not give it to students."
TOO_LARGE = "These files are larger than the limit of 5 MB in all. Take any pictures out."
MAX_KEPT = 1_200_000  # characters. With the marks and a gradebook, Safari keeps 2.5 million.

Uploads = Annotated[list[str], Field(max_length=MAX_FILES)]
Filenames = Annotated[list[Words], Field(max_length=MAX_FILES)]


class KeptList(Message):
    """What brings the list back after Back or a reload."""

    text: str
    uploads: Uploads
    filenames: Filenames
    choices: Choices
    reading: Reading


def list_form(controls: Controls) -> Component:
    text = dbc.Textarea(id=TEXT, value="", rows=4, wrap="off", placeholder=EXAMPLE)
    data_file = upload_button("Choose the data file", "table", DATA_FILE)
    files = box(
        "button-row",
        upload_button("Choose files", "files", FILE, multiple=True),
        html.Div(data_file, id=DATA_WANTED, hidden=True),
    )
    return box(
        "panel control-list give-work",
        html.H2("What did they hand in?"),
        field("Names and links, one student a line", text),
        files,
        hint(LIMITS),
        html.H2("What did you set?"),
        hint(NO_ASSIGNMENT),
        controls.line(SET_LINK),
        *draft_menu(),
        hint(id=RULES),
        box("button-row", button("Mark", "play-fill", "primary", id=MARK, className="play")),
        folds(
            ("A link to this page", [hint(WITH_KEY), box("button-row", copy_link(controls.ids))])
        ),
        take_data.gate(),
        dcc.Store(id=BATCH, data=Batch().model_dump()),
        dcc.Store(id=ENTRIES, data=[]),
        dcc.Store(id=READING),
        dcc.Store(id=COMPLETED),
        *(TabStore(id=name) for name in KEPT),
    )


def _files(contents: Sequence[str], names: Sequence[str]) -> list[File]:
    files = [File(name, upload_bytes(text)) for text, name in zip(contents, names, strict=False)]
    if sum(len(file.content) for file in files) > MAX_BYTES:
        raise RefusedError(TOO_LARGE)
    return files


def _source(filenames: Sequence[str]) -> str:
    return f"{len(filenames)} files" if len(filenames) > 1 else "".join(filenames)


OUTPUTS = {
    "text": Output(TEXT, "value"),
    "placeholder": Output(TEXT, "placeholder"),
    "file": Output(FILE, "contents"),
    **{name: Output(name, "value") for name in CHOOSERS},
    "name_options": Output(NAMES, "options"),
    "link_options": Output(LINKS, "options"),
    "id_options": Output(MENUS["id_column"], "options"),
    "time_options": Output(MENUS["time_column"], "options"),
    "look": Output(LIST, "className"),
    "preview": Output(PREVIEW, "children"),
    "rules": Output(RULES, "children"),
    "problem": Output(PROBLEM, "children"),
    "has_data": Output(DATA_WANTED, "hidden"),
    "reading": Output(READING, "data"),
    "batch": Output(BATCH, "data"),
    "entries": Output(ENTRIES, "data"),
    "kept": Output(KEPT_LIST, "data"),
    "wanted": Output(MENU, "wanted"),
    "step": Output(steps.STEP, "value", allow_duplicate=True),
}
FILE_CHOSEN, PRESSED, HAS_COME = (
    Input(FILE, "contents"),
    Input(MARK, "n_clicks"),
    Input(COMPLETED, "data"),
)


def _shown(listing: Listing, kept: KeptList, held: list[Any]) -> dict[str, Any]:
    """The outputs for a list that could be read. `held` are the choosers' values."""
    header, is_kept = listing.reading.header, len(kept.model_dump_json()) <= MAX_KEPT
    options = [{"label": shorten(name), "value": at} for at, name in enumerate(header)]
    wanted = zip(CHOOSERS, chooser_values(listing.choices), held, strict=True)
    changed = {name: value for name, value, now in wanted if value != now}
    expect_inputs({str(Input(name, "value")): value for name, value in changed.items()})
    return changed | {
        "name_options": options,
        "link_options": options,
        "id_options": column_options(header),
        "time_options": column_options(header),
        "look": f"is-{listing.roster.shape}",
        "preview": preview(listing, _source(kept.filenames), is_kept),
        "reading": listing.reading,
        "kept": kept if is_kept else None,
    }


@latest_callback(
    output=OUTPUTS,
    inputs={
        "link": Input(ASSIGNMENT, "value"),
        "text": Input(TEXT, "value"),
        "uploads": FILE_CHOSEN,
        "filenames": State(FILE, "filename"),
        "names": Input(NAMES, "value"),
        "links": Input(LINKS, "value"),
        "menus": {name: Input(menu, "value") for name, menu in MENUS.items()},
        "before": State(READING, "data"),
        "supplied": State(SUPPLIED, "data"),
        "old": State(BATCH, "data"),
        "step": State(steps.STEP, "value"),
    },
    also_on=[PRESSED, HAS_COME],
    greys_out=[PREVIEW, RESULTS],
    queued=False,
    timeout=30,
)
def read_list(
    link: Link,
    text: str,
    uploads: Uploads | Literal[""] | None,
    filenames: Filenames | None,
    names: Positions,
    links: Positions,
    menus: dict[str, str],
    before: Reading | None,
    supplied: Supplied | None,
    old: Batch,
    step: str,
) -> Outputs:
    """Mark is one of its inputs, so what is marked is always the list that is on show."""
    found: dict[str, Any] = {"batch": Batch(), "entries": [], "preview": None, "problem": None}
    if uploads and text:  # whichever came last is the list
        if triggered_by(FILE_CHOSEN):
            text = found["text"] = ""
        else:
            uploads = found["file"] = None
    uploads, filenames = (uploads, filenames or []) if uploads else ([], [])
    files = _files(uploads, filenames) if uploads else [File("", text.encode(errors="replace"))]
    is_new = not before or before.digest != digest_of(files)
    starts = triggered_by(PRESSED) or triggered_by(HAS_COME) or bool(uploads and is_new)
    layout = {name: value for name, value in menus.items() if value != AUTO and not is_new}
    choices = Choices.from_request(names=sorted(names), links=sorted(links), **layout)
    is_chosen = any(triggered_by(Input(name, "value")) for name in CHOOSERS) and not triggered_by(
        FILE_CHOSEN
    )
    whole = supplied.whole if supplied and supplied.link == link else link
    found |= {"placeholder": f"Using {_source(filenames)}" if uploads else EXAMPLE, "rules": ""}
    if is_new and before:
        found |= {"look": "d-none", "kept": None}
    try:
        found["has_data"] = bool(lesson_that_was_set(whole, [])) or not needs_data(whole)
        listing = None
        if uploads or text.strip() or triggered_by(PRESSED):
            listing = read_listing(files, choices, before)
            kept = KeptList(
                text=text, uploads=uploads, filenames=filenames,
                choices=listing.choices, reading=listing.reading,
            )  # fmt: skip
            found |= _shown(listing, kept, [sorted(names), sorted(links), *menus.values()])
        batch = Batch.of(whole, listing.entries if listing else [])
        if batch.is_lesson:
            found["rules"] = lesson_rules(form_to_mark(batch.assignment)[1])
        elif whole or listing:
            found["rules"] = rules_of(assignment_of(whole))
        if listing and starts and step == steps.GIVE:
            found["step"] = steps.CHECK
        if listing and listing.entries:
            starts |= is_chosen and step == steps.CHECK
            started = uuid4().hex if starts else old.started if old.key == batch.key else ""
            found["batch"] = batch.with_changes(started=started)
            found["entries"] = placed(batch, listing.entries)
    except RefusedError as error:
        found["problem"] = refusal(str(error))
        if isinstance(error, UnknownWorksheetError):
            found["wanted"] = {"name": error.name, "starts": starts, "stamp": uuid4().hex}
        if is_new and before:
            found["reading"] = before.with_changes(digest="")
    return found


@latest_callback(
    Output(SUPPLIED, "data"),
    Output(COMPLETED, "data"),
    Input(DATA_FILE, "contents"),
    State(ASSIGNMENT, "value"),
    when=Input(DATA_FILE, "contents"),
    queued=False,
    timeout=30,
)
def take_data(file: str, link: Link) -> tuple[Supplied, str]:
    return supply_data(link, upload_bytes(file)), uuid4().hex


in_browser(
    "keepAssignment", Output(KEPT_LINK, "data"), Input(ASSIGNMENT, "value"), initial_call=True
)
