"""Download buttons that never give old marks.

The server sends each file with the values that it was made from. A press that comes just after
the teacher has typed waits for the file that has that number in it.
"""

from typing import Any

from dash import Input, Output, State, dcc
from dash.development.base_component import Component

from dashboard.messages import Json
from dashboard.ui.components import in_browser
from dashboard.ui.markup import box, button
from dashboard.ui.transfer import copy_button


class Download:
    """`sources` are the properties that the file depends on."""

    def __init__(self, name: str, filename: str, *sources: Input) -> None:
        self.name, self.filename = name, filename
        self.output = Output(f"{name}-offer", "data")
        in_browser(
            "saveWhenCurrent",
            Output(f"{name}-download", "data"),
            Output(f"{name}-button", "disabled"),
            Output(f"{name}-copy", "content"),
            Output(f"{name}-presses", "data"),
            Input(f"{name}-button", "n_clicks"),
            Input(f"{name}-offer", "data"),
            *sources,
            State(f"{name}-presses", "data"),
        )

    def offer(self, content: str, made_from: list[Any]) -> Json:
        """For `output`. `made_from` are the sources' values, and no `content` disables it."""
        return {"filename": self.filename, "made_from": made_from, "content": content}

    def button(self, label: str, color: str = "secondary") -> Component:
        """A sandboxed iframe drops a download, so in any iframe the text can be copied too."""
        return box(
            "button-row download",
            button(label, "download", color, id=f"{self.name}-button", disabled=True),
            copy_button("Copy text", id=f"{self.name}-copy", className="if-framed"),
            dcc.Download(id=f"{self.name}-download"),
            dcc.Store(id=f"{self.name}-offer"),
            dcc.Store(id=f"{self.name}-presses", data=0),
        )
