"""Tabs that are radio buttons. The keyboard cannot reach those of dbc.Tabs."""

from collections.abc import Mapping, Sequence
from typing import Any

import dash_bootstrap_components as dbc
from dash import ALL, MATCH, Input, Output, dcc
from dash.development.base_component import Component

from dashboard.ui.components import Children, in_browser
from dashboard.ui.form_ids import PatternId
from dashboard.ui.markup import aria, box

MAIN = "Parts"  # the name of a page's only tabs, or its outermost


def chooser_id(group: Any) -> PatternId:
    return {"tabs": group}


def is_open_id(tab: Any, group: Any = MAIN) -> PatternId:
    """A Store that says whether that tab is the one on show."""
    return {"tabs": group, "is-open": tab}


def tabs(group: str, panels: Mapping[str, Sequence[Children]], *above: Children) -> Component:
    """`above` stand over whichever is open. The browser's tab remembers which that was."""
    chooser = dbc.RadioItems(
        list(panels),
        next(iter(panels)),
        id=chooser_id(group),
        name=f"tabs-{group}",
        inputClassName="btn-check",
        className="tabs",
        persistence=True,
        persistence_type="session",
    )
    shown = [
        box("control-list", *children, id={"tabs": group, "panel": name}, hidden=True)
        for name, children in panels.items()
    ]
    stores = [dcc.Store(id=is_open_id(name, group)) for name in panels]
    return box(
        "control-list", box("", chooser, role="group", **aria(label=group)), *above, *shown, *stores
    )


in_browser(
    "openTab",
    Output(is_open_id(ALL, MATCH), "data"),
    Output({"tabs": MATCH, "panel": ALL}, "hidden"),
    Input(chooser_id(MATCH), "value"),
    initial_call=True,
)
