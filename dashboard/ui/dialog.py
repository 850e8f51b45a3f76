"""A modal dialog, which a button opens without asking the server.

    button("Save", id=opener_id("save")), dialog("save", "Save", prepare.gate(), ...)

A closed dialog draws nothing, and a gate inside it asks nothing until it is opened. To close one
from a callback, use `Output(dialog_id(name), "is_open", allow_duplicate=True)`.
"""

from typing import Any

import dash_bootstrap_components as dbc
from dash import MATCH, Input, Output, html
from dash.development.base_component import Component

from dashboard.ui.components import Children, in_browser
from dashboard.ui.form_ids import PatternId


def dialog_id(name: Any) -> PatternId:
    return {"dialog": name, "part": "modal"}


def opener_id(name: Any) -> PatternId:
    return {"dialog": name, "part": "opener"}


def dialog(name: str, title: str, *children: Children, **more: Any) -> Component:
    """`more` is for dbc.Modal: size="xl" has room for a `box("columns", ...)`."""
    title_id = f"dialog-title-{name}"
    head = dbc.ModalHeader(html.H2(title, id=title_id))
    made: Component = dbc.Modal(
        [head, dbc.ModalBody([child for child in children if child is not None])],
        id=dialog_id(name),
        is_open=False,
        fade=False,
        labelledby=title_id,
        **more,
    )
    return made


def side_panel(name: str, title: str, *children: Children, **more: Any) -> Component:
    """It opens as a dialog does, and leaves the page beside it in reach."""
    title_id = f"dialog-title-{name}"
    made: Component = dbc.Offcanvas(
        list(children),
        id=dialog_id(name),
        title=html.Span(title, id=title_id),
        placement="end",
        backdrop=False,
        scrollable=True,
        labelledby=title_id,
        **more,
    )
    return made


def blocking_dialog(id: str, title: str, *children: Component, **more: Any) -> Component:
    """It has no close button and ignores Escape, so only its `is_open` closes it."""
    head = dbc.ModalHeader(html.H2(title, id=f"{id}-title"), close_button=False)
    made: Component = dbc.Modal(
        [head, dbc.ModalBody(list(children))],
        id=id,
        is_open=False,
        fade=False,
        backdrop="static",
        keyboard=False,
        labelledby=f"{id}-title",
        **more,
    )
    return made


in_browser("isSet", Output(dialog_id(MATCH), "is_open"), Input(opener_id(MATCH), "n_clicks"))
