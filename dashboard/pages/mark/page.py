"""/mark: a class's links become marks, in three steps.

`read_list`, in class_list.py, makes a Batch. Each reply of
`mark_next` changes its own input, and so asks for the next slice. `rank` gives the Grades that
points_panel.py puts into a gradebook.
"""

import time
from typing import Any

from dash import Input, Output, Patch, State, dcc, html, no_update
from dash.development.base_component import Component

from dashboard.mark_tables.answers import by_question
from dashboard.mark_tables.question_list import answers_in, question_list
from dashboard.mark_tables.rows import part_labels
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
from dashboard.marking.questions import Questions
from dashboard.messages import Message
from dashboard.pages.mark import class_list as listed
from dashboard.pages.mark import points_panel as points
from dashboard.pages.mark import ranking_panel as results
from dashboard.pages.mark import steps
from dashboard.pages.mark.boundary_wall import boundary_wall
from dashboard.pages.mark.class_list import BATCH, ENTRIES, KEPT_LIST, KeptList
from dashboard.pages.mark.clearing import clear_notice
from dashboard.pages.mark.list_table import CHOOSERS, chooser_values, list_table
from dashboard.pages.mark.own_worksheets import ASSIGNMENT, FORM
from dashboard.pages.mark.ranking_panel import KEPT_MARKS, MARKS, SHOWN
from dashboard.pages.mark.results import results_of
from dashboard.pages.mark.return_dialog import return_dialog
from dashboard.pages.mark.work_dialog import work_dialog
from dashboard.settings.links import Link
from dashboard.settings.setting import Values
from dashboard.tables.writing import EXCEL_MARK, as_csv
from dashboard.ui.components import Children, in_browser
from dashboard.ui.controls import Controls
from dashboard.ui.form import form_parts, update_page
from dashboard.ui.latest_callback import Outputs, latest_callback, triggered_by, triggers
from dashboard.ui.markup import box, button, card, data, menu_options, refusal
from dashboard.ui.shell import page
from dashboard.ui.tabs import chooser_id, tabs

PAGE, JOB = "mark-page", "mark-job"
PLACE, ENTRY, ASKED = "mark-place", "mark-entry", "mark-asked"
STOP, CHANGED = Input(listed.STOP, "n_clicks"), Input(points.CHANGES, "data")
COMMENTED = Input(points.COMMENTS, "data")
NO_LIST = "Give the work in step 1, and press Mark."
MAX_KEPT = 900_000  # characters of marks


class KeptMarks(Message):
    key: Key
    marks: Marks


def layout(values: Values) -> Component:
    controls = Controls(FORM, values)
    first: dict[str, Any] = {JOB: {}, MARKS: [], PLACE: 0, ENTRY: None, ASKED: "", SHOWN: ""}
    nothing_yet = html.P(NO_LIST, className="nothing-yet")
    parts: dict[str, list[Children]] = {
        steps.GIVE: [listed.list_form(controls)],
        steps.CHECK: [list_table(), nothing_yet],
        steps.MARKS: [results.ranking_panel(), nothing_yet],
    }
    tools = (
        results.progress(),
        button("Stop", "stop-fill", id=listed.STOP, disabled=True),
        button("Clear", "trash", id=listed.CLEAR),
    )
    above = [html.Div(id=listed.PROBLEM), listed.read_list.gate(), html.Div(id=results.QUESTIONS)]
    panels = (
        clear_notice(),
        tabs(steps.STEPS, parts, *above),
        boundary_wall(),
        work_dialog(),
        return_dialog(),
    )
    form_gate = update_page.gate(form=FORM.name)
    return page(
        values,
        form_parts(FORM, values, form_gate, in_address=False),  # the link has the key
        box("card-head", html.H1("Mark"), box("button-row mark-tools", *tools)),
        *(callback.gate() for callback in (mark_next, rank, restore)),
        box("control-list", *panels, id=PAGE, **data(state="paused")),
        *(dcc.Store(id=name, data=value) for name, value in first.items()),
    )


@latest_callback(
    output={
        "job": Output(JOB, "data"),
        "marks": Output(MARKS, "data"),
        "place": Output(PLACE, "data"),
        "asked": Output(ASKED, "data"),
        "state": Output(PAGE, "data-state"),
        "cannot_stop": Output(listed.STOP, "disabled"),
        "has_no_results": Output(results.RESULTS, "hidden"),
        "share": Output(results.BAR, "value"),
        "marked": Output(results.COUNT, "children"),
    },
    inputs={
        "batch": Input(BATCH, "data"),
        "old": Input(JOB, "data"),
        "next_few": Input(ENTRY, "data"),
        "place": State(PLACE, "data"),
        "asked": State(ASKED, "data"),
        "shown": Input(SHOWN, "data"),
    },
    also_on=[STOP],
    greys_out=[results.BAR],
    low_priority=True,
    quiet=True,
)
def mark_next(
    batch: Batch, old: Job, next_few: Entries | None, place: int, asked: Key, shown: Key
) -> Outputs:
    job = job_for(batch, old)
    if triggered_by(STOP):
        job = job.with_changes(running=False)
    job, made = mark_entries(batch, job, next_few or [])
    marks: Any = [] if job.key != old.key else Patch() if made else no_update
    if made:
        marks.extend([mark.model_dump() for mark in made])
    if is_due := job.is_for(batch) and is_ranking_due(batch, job, asked):
        job = job.with_changes(ranked_at=time.time())
    return {
        "job": job if job != old else no_update,
        "marks": marks,
        "place": job.done if job.done != place else no_update,
        "asked": job.stage if is_due else no_update,
        **results.status(batch, job, shown)._asdict(),
    }


