"""/mark's Clear, for a shared computer, and its Undo. Neither needs the server."""

from typing import Any

import dash_bootstrap_components as dbc
from dash import Input, Output, State, dcc, html
from dash.development.base_component import Component

from dashboard.mark_tables.rows import BY_STUDENT
from dashboard.pages.mark import class_list, points_panel, ranking_panel, steps
from dashboard.pages.mark.list_table import LIST
from dashboard.pages.mark.own_worksheets import ASSIGNMENT, FORM
from dashboard.ui.components import in_browser
from dashboard.ui.markup import box, button
from dashboard.ui.tabs import chooser_id

BLANKS, HELD = "mark-blanks", "mark-before-clear"
UNDO, NOTICE = "mark-undo-clear", "mark-undo-clear-notice"
UNDO_SECONDS = 60
WORDS = "Everything was cleared. Undo lasts a minute, or until you close this or leave the page."
KEPT = *class_list.KEPT, ranking_panel.KEPT_MARKS, *points_panel.KEPT
# What Clear sets, and to what. `clearPage` takes the first three to say whether there was a list.
CLEARED: list[tuple[State, Any]] = [
    (State(ASSIGNMENT, "value"), ""),
    (State(class_list.TEXT, "value"), ""),
    (State(class_list.FILE, "contents"), None),
    (State(class_list.DATA_FILE, "contents"), None),
    (State(FORM.part("link"), "content"), ""),
    (State(points_panel.FULL, "value"), ""),
    (State(points_panel.ATTEMPT, "value"), "last"),
    (State(points_panel.FILE, "contents"), None),
    (State(steps.STEP, "value"), steps.GIVE),
    (State(chooser_id(ranking_panel.PARTS), "value"), BY_STUDENT),
    (State(LIST, "className"), "d-none"),
    (State(ranking_panel.RESULTS, "hidden"), True),
    *((State(name, "data"), None) for name in KEPT),
]


def clear_notice() -> Component:
    notice = dbc.Alert(
        [html.Span(WORDS), button("Undo", id=UNDO)],
        id=NOTICE,
        color="info",
        is_open=False,
        dismissable=True,
        duration=1000 * UNDO_SECONDS,
        className="marking-undo",
    )
    blanks = dcc.Store(id=BLANKS, data=[blank for _, blank in CLEARED])
    return box("", notice, blanks, dcc.Store(id=HELD))


in_browser(
    "clearPage",
    Output(HELD, "data"),
    Output(NOTICE, "is_open"),
    Input(class_list.CLEAR, "n_clicks"),
    State(BLANKS, "data"),
    State(HELD, "data"),
    *(part for part, _ in CLEARED),
)
in_browser(
    "undoClear",
    Output(HELD, "data", allow_duplicate=True),
    Input(UNDO, "n_clicks"),
    Input(NOTICE, "is_open"),
    State(HELD, "data"),
)
