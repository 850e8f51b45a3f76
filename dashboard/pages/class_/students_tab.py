"""The Students tab: who is in the class, the teacher's list, and who may join."""

import dash_bootstrap_components as dbc
from dash import Input, Output, html

from dashboard.classroom.access import Secret, teaching
from dashboard.classroom.commands.running import ChangeCode, Project, SetJoining
from dashboard.classroom.commands.students import AddNames, RemoveUnlisted
from dashboard.classroom.marks import in_order
from dashboard.classroom.roster import add_gradebook
from dashboard.classroom.schema import Classroom, Student
from dashboard.live_class.teacher import command_button, command_form
from dashboard.pages.class_.student_dialog import picks_id
from dashboard.pages.class_.wiring import WORK, class_callback
from dashboard.tables.isolation import UPLOAD_TIMEOUT
from dashboard.tables.preview import upload_bytes
from dashboard.ui.components import Children, LiveHtml
from dashboard.ui.latest_callback import Outputs
from dashboard.ui.markup import box, card, data, field, hint
from dashboard.ui.templates import render
from dashboard.ui.transfer import upload_button

NAME, TABLE, JOINING, FILE, ADDED = (
    "Students", picks_id("students"), "students-joining", "students-file", "students-added"
)  # fmt: skip
WHY_LIST = "With a list, students pick their own names. Anyone else can still join by typing one."
WHY_GRADEBOOK = (
    "Or give Moodle's grading worksheet or Canvas's gradebook, as CSV. Marks then go back by its "
    "ids. Only its names and ids are kept."
)
CHANGING = "Change the code? The old one, and its QR code, stop working."
REMOVING = "Remove everyone who is not on your list and has done no work?"


def layout() -> list[Children]:
    names = field("Names, one on each line", dbc.Textarea(name="names", rows=5))
    listing = card(
        "control-list",
        "Your list",
        hint(WHY_LIST),
        command_form(AddNames(), "Add these names", names, color="secondary"),
        hint(WHY_GRADEBOOK),
        box("button-row", upload_button("Add from a gradebook", "journal-check", FILE)),
        take_gradebook.gate(),
        html.P(id=ADDED, role="status"),
    )
    joining = card("control-list", "Joining", html.Div(id=JOINING, className="control-list"))
    side = box("control-list", joining, listing)
    return [show_students.gate(), box("students", LiveHtml(id=TABLE), side)]


def _joining(classroom: Classroom) -> list[Children]:
    is_open = classroom.is_open
    words = (
        "Anyone with the code can join." if is_open else "It is closed. The code lets nobody in."
    )
    buttons = (
        command_button(
            "Close joining" if is_open else "Open joining", SetJoining(is_open=not is_open)
        ),
        command_button("Change the code", ChangeCode(), **data(confirm=CHANGING)),
        command_button("Show the code on the projector", Project()),
        command_button("Remove unlisted, idle names", RemoveUnlisted(), **data(confirm=REMOVING)),
    )
    return [hint(words), box("button-row", *buttons)]


@class_callback(
    output={"table": Output(TABLE, "html"), "joining": Output(JOINING, "children")},
    also_on=[WORK],
    tab=NAME,
)
def show_students(secret: Secret) -> Outputs:
    with teaching(secret) as teacher:
        students = in_order(teacher.every(Student))
    table = render("pages/class_/students.jinja", students=students)
    return {"table": table, "joining": _joining(teacher.classroom)}


@class_callback(
    output={"added": Output(ADDED, "children"), "file": Output(FILE, "contents")},
    inputs={"file": Input(FILE, "contents")},
    timeout=UPLOAD_TIMEOUT,
    prevent_initial_call=True,
)
def take_gradebook(secret: Secret, file: str | None) -> Outputs:
    return {"added": add_gradebook(secret, upload_bytes(file)), "file": None} if file else {}