RANK_OUTPUTS = {
    "table": Output(results.TABLE, "html"),
    "written": Output(results.WRITTEN, "children"),
    "charts": Output(results.CHARTS, "html"),
    "parts": Output(chooser_id(results.PARTS), "options"),
    "look": Output(results.RESULTS, "className"),
    "questions": Output(results.QUESTIONS, "children"),
    "csv": results.CSV.output,
    "grades": Output(points.GRADES, "data"),
    "default_full": Output(points.FULL, "placeholder"),
    "rule": Output(points.RULE, "children"),
    "problem": Output(points.PROBLEM, "children"),
    "shown": Output(SHOWN, "data"),
    "kept": Output(KEPT_MARKS, "data"),
}


@latest_callback(
    output=RANK_OUTPUTS,
    inputs={
        "entries": Input(ENTRIES, "data"),
        "marks": State(MARKS, "data"),
        "batch": State(BATCH, "data"),
        "job": State(JOB, "data"),
        "sources": points.SOURCES,
    },
    also_on=[Input(ASKED, "data")],
    when=Input(ASKED, "data"),
    greys_out=[results.TABLE, results.CHARTS],
    low_priority=True,
    timeout=30,
)
def rank(
    entries: Entries, marks: Marks, batch: Batch, job: Job, sources: points.Sources
) -> Outputs:
    if not entries or job.key != batch.key:
        blank = {"look": results.LOOK, "grades": points.Grades(), "parts": no_update}
        return dict.fromkeys(RANK_OUTPUTS) | dict.fromkeys(("table", "charts", "shown"), "") | blank
    questions = Questions(answers_in(sources.answers or {}, batch.key))
    found = results_of(batch, with_marks(entries, marks), sources, questions, not job.running)
    csv = "" if found.problem else EXCEL_MARK + as_csv(found.records(sources.comments or {}))
    shown = {
        "csv": results.CSV.offer(csv, sources.values),
        "grades": points.Grades(
            sources=sources,
            full=found.full,
            grades=[row.grade for row in found.rows],
            places=[row.place for row in found.rows],
            is_final=len(marks) == len(entries) and not found.problem,
        ),
        "problem": refusal(found.problem),
    }
    # While the teacher types, only what follows from that is drawn again.
    changed = set(triggers()) - {str(COMMENTED)}
    if changed:
        shown |= {
            "table": results.marks_table(found, job.running),
            "charts": by_question(found.lesson, [row.paper for row in found.rows]),
            "parts": menu_options(part_labels(found.rows)),
        }
    if changed - {str(CHANGED)}:
        asked = [] if job.running else [*questions.asked.values()]
        menus = question_list(asked, sources.answers or {}, batch.key)
        kept = KeptMarks(key=job.key, marks=marks)
        shown |= {
            "written": None if job.running else results.written_tables(found),
            "look": f"{results.LOOK} {'marks-answers' if batch.is_lesson else ''}",
            "questions": menus and card("control-list", "Questions for you", menus),
            "default_full": "" if found.full is None else str(found.full),
            "rule": found.rule,
            "shown": job.stage,
            "kept": kept if len(kept.model_dump_json()) <= MAX_KEPT else None,
        }
    return shown


@latest_callback(
    output={
        "assignment": Output(ASSIGNMENT, "value", allow_duplicate=True),
        "text": Output(listed.TEXT, "value", allow_duplicate=True),
        "uploads": Output(listed.FILE, "contents", allow_duplicate=True),
        "step": Output(steps.STEP, "value", allow_duplicate=True),
        "filenames": Output(listed.FILE, "filename"),
        "reading": Output(listed.READING, "data", allow_duplicate=True),
        "job": Output(JOB, "data", allow_duplicate=True),
        "marks": Output(MARKS, "data", allow_duplicate=True),
        **{name: Output(name, "value", allow_duplicate=True) for name in CHOOSERS},
    },
    inputs={
        "kept": State(KEPT_LIST, "data"),
        "marked": State(KEPT_MARKS, "data"),
        "link": State(listed.KEPT_LINK, "data"),
        "given": State(ASSIGNMENT, "value"),
    },
    also_on=[Input(PAGE, "id")],
    timeout=30,
)
def restore(
    kept: KeptList | None, marked: KeptMarks | None, link: Link | None, given: Link
) -> Outputs:
    """Bring back what this tab last had on the page."""
    found: Outputs = {"assignment": link} if link and not given else {}
    if not kept:
        return found | {"step": steps.GIVE}
    marked = marked or KeptMarks(key="", marks=[])
    return found | {
        "text": kept.text,
        "uploads": kept.uploads or None,
        "filenames": kept.filenames,
        "reading": kept.reading,
        "job": Job(key=marked.key, done=len(marked.marks)),
        "marks": marked.marks,
        **dict(zip(CHOOSERS, chooser_values(kept.choices), strict=True)),
    }


# A request to mark carries a few entries, and not the whole list.
in_browser("nextEntries", Output(ENTRY, "data"), Input(PLACE, "data"), Input(ENTRIES, "data"))
