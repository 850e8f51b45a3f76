"""The Term tab: every student's points for every activity, and the hardest questions.

It marks the whole term, so it is drawn when it is opened, and does not follow each answer.
"""

import html as markup
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from dash import Input, Output, dcc, html

from dashboard.classroom.access import Secret, teaching
from dashboard.classroom.marks import Marks, load_records, marks_of
from dashboard.classroom.schema import Activity, Student
from dashboard.errors import BusyError, RefusedError
from dashboard.formats import shorten
from dashboard.pages.class_.downloads import as_file, download_callback, download_parts
from dashboard.pages.class_.wiring import class_callback, wait_for
from dashboard.tables.writing import EXCEL_MARK, as_csv
from dashboard.ui.components import Children, LiveHtml
from dashboard.ui.figures import Figure, axis, figure, themed, token
from dashboard.ui.latest_callback import Outputs
from dashboard.ui.markup import box, button, card, hint
from dashboard.ui.plots import GRAPH_CONFIG, plot_box
from dashboard.ui.shell import BROWSER, Browser
from dashboard.ui.tabs import is_open_id
from dashboard.ui.templates import render

if TYPE_CHECKING:
    from dashboard.classroom.term import HardQuestion, Term

NAME, TABLE, HARDEST, REFRESH, CSV = (
    "Term",
    "term-table",
    "term-hardest",
    "term-refresh",
    "term-csv",
)
ABOUT = (
    "Work that is missing after its due time, or after marks went back, counts as 0. A blank has "
    "no mark yet, and totals leave it out."
)
NONE_HARD = "The hardest questions will be here, once several students have answered them."


def layout() -> list[Children]:
    buttons = (
        button("Refresh", "arrow-clockwise", id=REFRESH),
        download_parts(CSV, "Download the term", write_term),
    )
    return [
        show_term.gate(),
        box("tab-head", hint(ABOUT), box("button-row", *buttons)),
        LiveHtml(id=TABLE),
        html.Div(id=HARDEST),
    ]


def _term(secret: str) -> "tuple[list[Marks], Term] | None":
    """A trial is there only if the teacher has given it full points."""
    with teaching(secret) as teacher:
        students = teacher.every(Student)
        marked = [
            each
            for each in teacher.every(Activity)
            if each.kind != "together" or each.full_points is not None
        ]
        every = [load_records(teacher.session, each, students) for each in marked]
    if not (every and students):
        return None
    from dashboard.classroom.term import term_of  # noqa: PLC0415 - it loads pandas

    marks = [marks_of(records) for records in every]
    return marks, term_of(marks)


def _hardest_figure(questions: "Sequence[HardQuestion]") -> Figure:
    """Plotly reads some HTML in its labels, so the teacher's words are escaped."""
    labels = [
        markup.escape(shorten(each.ask, 60), quote=False)
        + f"<br>{markup.escape(shorten(each.activity, 40), quote=False)}, question {each.number}"
        for each in questions
    ]

    def bars(name: str, shares: list[float], colour: str) -> Figure:
        return {
            "type": "bar",
            "orientation": "h",
            "name": name,
            "x": shares,
            "customdata": [each.answered for each in questions],
            "marker": {"color": token(colour)},
            "texttemplate": "%{x:.0%}",
            "textposition": "outside",
            "cliponaxis": False,
            "hovertemplate": "%{x:.0%} of %{customdata} who answered",
        }

    return figure(
        [
            bars("Right at first", [each.right_first for each in questions], "accent"),
            bars("Right in the end", [each.right_last for each in questions], "ghost"),
        ],
        xaxis=axis("Of those who answered", range=[0, 1.08], tickformat=".0%", fixedrange=True),
        yaxis=axis(
            "",
            tickvals=list(range(len(labels))),
            ticktext=labels,
            range=[max(len(labels), 5) - 0.5, -0.5],
            fixedrange=True,
        ),
        showlegend=True,
        legend={"orientation": "h", "y": 1, "yanchor": "bottom"},
    )


@class_callback(
    output={"table": Output(TABLE, "html"), "hardest": Output(HARDEST, "children")},
    inputs={"browser": Input(BROWSER, "data")},
    also_on=[Input(REFRESH, "n_clicks"), Input(is_open_id(NAME), "data")],
    tab=NAME,
    greys_out=[TABLE, HARDEST],
    timeout=30,
)
def show_term(secret: Secret, browser: Browser) -> Outputs:
    if not (found := _term(secret)):
        return {"table": "", "hardest": hint("It fills in once there are students and work.")}
    every, term = found
    table = render("pages/class_/term.jinja", every=every, term=term)
    if not term.hardest:
        return {"table": table, "hardest": hint(NONE_HARD)}
    drawn = themed(_hardest_figure(term.hardest), browser.theme)
    graph = dcc.Graph(figure=drawn, config=GRAPH_CONFIG, responsive=True)
    plot = plot_box("How many got each of the hardest questions right", graph)
    return {"table": table, "hardest": card("hardest", "The hardest questions", plot)}


@download_callback(CSV)
def write_term(secret: Secret, clicks: int | None, unsent: list[Any]) -> Outputs:
    if not clicks:
        return {}
    wait_for(unsent)
    if not (found := _term(secret)):
        raise RefusedError("There are no marks yet.")
    every, term = found
    if any(marks.is_checking for marks in every):
        raise BusyError
    return as_file("foldlab-term.csv", EXCEL_MARK + as_csv(term.csv_rows(every)), clicks)
