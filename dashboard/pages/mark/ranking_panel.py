"""/mark's last step: the tables of marks."""

from typing import NamedTuple

from dash import html
from dash.development.base_component import Component

from dashboard.mark_tables import rows
from dashboard.mark_tables.answers import NO_WRITTEN
from dashboard.marking.job import Batch, Job
from dashboard.marking.ranking import NOT_MARKED
from dashboard.pages.mark.downloads import Download
from dashboard.pages.mark.points_panel import PROBLEM, SOURCES, points_panel
from dashboard.pages.mark.points_tables import PointsTable, picks_id
from dashboard.pages.mark.results import Results
from dashboard.ui.components import Children, LiveHtml, TabStore
from dashboard.ui.dialog import opener_id
from dashboard.ui.markup import box, button, folds, progress_bar, readout
from dashboard.ui.tabs import tabs
from dashboard.ui.transfer import download_hint

RESULTS, BAR, COUNT, RETURN = "mark-results", "mark-bar", "mark-count", "return-marks"
TABLE, WRITTEN, CHARTS, PARTS = picks_id("marks"), "mark-written", "mark-charts", "Tables"
MARKS, SHOWN, WALL = "mark-marks", "mark-shown", "boundaries"
LOOK = "control-list marking-results"
QUESTIONS, KEPT_MARKS = "mark-questions", "mark-kept-marks"
CSV = Download("mark-csv", "foldlab-marks.csv", *SOURCES.values())
LEADERS = 15  # rows on show while marking goes on
MOST_UNFOLDED = 600  # written answers. More are drawn a question at a time.
ORDER = "Results that changed a lock come last. Before them come those that missed the goal."
MEANINGS = {
    "verified": "replay from the seeds gives the weights in the link.",
    "unverified": "it does not. Honest runs can drift between machines, so the rank stands.",
    "replayed": "the link has no weights, so these are the scores of a replay.",
}


def progress() -> Component:
    return box(
        "button-row marking-progress",
        progress_bar(BAR),
        html.Span(readout("marked", id=COUNT), className="facts", role="status"),
    )


class MarkingStatus(NamedTuple):
    state: str
    cannot_stop: bool
    has_no_results: bool
    share: str
    marked: str


def status(batch: Batch, job: Job, shown: str) -> MarkingStatus:
    """`shown` is the job's stage when the ranking on the page was made."""
    is_current, state = job.is_for(batch), "paused"
    if is_current and (job.running or shown != job.stage):
        state = "running"
    elif is_current and job.done == batch.size:
        state = "finished"
    done = job.done if is_current else 0
    marked = f"{done} of {batch.size} marked" if batch.size else ""
    if state == "running" and not job.running:  # the table on show has only some of them
        marked = "Making the table…"
    return MarkingStatus(
        state,
        cannot_stop=not job.running,
        has_no_results=not (is_current and shown.startswith(job.key)),
        share=f"{done / (batch.size or 1):.3f}",
        marked=marked,
    )


def ranking_panel() -> Component:
    """With the points and the gradebook, which have nothing to show without it."""
    meanings = [html.Li([html.Strong(word), f": {text}"]) for word, text in MEANINGS.items()]
    wall = button(
        "Show everyone's boundaries", "grid-3x3-gap", id=opener_id(WALL), className="for-results"
    )
    back = button("Return marks", "reply", "primary", id=opener_id(RETURN))
    key = html.Ul([html.Li(ORDER), *meanings], className="hint for-results")
    parts: dict[str, list[Children]] = {
        rows.BY_STUDENT: [html.Div(PointsTable(id=TABLE, html=""), id="ranking"), key],
        rows.WRITTEN: [html.Div(id=WRITTEN, className="panel answer-tables")],
        rows.BY_QUESTION: [LiveHtml(id=CHARTS, html="", className="panel answer-tables")],
    }
    return box(
        LOOK,
        box("button-row marks-actions", back, CSV.button("Download CSV"), wall),
        download_hint(),
        html.Div(id=PROBLEM, className="points-problem"),
        box("marks-parts", tabs(PARTS, parts)),
        points_panel(),
        TabStore(id=KEPT_MARKS),
        id=RESULTS,
        hidden=True,
    )


def marks_table(found: Results, is_running: bool) -> str:
    """While marking goes on, it has only the first few."""
    done = [row for row in found.rows if row.paper.row["error"] != NOT_MARKED]
    return rows.by_student(done[:LEADERS] if is_running else found.rows, found.lesson, found.full)


def written_tables(found: Results) -> Children:
    sections = rows.written_answers(found.rows, found.lesson)
    if len(sections) * len(found.rows) <= MOST_UNFOLDED:
        return PointsTable(id=picks_id("written"), html="".join(sections.values()) or NO_WRITTEN)
    return folds(
        *(
            (f"Question {number}", [PointsTable(id=picks_id(f"written {number}"), html=section)])
            for number, section in sections.items()
        )
    )
