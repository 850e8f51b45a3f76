"""What a teacher has on every page: the queue of their commands, and Set for my class.

A button, a box or a form sends a command by having it in `data-command`, whether Dash drew it or a
template did. js/command-events.js hears it, and `carry_out_commands` is the one callback for all.
"""

from typing import Annotated, Any

import dash_bootstrap_components as dbc
from dash import Input, Output, get_relative_path, html
from dash.development.base_component import Component
from pydantic import Field, TypeAdapter, ValidationError

from dashboard.classroom.access import Secret
from dashboard.classroom.commands import SentCommand, carry_out
from dashboard.classroom.commands.base import Command
from dashboard.classroom.commands.setting import SetWork
from dashboard.classroom.errors import DatabaseDownError
from dashboard.errors import UNREADABLE, BusyError, RefusedError
from dashboard.live_class.components import ClassMenu, TeacherLink
from dashboard.messages import Count, Json, Message
from dashboard.ui.components import Children
from dashboard.ui.dialog import dialog
from dashboard.ui.latest_callback import latest_callback
from dashboard.ui.markup import box, data, field, icon

CLASS_PATH, PROJECTOR_PATH = "/class", "/projector"
QUEUE, SET_DIALOG = "teacher-link", "set-for-class"
SET_TITLE = "Set for my class"
COMMAND: TypeAdapter[Command] = TypeAdapter(SentCommand)


class Queued(Message):
    number: Count
    secret: Secret
    command: Any  # read one by one, so that a bad one does not hold up the rest


def command_button(
    label: Children, command: Command, icon_name: str = "", color: str = "secondary", **more: Any
) -> Component:
    """With `data(confirm=WORDS)` in `more`, it asks first."""
    face = [icon(icon_name), html.Span(label)] if icon_name else label
    sends = data(command=command.as_json())
    return html.Button(face, type="button", className=f"btn btn-{color}", **sends, **more)


def command_form(
    command: Command, verb: str, *children: Children, color: str = "primary", **more: Any
) -> Component:
    """Each box with a `name` fills in that field. `data(closes=NAME)` closes a dialog after it."""
    send = box("button-row", html.Button(verb, type="submit", className=f"btn btn-{color}"))
    sends = data(command=command.as_json())
    return html.Form([*children, send], className="command-form", **sends, **more)


def due_box(value: str = "") -> Component:
    return field("Due, if you want", dbc.Input(name="due", type="datetime-local", value=value))


def set_form(in_dialog: str, link_in: str = "") -> Component:
    """It sets the link that the box `link_in` holds, or else the page on show."""
    fields = box("set-fields", field("Class", ClassMenu()), due_box())
    return command_form(SetWork(), "Set", fields, **data(closes=in_dialog, link=link_in))


def teacher_parts() -> list[Component]:
    return [
        TeacherLink(id=QUEUE, home=get_relative_path(CLASS_PATH), commands=[], is_idle=True),
        carry_out_commands.gate(),
        dialog(SET_DIALOG, SET_TITLE, set_form(SET_DIALOG)),
    ]


def _result(queued: Queued) -> Json:
    try:
        command = COMMAND.validate_python(queued.command)
    except ValidationError:
        return {"problem": UNREADABLE}
    try:
        return {"notice": carry_out(queued.secret, command)}
    except DatabaseDownError:
        raise BusyError from None  # so it stays in the queue
    except RefusedError as error:
        return {"problem": str(error)}


@latest_callback(
    Output(QUEUE, "results"),
    Input(QUEUE, "commands"),
    queued=False,
    timeout=20,
    prevent_initial_call=True,
)
def carry_out_commands(waiting: Annotated[list[Queued], Field(max_length=20)]) -> list[Json]:
    return [{"number": queued.number} | _result(queued) for queued in waiting]
