"""A threshold's confusion table, precision and recall, each with its arithmetic."""

from dash import html
from dash.development.base_component import Component

from dashboard.formats import percent
from dashboard.pages.overfit.figures import measures_chart, points_chart
from dashboard.pages.overfit.model import Flagging
from dashboard.ui.components import Html
from dashboard.ui.markup import box, data, key
from engine.analysis.thresholds import Flagged

POINTS_CHART, MEASURES_CHART = "threshold-points", "threshold-measures"
COUNTS = "threshold-counts"


def threshold_panel() -> list[Component]:
    charts = box(
        "flag-charts",
        box("flag-sides", html.Span("← cleared"), html.Span("flagged →")),
        *(Html(id=each, html="", className="plot") for each in (POINTS_CHART, MEASURES_CHART)),
    )
    return [html.Div(id=COUNTS, className="flag-counts"), charts]


def _confusion(counts: Flagged) -> Component:
    def cell(name: str, verdict: str) -> Component:
        count = html.Strong(getattr(counts, name), **data(readout=name))
        return html.Td([count, " ", name.replace("_", " ")], className=verdict)

    def row(label: int, *cells: Component) -> Component:
        return html.Tr([html.Th(key(f"class-{label}", f"class {label}"), scope="row"), *cells])

    head = [html.Th(name, scope="col") for name in ("Validation", "Not flagged", "Flagged")]
    rows = [
        row(1, cell("missed", "wrong"), cell("caught", "right")),
        row(0, cell("cleared", "right"), cell("false_alarms", "wrong")),
    ]
    return html.Table([html.Thead(html.Tr(head)), html.Tbody(rows)], className="confusion")


def _measure(label: Component | str, name: str, share: float, part: int, whole: int) -> Component:
    return box(
        "readout",
        html.Span(label, className="readout-label"),
        html.Span(percent(share), className="readout-value", **data(readout=name)),
        html.Span(f"{part} ÷ {whole}" if whole else "none to count", className="readout-label"),
    )


def show_threshold(found: Flagging) -> tuple[str, str, list[Component]]:
    caught, missed, false_alarms, cleared = counts = found.counts
    precision, recall = key("precision", "Precision"), key("recall", "Recall")
    measures = box(
        "readouts",
        _measure("Accuracy", "threshold_accuracy", counts.accuracy, caught + cleared, sum(counts)),
        _measure(precision, "precision", counts.precision, caught, caught + false_alarms),
        _measure(recall, "recall", counts.recall, caught, caught + missed),
    )
    return points_chart(found), measures_chart(found), [_confusion(counts), measures]
