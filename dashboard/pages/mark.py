"""/mark: a list of names and links becomes a ranked table.

`read_list`, in components/class_list.py, makes a Batch. Each reply of `mark_next` changes its own
input, and so asks for the next slice.
"""

import time
from typing import Any

from dash import Input, Output, Patch, State, dcc, html, no_update
from dash.development.base_component import Component

from dashboard.components import class_list as listed
from dashboard.components import ranking_panel as results
from dashboard.components.class_list import BATCH, CLEAR, ENTRIES, KEPT_LIST, KeptList
from dashboard.components.controls import Controls
from dashboard.components.custom import in_browser
from dashboard.components.form import copy_link, page_form
from dashboard.components.latest_callback import latest_callback, triggered_by
from dashboard.components.markup import box, data
from dashboard.components.shell import page
from dashboard.components.transfer import file_output
from dashboard.marking.job import (
    Batch,
    Entries,
    Job,
    Key,
    Marks,
    PlacedEntry,
    is_ranking_due,
    job_for,
    mark_entry,
    with_marks,
)
from dashboard.marking.marks import assignment_of
from dashboard.marking.ranking import measure_of, ranked
from dashboard.playback.messages import Message
from dashboard.settings.setting import Values
from dashboard.tables.writing import as_csv

PAGE, JOB, MARKS, KEPT_MARKS = "mark-page", "mark-job", "mark-marks", "mark-kept-marks"
PLACE, ENTRY, ASKED, SHOWN = "mark-place", "mark-entry", "mark-asked", "mark-shown"
KEPT = KEPT_LIST, KEPT_MARKS, listed.SUPPLIED
STOP = Input(listed.STOP, "n_clicks")


class KeptMarks(Message):
    key: Key
    marks: Marks


def layout(values: Values) -> Component:
    controls = Controls(listed.FORM, values)
    first: dict[str, Any] = {JOB: {}, MARKS: [], PLACE: 0, ENTRY: None, ASKED: "", SHOWN: ""}
    panels = listed.list_form(controls), listed.list_table(), results.ranking_panel()
    return page(
        values,
        page_form(controls),
        box("card-head", html.H1("Mark an assignment"), copy_link(controls.ids)),
        *(callback.gate() for callback in (mark_next, rank, restore)),
        box("control-list", *panels, id=PAGE, **data(state="paused")),
        *(dcc.Store(id=name, data=value) for name, value in first.items()),
        *(dcc.Store(id=name, storage_type="session") for name in KEPT),
    )


@latest_callback(
    Output(JOB, "data"),
    Output(MARKS, "data"),
    Output(PLACE, "data"),
    Output(ASKED, "data"),
    Output(PAGE, "data-state"),
    Output(listed.STOP, "disabled"),
    Output(results.RESULTS, "hidden"),
    Output(results.BAR, "value"),
    Output(results.COUNT, "children"),
    Input(BATCH, "data"),
    Input(JOB, "data"),
    Input(ENTRY, "data"),
    State(PLACE, "data"),
    State(ASKED, "data"),
    Input(SHOWN, "data"),
    STOP,
    dims=[results.BAR],
    low_priority=True,
)
def mark_next(
    batch: Batch, old: Job, entry: PlacedEntry | None, place: int, asked: Key, shown: Key, *_: Any
) -> list[Any]:
    job = job_for(batch, old)
    job, mark = mark_entry(
        batch, job.with_changes(running=False) if triggered_by(STOP) else job, entry
    )
    marks: Any = [] if job.key != old.key else Patch() if mark else no_update
    if mark:
        marks.append(mark.model_dump())
    is_current = bool(job.key) and job.key == batch.key
    if is_due := is_current and is_ranking_due(job, asked):
        job = job.with_changes(ranked_at=time.time())
    done = job.done if is_current else 0
    is_busy = is_current and (job.running or shown != job.stage)
    return [
        job if job != old else no_update,
        marks,
        job.done if job.done != place else no_update,
        job.stage if is_due else no_update,
        "running" if is_busy else "finished" if is_current and job.done == batch.size else "paused",
        not job.running,
        not (is_current and shown.startswith(job.key)),
        f"{done / (batch.size or 1):.3f}",
        f"{done} of {batch.size} marked" if batch.size else "",
    ]


@latest_callback(
    Output(results.TABLE, "children"),
    file_output(results.CSV),
    Output(SHOWN, "data"),
    Output(KEPT_MARKS, "data"),
    Input(ENTRIES, "data"),
    State(MARKS, "data"),
    State(BATCH, "data"),
    State(JOB, "data"),
    Input(ASKED, "data"),
    when=Input(ASKED, "data"),
    dims=[results.RESULTS],
    low_priority=True,
    timeout=30,
)
def rank(entries: Entries, marks: Marks, batch: Batch, job: Job, _asked: Any) -> list[Any]:
    if not entries or job.key != batch.key:
        return [None, "", "", no_update]
    measure = measure_of(assignment_of(batch.assignment))
    rows, kept = ranked(with_marks(entries, marks), measure), KeptMarks(key=job.key, marks=marks)
    table = results.ranking_table(rows, measure, job.running)
    fits = len(kept.model_dump_json()) <= listed.MAX_KEPT
    return [table, as_csv(rows), job.stage, kept if fits else None]


@latest_callback(
    Output(listed.ASSIGNMENT, "value", allow_duplicate=True),
    Output(listed.TEXT, "value", allow_duplicate=True),
    Output(listed.FILE, "contents", allow_duplicate=True),
    Output(listed.FILE, "filename"),
    *(Output(name, "value", allow_duplicate=True) for name in listed.CHOOSERS),
    Output(listed.READING, "data", allow_duplicate=True),
    Output(JOB, "data", allow_duplicate=True),
    Output(MARKS, "data", allow_duplicate=True),
    Input(PAGE, "id"),
    State(KEPT_LIST, "data"),
    State(KEPT_MARKS, "data"),
    State(listed.ASSIGNMENT, "value"),
    timeout=30,
)
def restore(_page: Any, kept: KeptList | None, marked: KeptMarks | None, link: str) -> Any:
    """Bring back what this tab last had on the page."""
    if not kept:
        return no_update
    marked = marked or KeptMarks(key="", marks=[])
    return [
        link or kept.assignment,
        kept.text,
        kept.file,
        kept.filename,
        *listed.chooser_values(kept.choices),
        kept.reading,
        Job(key=marked.key, done=len(marked.marks)),
        marked.marks,
    ]


# A request to mark carries one entry, and not the whole list.
in_browser("lookUp", Output(ENTRY, "data"), Input(PLACE, "data"), Input(ENTRIES, "data"))
# Clear needs no server.
for _id, _property in (
    (listed.TEXT, "value"),
    (listed.FILE, "contents"),
    (listed.DATA_FILE, "contents"),
):
    in_browser("blank", Output(_id, _property, allow_duplicate=True), Input(CLEAR, "n_clicks"))
for _id in KEPT:
    in_browser("isSet", Output(_id, "clear_data"), Input(CLEAR, "n_clicks"))
