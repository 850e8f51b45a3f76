"""Set work, and edit what has been set."""

import dash_bootstrap_components as dbc
from dash import dcc, get_relative_path, html
from dash.development.base_component import Component

from dashboard.catalog import syllabus
from dashboard.classroom.commands.setting import RemoveActivity, SetDue, SetWork
from dashboard.classroom.schema import Activity
from dashboard.classroom.texts import local
from dashboard.live_class.teacher import SET_TITLE, command_button, command_form, due_box
from dashboard.ui.components import Children
from dashboard.ui.dialog import dialog
from dashboard.ui.markup import box, data, field, hint, menu_options
from dashboard.ui.shell import Browser

SET, EDIT = "set-work", "edit-activity"
REMOVING = (
    "Remove “{}”? Your points and comments on it, and students' networks, are deleted for good."
)


def set_dialogs() -> list[Component]:
    lessons = {each.path: f"{n}. {each.front.title}" for n, each in enumerate(syllabus(), 1)}
    lessons["/playground"] = "The playground, with no goal"
    elsewhere: list[Children] = [
        "Or open any lesson, ",
        dcc.Link("a worksheet", get_relative_path("/write")),
        " or ",
        dcc.Link("the playground", get_relative_path("/playground")),
        f", and press {SET_TITLE} there. The playground's Share adds a goal and locks.",
    ]
    form = command_form(
        SetWork(),
        "Set",
        field("Lesson", dbc.Select(menu_options(lessons), syllabus()[0].path, name="lesson")),
        field(
            "Or paste a link",
            dbc.Input(name="link", placeholder="A worksheet's teacher's link, or an assignment"),
        ),
        due_box(),
        **data(closes=SET),
    )
    return [
        dialog(SET, "Set work", form, hint(*elsewhere)),
        dialog(EDIT, "Edit this activity", html.Div(id=EDIT, className="control-list")),
    ]


def edit_form(activity: Activity, browser: Browser) -> list[Children]:
    due = f"{local(activity.due, browser.zone):%Y-%m-%dT%H:%M}" if activity.due else ""
    closes = data(closes=EDIT)
    remove = command_button(
        "Remove it from the class",
        RemoveActivity(activity=activity.id),
        "trash",
        **closes,
        **data(confirm=REMOVING.format(activity.title)),
    )
    late = hint("Work that comes later still counts, and has a note that says so.")
    return [
        html.H3(activity.title),
        command_form(SetDue(activity=activity.id), "Save", due_box(due), late, **closes),
        box("button-row", remove),
    ]
