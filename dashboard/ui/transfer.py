"""The buttons by which files and text come into a page, and leave it."""

from typing import Any

import dash_bootstrap_components as dbc
from dash import MATCH, Input, Output, State, dcc, html
from dash.development.base_component import Component

from dashboard.messages import Message
from dashboard.settings.links import Link
from dashboard.ui.components import Id, in_browser
from dashboard.ui.form_ids import PatternId
from dashboard.ui.markup import box, button, icon, with_hidden_label

BLOCKED = "If nothing downloads, the site around this page forbids it. Copy the text instead."


def upload_button(
    label: str, icon_name: str, id: Id, color: str = "secondary", multiple: bool = False
) -> Component:
    return dcc.Upload(button(label, icon_name, color), id=id, className="upload", multiple=multiple)


def copy_button(
    label: str, color: str = "secondary", icon_name: str = "copy", **more: Any
) -> Component:
    """`more` is for dcc.Clipboard."""

    def face(name: str, words: str) -> Component:
        return html.Button([icon(name), html.Span(words)], className=f"btn btn-{color}")

    return dcc.Clipboard(face(icon_name, label), copied_children=face("check-lg", "Copied"), **more)


def copyable(label: str, verb: str, id: str, color: str = "secondary") -> Component:
    """A box for a callback to fill, by its `value`, and a button that copies it."""
    entry = dbc.Input(id=id, value="", readonly=True)
    named = with_hidden_label(label, entry)
    return box("button-row copyable", named, copy_button(verb, color, target_id=id))


def _part(part: str, filename: Any) -> PatternId:
    return {"filename": filename, "part": part}


def file_output(filename: str, **more: Any) -> Output:
    """The text of a `download_button`'s file, or its bytes as a data URL. Empty disables it."""
    return Output(_part("file", filename), "content", **more)


def download_button(label: str, filename: str, icon_name: str = "download") -> Component:
    """A sandboxed iframe drops a download without a word, so in any iframe it can be copied too."""
    copy_class = "d-none" if filename.endswith(".png") else "if-framed"
    return box(
        "button-row download",
        button(label, icon_name, id=_part("downloads", filename), name=filename, disabled=True),
        copy_button("Copy text", id=_part("file", filename), className=copy_class),
        dcc.Download(id=_part("download", filename)),
    )


def download_hint() -> Component:
    """Goes near a page's or a dialog's download buttons."""
    return html.P(BLOCKED, className="hint if-framed")


in_browser(
    "isUnset", Output(_part("downloads", MATCH), "disabled"), Input(_part("file", MATCH), "content")
)
in_browser(
    "saveFile",
    Output(_part("download", MATCH), "data"),
    Input(_part("downloads", MATCH), "n_clicks"),
    State(_part("downloads", MATCH), "name"),
    State(_part("file", MATCH), "content"),
)


class Pasted(Message):
    text: Link
    stamp: float
