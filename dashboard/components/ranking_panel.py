"""/mark's ranking, as a panel."""

from collections.abc import Sequence

from dash import get_relative_path, html
from dash.development.base_component import Component

from dashboard.components.custom import Children
from dashboard.components.markup import aria, box, card, readout, table
from dashboard.components.transfer import download_button, download_hint
from dashboard.marking.ranking import NOT_MARKED, in_words
from dashboard.playback.messages import Json
from dashboard.settings.forms import on_this_server

RESULTS, BAR, COUNT, TABLE = "mark-results", "mark-bar", "mark-count", "ranking"
CSV = "foldlab-marks.csv"
LEADERS = 15  # every cell on a page slows each of Dash's updates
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
        html.Progress(id=BAR, max="1", value="0", **aria(label="Progress")),
        html.Span(readout("marked", id=COUNT), className="facts", role="status"),
    )


def ranking_panel() -> Component:
    meanings = [html.Li([html.Strong(word), f": {text}"]) for word, text in MEANINGS.items()]
    return card(
        "control-list marking-results",
        [html.H2("Ranking"), download_button("Download CSV", CSV)],
        download_hint(),
        html.Div(id=TABLE),
        html.Ul([html.Li(ORDER), *meanings], className="hint"),
        id=RESULTS,
        hidden=True,
    )


def ranking_table(rows: Sequence[Json], measure: str, is_running: bool) -> Children:
    """While marking goes on, it has only the leaders so far."""
    if is_running:
        rows = [row for row in rows if row["error"] != NOT_MARKED][:LEADERS]
    words = [in_words(row, measure) for row in rows]

    def cells(row: Json, shown: dict[str, str]) -> list[Children]:
        name, *rest = shown.values()
        address = get_relative_path(f"/{on_this_server(row['link'])}")
        return [name if row["error"] else html.A(name, href=address, target="_blank"), *rest]

    body = [cells(row, shown) for row, shown in zip(rows, words, strict=True)]
    note = html.P("The leaders so far.", className="hint") if is_running else None
    return [note, table("Ranking", list(words[0]), body)] if rows else None
