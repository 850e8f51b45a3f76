"""Settings: the class's name and secret link, its export, and its end."""

from typing import Any

import dash_bootstrap_components as dbc
from dash import Input, Output, State, dcc, get_relative_path, html
from dash.development.base_component import Component

from dashboard.classroom.access import NewSecret, Secret, new_secret, teaching
from dashboard.classroom.classes import replace_secret
from dashboard.classroom.commands.running import DeleteClass, RenameClass
from dashboard.classroom.exporting import export_class
from dashboard.course.hand_ins import MAX_NAME
from dashboard.live_class.components import CopyClassLink, ForgetClass
from dashboard.live_class.teacher import CLASS_PATH, command_button, command_form
from dashboard.pages.class_.downloads import as_file, download_callback, download_parts
from dashboard.pages.class_.wiring import CLASSES, class_callback, wait_for
from dashboard.ui.dialog import dialog
from dashboard.ui.latest_callback import Outputs
from dashboard.ui.markup import box, button, data, field, hint

NAME, REPLACE, NEXT_SECRET, EXPORT = (
    "settings",
    "class-replace",
    "class-next-secret",
    "class-export",
)
ABOUT_LINK = (
    "Whoever has it sees every name and mark, so keep it from students. This browser remembers "
    "it. Keep a copy, to get back in from anywhere else."
)
REPLACING = (
    "Replace the link? The old one stops working everywhere, so copy the new one afterwards."
)
FORGETTING = "Close this class on this computer? You will need its link to open it again."
DELETING = "Delete this class? Every student's name, work and marks are deleted for good."


def settings_dialog() -> Component:
    name = field("New name", dbc.Input(name="name", maxlength=MAX_NAME, autocomplete="off"))
    replace = dcc.ConfirmDialogProvider(button("Replace the link"), id=REPLACE, message=REPLACING)
    link = CopyClassLink(href=get_relative_path(CLASS_PATH))
    forget = ForgetClass("Close it on this computer", warning=FORGETTING)
    delete = command_button("Delete the class", DeleteClass(), "trash", **data(confirm=DELETING))
    return dialog(
        NAME,
        "Settings",
        html.H3("The class's secret link"),
        hint(ABOUT_LINK),
        box("button-row", link, replace, forget),
        replace_link.gate(),
        dcc.Store(id=NEXT_SECRET, data=new_secret()),
        html.H3("Its name"),
        command_form(RenameClass(), "Rename", name, color="secondary"),
        html.H3("Its data"),
        hint("The export has all that is kept: names, answers, settings, marks and times."),
        box("button-row", download_parts(EXPORT, "Export the class", export_all), delete),
    )


@class_callback(
    output={"started": Output(CLASSES, "started", allow_duplicate=True)},
    inputs={"clicks": Input(REPLACE, "submit_n_clicks"), "new": State(NEXT_SECRET, "data")},
    prevent_initial_call=True,
)
def replace_link(secret: Secret, clicks: int | None, new: NewSecret) -> Outputs:
    if not clicks:
        return {}
    return {
        "started": {"secret": new, "name": replace_secret(secret, new).name, "replaces": secret}
    }


@download_callback(EXPORT)
def export_all(secret: Secret, clicks: int | None, unsent: list[Any]) -> Outputs:
    if not clicks:
        return {}
    wait_for(unsent)
    with teaching(secret) as teacher:
        return as_file("foldlab-class.json", export_class(teacher), clicks)
