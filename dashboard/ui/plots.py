"""Plotly graphs on a page, and turning a 3D picture."""

from typing import Any

from dash import dcc
from dash.development.base_component import Component

from dashboard.ui.components import Id, Orbit
from dashboard.ui.controls import Controls
from dashboard.ui.figures import blank
from dashboard.ui.markup import aria, box

GRAPH_CONFIG: Any = {
    "displayModeBar": False,
    "showSendToCloud": False,  # or a button offers to upload the chart to Plotly
    "scrollZoom": False,
    "showTips": False,
}


def blank_graph(id: Id) -> Component:
    """For a callback to fill."""
    return dcc.Graph(id=id, figure=blank(), config=GRAPH_CONFIG, responsive=True)


def plot_box(label: str, graph: Component, class_name: str = "plot") -> Component:
    """It gives the graph its size, and a name for screen readers."""
    return box(class_name, graph, role="img", **aria(label=label))


def orbit(controls: Controls, picture: Component) -> Component:
    label = "A 3D picture. Drag or use the arrow keys to turn it."
    return Orbit(picture, label=label, **controls.bound("several", "turn tilt"))
