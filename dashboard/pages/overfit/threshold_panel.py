"""A threshold's confusion table, precision and recall, each with its arithmetic."""

from dash import html
from dash.development.base_component import Component

from dashboard.pages.overfit.figures import measures_chart, points_chart
from dashboard.pages.overfit.model import Flagging
from dashboard.ui.components import Html
from dashboard.ui.markup import box
from dashboard.ui.templates import render

POINTS_CHART, MEASURES_CHART = "threshold-points", "threshold-measures"
COUNTS = "threshold-counts"


def threshold_panel() -> list[Component]:
    charts = box(
        "flag-charts",
        box("flag-sides", html.Span("← cleared"), html.Span("flagged →")),
        *(Html(id=each, html="", className="plot") for each in (POINTS_CHART, MEASURES_CHART)),
    )
    return [Html(id=COUNTS, html="", className="flag-counts"), charts]


def show_threshold(found: Flagging) -> tuple[str, str, str]:
    counts = render("pages/overfit/counts.jinja", counts=found.counts)
    return points_chart(found), measures_chart(found), counts
