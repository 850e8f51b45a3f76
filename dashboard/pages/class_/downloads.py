"""A button whose file is made when it is pressed, from the class as it is then."""

from collections.abc import Callable

from dash import Input, Output, State, dcc
from dash.development.base_component import Component

from dashboard.pages.class_.wiring import ALL_SENT, UNSENT, class_callback
from dashboard.ui.latest_callback import LatestCallback, Outputs
from dashboard.ui.markup import box, button


def download_callback(
    name: str, **inputs: State
) -> Callable[[Callable[..., Outputs]], LatestCallback[..., Outputs]]:
    """The function takes `secret`, `clicks`, `unsent` and these inputs, and gives a "file"."""
    return class_callback(
        output={"file": Output(f"{name}-file", "data")},
        inputs={"clicks": Input(f"{name}-button", "n_clicks"), "unsent": UNSENT, **inputs},
        when=ALL_SENT,
        timeout=30,
        prevent_initial_call=True,
    )


def download_parts(name: str, label: str, callback: LatestCallback[..., Outputs]) -> Component:
    press = button(label, "download", id=f"{name}-button")
    return box("button-row", press, dcc.Download(id=f"{name}-file"), callback.gate())


def as_file(filename: str, text: str, clicks: int) -> Outputs:
    """`clicks` lets the same file be saved twice."""
    return {"file": {"filename": filename, "content": text, "clicks": clicks}}
