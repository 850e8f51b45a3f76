"""A small app with every kind of callback, behind the guard."""

import pytest
from dash import ALL, MATCH, Dash, Input, Output, State, ctx, html

from dashboard.server import guard


@pytest.fixture(scope="module")
def app():
    """The first app to be asked takes every `dash.callback`. Foldlab's own has, by now."""
    app = Dash(__name__, suppress_callback_exceptions=True, enable_mcp=False, shared_storage=None)
    app.layout = html.Div()
    app.callback(
        Output({"kind": "size", "at": MATCH}, "children", allow_duplicate=True),
        Output({"kind": "echo", "at": MATCH, "n": ALL}, "children"),
        Input({"kind": "file", "at": MATCH}, "contents"),
        State({"kind": "box", "at": ALL}, "value"),
        prevent_initial_call=True,
    )(lambda contents, boxes: (len(str(contents)), [len(boxes)] * len(ctx.outputs_list[1])))
    app.callback(Input("plain", "value"))(lambda _: None)
    guard.install(app)
    return app
