"""The panels of /mark. assets/js/pages/mark.js runs them."""

from dash import html
from dash.development.base_component import Component
from pydantic import Field

from dashboard.marking.list_cells import MAX_ENTRIES
from dashboard.marking.marks import Mark, Progress, assignment_of, mark_slice
from dashboard.marking.ranking import Marked, as_csv, in_words, measure_of, ranked
from dashboard.marking.uploads import roster
from dashboard.playback.messages import Json, Link, LinkRequest
from dashboard.settings.assignment import SET_LINK
from dashboard.settings.forms import on_this_server
from dashboard.tables.uploads import Supplying
from dashboard.widgets import controls
from dashboard.widgets.gate import serve
from dashboard.widgets.parts import aria, box, button, card, data, readout, slot, table

MEANINGS = {
    "verified": "replay from the seeds gives the weights in the link.",
    "unverified": "it does not. Honest runs can drift between machines, so the rank stands.",
    "replayed": "the link has no weights, so these are the scores of a replay.",
}


class Marking(LinkRequest):
    assignment: Link = ""
    resume: Progress | None = None


class Marks(LinkRequest):
    """`link` is the assignment."""

    rows: list[Marked] = Field(max_length=MAX_ENTRIES)


def mark(request: Marking) -> Json:
    found = mark_slice(request.link, assignment_of(request.assignment), request.resume)
    return {"mark" if isinstance(found, Mark) else "resume": found.model_dump(), "heavy": True}


def ranking(request: Marks) -> Json:
    measure = measure_of(assignment_of(request.link))
    rows = ranked(request.rows, measure)
    words = [in_words(row, measure) for row in rows]

    def cells(row: Json, shown: dict[str, str]) -> list[object]:
        name, *rest = shown.values()
        address = on_this_server(row["link"])
        return [name if row["error"] else html.A(name, href=address, target="_blank"), *rest]

    body = [cells(row, shown) for row, shown in zip(rows, words, strict=True)]
    shown = table("Ranking", list(words[0]), body) if rows else None
    return {"table": shown, "csv": as_csv(rows), "heavy": True}


serve("roster", Supplying, roster)
serve("mark", Marking, mark)
serve("ranking", Marks, ranking)


def form() -> Component:
    example = "Team A, https://…/playground?result=1&…"
    names = html.Textarea(
        rows=6, wrap="off", className="form-control", placeholder=example, **data(slot="list")
    )
    limits = f"CSV, TSV, XLSX or text, up to {MAX_ENTRIES} links and 5 MB. Nothing is kept."
    return box(
        "panel control-list marking-form",
        controls.line(SET_LINK),
        html.Label(["Names and links, one student a line", names], className="field"),
        box(
            "button-row",
            button("Mark", "run", "primary play", icon="play-fill"),
            button("Choose a file", "choose", icon="file-earmark-spreadsheet"),
            button("Choose the data file", "supply", icon="table", hidden=True),
            html.P(limits, className="hint"),
        ),
        slot("said"),
    )


def results() -> Component:
    bar = box(
        "transport",
        html.Progress(max="1", value="0", **aria(label="Progress")),
        html.Span(readout("marked"), className="facts", role="status"),
        button("Download CSV", "csv", icon="download"),
    )
    meanings = [html.Li([html.Strong(word), f": {text}"]) for word, text in MEANINGS.items()]
    order = "Results that changed a lock come last. Before them come those that missed the goal."
    return card(
        "control-list marking-results",
        "Ranking",
        bar,
        html.P(readout("rules"), className="hint"),
        html.Div(id="ranking"),
        html.Ul([html.Li(order), *meanings], className="hint"),
        hidden=True,
    )
