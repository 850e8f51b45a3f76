"""/mark: a class's links become a ranked table, with points.

Its panels are in components/mark. `read_list`, in class_list.py, makes a Batch. Each reply of
`mark_next` changes its own input, and so asks for the next slice. `rank` gives the Grades that
points_panel.py puts into a gradebook.
"""

import time
from typing import Any

from dash import Input, Output, Patch, State, dcc, html, no_update
from dash.development.base_component import Component

from dashboard.components.custom import in_browser
from dashboard.components.forms.controls import Controls
from dashboard.components.forms.form import copy_link, page_form
from dashboard.components.latest_callback import latest_callback, triggered_by, triggers
from dashboard.components.mark import class_list as listed
from dashboard.components.mark import points_panel as points
from dashboard.components.mark import ranking_panel as results
from dashboard.components.mark.answers_panel import ATTEMPT, GRID
from dashboard.components.mark.boundary_wall import boundary_wall
from dashboard.components.mark.class_list import BATCH, CLEAR, ENTRIES, KEPT_LIST, KeptList
from dashboard.components.mark.list_table import CHOOSERS, chooser_values, list_table
from dashboard.components.mark.mark_results import results_of
from dashboard.components.mark.ranking_panel import MARKS, SHOWN
from dashboard.components.markup import box, data, refusal
from dashboard.components.shell import page
from dashboard.components.transfer import file_output
from dashboard.marking.grades.points import Changes, full_points
from dashboard.marking.job import (
    Batch,
    Entries,
    Job,
    Key,
    Marks,
    is_ranking_due,
    job_for,
    mark_entries,
    with_marks,
)
from dashboard.marking.lesson_ranking import Attempt
from dashboard.marking.submissions.entries import Words
from dashboard.playback.messages import Message
from dashboard.settings.setting import Values
from dashboard.tables.writing import EXCEL_MARK, as_csv

PAGE, JOB, KEPT_MARKS = "mark-page", "mark-job", "mark-kept-marks"
PLACE, ENTRY, ASKED = "mark-place", "mark-entry", "mark-asked"
KEPT = KEPT_LIST, KEPT_MARKS, listed.SUPPLIED
STOP, CHANGED = Input(listed.STOP, "n_clicks"), Input(points.CHANGES, "data")
MAX_KEPT = 900_000  # characters of marks


class KeptMarks(Message):
    key: Key
    marks: Marks


def layout(values: Values) -> Component:
    controls = Controls(listed.FORM, values)
    first: dict[str, Any] = {JOB: {}, MARKS: [], PLACE: 0, ENTRY: None, ASKED: "", SHOWN: ""}
    panels = listed.list_form(controls), list_table(), results.ranking_panel(), boundary_wall()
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
    batch: Batch, old: Job, next_few: Entries | None, place: int, asked: Key, shown: Key, *_: Any
) -> list[Any]:
    job = job_for(batch, old)
    if triggered_by(STOP):
        job = job.with_changes(running=False)
    job, made = mark_entries(batch, job, next_few or [])
    marks: Any = [] if job.key != old.key else Patch() if made else no_update
    if made:
        marks.extend([mark.model_dump() for mark in made])
    if is_due := job.is_for(batch) and is_ranking_due(job, asked):
        job = job.with_changes(ranked_at=time.time())
    return [
        job if job != old else no_update,
        marks,
        job.done if job.done != place else no_update,
        job.stage if is_due else no_update,
        *results.status(batch, job, shown),
    ]


@latest_callback(
    Output(results.TABLE, "children"),
    Output(results.PANEL, "className"),
    Output(GRID, "html"),
    file_output(results.CSV),
    Output(points.GRADES, "data"),
    Output(points.RULE, "children"),
    Output(points.PROBLEM, "children"),
    Output(SHOWN, "data"),
    Output(KEPT_MARKS, "data"),
    Input(ENTRIES, "data"),
    State(MARKS, "data"),
    State(BATCH, "data"),
    State(JOB, "data"),
    Input(points.FULL, "value"),
    CHANGED,
    Input(ATTEMPT, "value"),
    Input(ASKED, "data"),
    when=Input(ASKED, "data"),
    dims=[results.TABLE, GRID],
    low_priority=True,
    timeout=30,
)
def rank(
    entries: Entries,
    marks: Marks,
    batch: Batch,
    job: Job,
    typed: Words | None,
    changes: Changes | None,
    attempt: Attempt,
    _asked: Any,
) -> list[Any]:
    if not entries or job.key != batch.key:
        return [None, no_update, "", "", points.Grades(), "", None, "", no_update]
    full, problem = full_points(typed or "")
    found = results_of(batch, with_marks(entries, marks), full, changes or {}, attempt, job.running)
    problem = (
        problem or found.problem or next((it.problem for it in found.grades if it.problem), "")
    )
    is_final = len(marks) == len(entries) and not problem
    grades = points.Grades(full=found.full, grades=found.grades, is_final=is_final)
    csv = "" if problem else EXCEL_MARK + as_csv(found.rows)
    look = f"panel {results.LOOK}" + " marks-answers" * batch.is_lesson
    graded = look, found.grid, csv, grades, found.rule, refusal(problem)
    if triggers() == [str(CHANGED)]:  # the teacher is typing in the table
        return [no_update, *graded, no_update, no_update]
    kept = KeptMarks(key=job.key, marks=marks)
    is_kept = len(kept.model_dump_json()) <= MAX_KEPT
    return [found.table, *graded, job.stage, kept if is_kept else None]


@latest_callback(
    Output(listed.ASSIGNMENT, "value", allow_duplicate=True),
    Output(listed.TEXT, "value", allow_duplicate=True),
    Output(listed.FILE, "contents", allow_duplicate=True),
    Output(listed.FILE, "filename"),
    *(Output(name, "value", allow_duplicate=True) for name in CHOOSERS),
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
        kept.uploads or None,
        kept.filenames,
        *chooser_values(kept.choices),
        kept.reading,
        Job(key=marked.key, done=len(marked.marks)),
        marked.marks,
    ]


# A request to mark carries a few entries, and not the whole list.
in_browser("nextEntries", Output(ENTRY, "data"), Input(PLACE, "data"), Input(ENTRIES, "data"))
# Clear needs no server.
_CLEARED = Input(CLEAR, "n_clicks")
for _id in (listed.TEXT, points.FULL):
    in_browser("blank", Output(_id, "value", allow_duplicate=True), _CLEARED)
for _id in (listed.FILE, listed.DATA_FILE, points.FILE):
    in_browser("blank", Output(_id, "contents", allow_duplicate=True), _CLEARED)
for _id in (*KEPT, *points.KEPT):
    in_browser("isSet", Output(_id, "clear_data"), _CLEARED)
# A CSV with the points as they were is never on offer.
in_browser(
    "blank",
    file_output(results.CSV, allow_duplicate=True),
    CHANGED,
    Input(points.FULL, "value"),
    Input(ATTEMPT, "value"),
)
