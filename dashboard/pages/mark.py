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
from dashboard.components.forms.form import copy_link, form_parts, update_page
from dashboard.components.latest_callback import latest_callback, triggered_by, triggers
from dashboard.components.mark import class_list as listed
from dashboard.components.mark import points_panel as points
from dashboard.components.mark import ranking_panel as results
from dashboard.components.mark.answers_panel import GRID
from dashboard.components.mark.boundary_wall import boundary_wall
from dashboard.components.mark.class_list import BATCH, ENTRIES, KEPT_LIST, KeptList
from dashboard.components.mark.clearing import clear_notice
from dashboard.components.mark.list_table import CHOOSERS, chooser_values, list_table
from dashboard.components.mark.mark_results import results_of
from dashboard.components.mark.question_list import answers_in, question_list
from dashboard.components.mark.ranking_panel import KEPT_MARKS, MARKS, SHOWN
from dashboard.components.markup import box, card, data, refusal
from dashboard.components.shell import page
from dashboard.marking.grades.points import Changes, Points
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
from dashboard.marking.questions import Questions
from dashboard.marking.submissions.identity import Words
from dashboard.playback.messages import Link, Message
from dashboard.settings.setting import Values
from dashboard.tables.writing import EXCEL_MARK, as_csv

PAGE, JOB = "mark-page", "mark-job"
PLACE, ENTRY, ASKED = "mark-place", "mark-entry", "mark-asked"
STOP, CHANGED = Input(listed.STOP, "n_clicks"), Input(points.CHANGES, "data")
MAX_KEPT = 900_000  # characters of marks


class KeptMarks(Message):
    key: Key
    marks: Marks


def layout(values: Values) -> Component:
    controls = Controls(listed.FORM, values)
    first: dict[str, Any] = {JOB: {}, MARKS: [], PLACE: 0, ENTRY: None, ASKED: "", SHOWN: ""}
    panels = (
        clear_notice(),
        listed.list_form(controls),
        list_table(),
        results.ranking_panel(),
        boundary_wall(),
    )
    form_gate = update_page.gate(form=listed.FORM.name)
    return page(
        values,
        form_parts(listed.FORM, values, form_gate, in_address=False),  # the link has the key
        box("card-head", html.H1("Mark an assignment"), copy_link(controls.ids)),
        *(callback.gate() for callback in (mark_next, rank, restore)),
        box("control-list", *panels, id=PAGE, **data(state="paused")),
        *(dcc.Store(id=name, data=value) for name, value in first.items()),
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


RANK_OUTPUTS = {
    "table": Output(results.TABLE, "children"),
    "look": Output(results.PANEL, "className"),
    "grid": Output(GRID, "html"),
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
    *RANK_OUTPUTS.values(),
    Input(ENTRIES, "data"),
    State(MARKS, "data"),
    State(BATCH, "data"),
    State(JOB, "data"),
    *points.SOURCES,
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
    typed_full: Words | None,
    maximum: Points | None,
    attempt: Attempt,
    changes: Changes | None,
    answers: Changes | None,
    _asked: Any,
) -> list[Any]:
    if not entries or job.key != batch.key:
        blank = {"look": results.LOOK, "grid": "", "grades": points.Grades(), "shown": ""}
        return [blank.get(name) for name in RANK_OUTPUTS]
    sources = points.Sources(
        typed_full=typed_full, maximum=maximum, attempt=attempt, changes=changes, answers=answers
    )
    questions = Questions(answers_in(answers or {}, batch.key))
    found = results_of(batch, with_marks(entries, marks), sources, questions, job.running)
    is_final = len(marks) == len(entries) and not found.problem
    csv = "" if found.problem else EXCEL_MARK + as_csv(found.rows)
    shown = {
        "grid": found.grid,
        "csv": results.CSV.offer(csv, sources.values),
        "grades": points.Grades(
            sources=sources, full=found.full, grades=found.grades, is_final=is_final
        ),
        "problem": refusal(found.problem),
    }
    if triggers() != [str(CHANGED)]:  # or else the teacher is typing in the table
        asked = [] if job.running else [*questions.asked.values()]
        menus = question_list(asked, answers or {}, batch.key)
        kept = KeptMarks(key=job.key, marks=marks)
        shown |= {
            "table": found.table,
            "look": f"panel {results.LOOK} {'marks-answers' if batch.is_lesson else ''}",
            "questions": menus and card("control-list", "Questions for you", menus),
            "default_full": "" if found.full is None else str(found.full),
            "rule": found.rule,
            "shown": job.stage,
            "kept": kept if len(kept.model_dump_json()) <= MAX_KEPT else None,
        }
    return [shown.get(name, no_update) for name in RANK_OUTPUTS]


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
    State(listed.KEPT_LINK, "data"),
    State(listed.ASSIGNMENT, "value"),
    timeout=30,
)
def restore(
    _page: Any, kept: KeptList | None, marked: KeptMarks | None, link: Link | None, given: Link
) -> list[Any]:
    """Bring back what this tab last had on the page."""
    assignment = link if link and not given else no_update
    if not kept:
        return [assignment, *[no_update] * (len(CHOOSERS) + 6)]
    marked = marked or KeptMarks(key="", marks=[])
    return [
        assignment,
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
