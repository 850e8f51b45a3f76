"""/mark's ranking, as a panel."""

from typing import NamedTuple

from dash import get_relative_path, html
from dash.development.base_component import Component

from dashboard.catalog import on_this_server
from dashboard.marking.job import Batch, Job
from dashboard.marking.ranking import NOT_MARKED, Ranking, in_words
from dashboard.messages import Json
from dashboard.pages.mark.answers_panel import answers_grid
from dashboard.pages.mark.downloads import Download
from dashboard.pages.mark.points_panel import SOURCES, points_panel
from dashboard.pages.mark.points_tables import TABLES, PointsTable
from dashboard.ui.components import Children, TabStore
from dashboard.ui.dialog import opener_id
from dashboard.ui.markup import box, button, card, progress_bar, readout
from dashboard.ui.transfer import download_hint

RESULTS, BAR, COUNT, TABLE = "mark-results", "mark-bar", "mark-count", "ranking"
MARKS, SHOWN, WALL = "mark-marks", "mark-shown", "boundaries"
PANEL, LOOK = "mark-panel", "control-list marking-results"
QUESTIONS, KEPT_MARKS = "mark-questions", "mark-kept-marks"
CSV = Download("mark-csv", "foldlab-marks.csv", *SOURCES.values())
LEADERS = 15  # rows on show while marking goes on
CHANGING = "Type in a Points box to change that mark, or a dash for none. Empty it to go back."
ORDER = "Results that changed a lock come last. Before them come those that missed the goal."
MEANINGS = {
    "verified": "replay from the seeds gives the weights in the link.",
    "unverified": "it does not. Honest runs can drift between machines, so the rank stands.",
    "replayed": "the link has no weights, so these are the scores of a replay.",
}


def progress() -> Component:
    """It goes beside Mark, because a long list pushes the ranking out of view."""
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
    ranking = card(
        LOOK,
        [html.H2("Marks"), box("button-row", wall, CSV.button("Download CSV"))],
        download_hint(),
        answers_grid(),
        html.Div(id=TABLE),
        html.Ul([html.Li(CHANGING), html.Li(ORDER), *meanings], className="hint for-results"),
        id=PANEL,
    )
    return box(
        "control-list",
        html.Div(id=QUESTIONS),
        points_panel(),
        ranking,
        TabStore(id=KEPT_MARKS),
        id=RESULTS,
        hidden=True,
    )


def _address(row: Json) -> str:
    return "" if row["error"] else get_relative_path(f"/{on_this_server(row['link'])}")


def ranking_table(ranking: Ranking, measure: str, is_running: bool) -> Children:
    """While marking goes on, it has only the leaders so far, and their points cannot be changed."""
    rows = list(zip(ranking.rows, ranking.grades, strict=True))
    if is_running:
        rows = [(row, grade) for row, grade in rows if row["error"] != NOT_MARKED][:LEADERS]
    shown = [(in_words(row, measure), _address(row), grade) for row, grade in rows]
    note = html.P("The leaders so far.", className="hint") if is_running else None
    return [note, PointsTable(html=TABLES.ranking(shown, not is_running))] if rows else None
