"""The panels of /trials. assets/js/pages/trials.js runs them."""

from collections.abc import Iterable, Sequence

from dash import html
from dash.development.base_component import Component
from pydantic import Field

from dashboard.figures.dots import dots
from dashboard.playback.messages import Json, LinkRequest
from dashboard.playback.trial_summary import records, runs_table, summarise
from dashboard.playback.trial_text import HEADINGS, USUAL, cell_words
from dashboard.playback.trials import MAX_RUNS, Outcome, Slice, cells_of, plan, train_slice
from dashboard.settings import links
from dashboard.settings import trials as t
from dashboard.settings.forms import TRIALS
from dashboard.settings.setting import Values
from dashboard.widgets import controls
from dashboard.widgets.gate import serve
from dashboard.widgets.parts import aria, box, button, card, copy_link, key, readout, slot, table


class Results(LinkRequest):
    outcomes: list[Outcome] = Field(max_length=MAX_RUNS)


def _varied_name(values: Values) -> str:
    return " · ".join(t.NAMES[key] for key in t.varied(values))


def summary_table(
    name: str, values: Values, rows: Iterable[Json], columns: Sequence[str]
) -> Component:
    body = [[row["label"], *(cell_words(row, c, values[t.JUDGE]) for c in columns)] for row in rows]
    return table(name, [_varied_name(values) or "Runs", *(HEADINGS[c] for c in columns)], body)


def summary(results: Results) -> Json:
    values = links.read(TRIALS, results.link)
    runs = runs_table(values, results.outcomes)
    cells = summarise(values, runs)
    judged = t.JUDGE.kind.spec()["labels"][values[t.JUDGE]]
    unwanted = ["cell", "label", "score"] + ["circles"] * (values[t.JUDGE] != "circles")
    labels = [cell.label for cell in cells_of(values)]
    return {
        "figure": dots(labels, runs, cells, (_varied_name(values), judged)),
        "table": summary_table("Summary", values, records(cells), USUAL),
        "csv": runs.drop(columns=unwanted).to_csv(index=False),
    }


serve("plan", LinkRequest, plan)
serve("trial", Slice, train_slice)
serve("tally", Results, summary)

USUAL_VALUES = {key: usual for key, (_, usual) in t.VARIABLE.items()}


def design() -> list[Component]:
    return [
        *(box("control-list", controls.menu(what), controls.line(list_)) for what, list_ in t.AXES),
        controls.slider(t.SEEDS),
        controls.slider(t.EPOCHS),
        controls.menu(t.RESEED),
        controls.menu(t.JUDGE),
    ]


def bar() -> Component:
    return box(
        "transport",
        button("Run", "run", "primary play", icon="play-fill"),
        html.Progress(max="1", value="0", **aria(label="Progress")),
        html.Span(readout("runs"), className="facts runs", role="status"),
        button("Download CSV", "csv", icon="download"),
        copy_link(),
    )


def results() -> Component:
    legend = box(
        "legend",
        key("run", "one run"),
        key("dead", "dead"),
        key("diverged", "diverged"),
        key("box", "median and middle half"),
    )
    head = [html.H2("Every run"), legend]
    wall = [
        html.H2("What each run learned"),
        box("facts", "Select one to open it in the playground."),
    ]
    return box(
        "results",
        slot("refusal"),
        card(
            "dots",
            head,
            html.P(readout("experiment"), className="hint"),
            slot(
                "dots",
                "plot",
                role="img",
                **aria(label="A dot for each run, summed up in the table"),
            ),
            html.Div(id="tally"),
        ),
        card("", wall, slot("wall", "wall")),
    )
