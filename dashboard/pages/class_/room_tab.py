"""The Room tab: students by steps, live."""

from collections import Counter

from dash import Output, State, get_relative_path, html

from dashboard.classroom.access import Secret, teaching
from dashboard.classroom.commands.running import Project
from dashboard.classroom.commands.students import LowerHand
from dashboard.classroom.marks import in_order
from dashboard.classroom.room import Grid, grid_of, load_room
from dashboard.classroom.room import State as AnswerState
from dashboard.classroom.schema import Student
from dashboard.live_class.components import CopyClassLink
from dashboard.live_class.shared_views import how_to_join
from dashboard.live_class.teacher import CLASS_PATH, command_button
from dashboard.pages.class_.student_dialog import picks_id
from dashboard.pages.class_.wiring import ACTIVITY, WORK, Chosen, chosen_activity, class_callback
from dashboard.ui.components import Children, LiveHtml
from dashboard.ui.latest_callback import Outputs
from dashboard.ui.markup import box
from dashboard.ui.shell import BROWSER, Browser
from dashboard.ui.templates import render

NAME, GRID, WELCOME = "Room", picks_id("room"), "class-welcome"
LOOKS: dict[AnswerState, tuple[str, str]] = {
    "first": ("✓", "right first time"),
    "later": ("✗✓", "right later"),
    "wrong": ("✗", "not right yet"),
    "stuck": ("!", "three misses"),
    "answered": ("●", "a guess, or written"),
    "checking": ("…", "being checked"),
    "none": ("○", "not answered"),
}
STEPS = (
    "Show the code. Projector opens a window for the board, which never has names.",
    "Press Set work. It appears in every student's list.",
    "Copy the secret link, and keep it. It is your way back in from any other computer.",
)


def layout() -> list[Children]:
    return [show_room.gate(), html.Div(id=WELCOME), LiveHtml(id=GRID)]


def _grid_html(grid: Grid, activity_id: int) -> str:
    return render(
        "pages/class_/room.jinja",
        columns=grid.columns,
        picks=[" ".join(str(block.id) for block in column.questions) for column in grid.columns],
        rows=grid.rows,
        is_lesson=any(column.questions for column in grid.columns),
        here=Counter(at for row in grid.rows for at, cell in enumerate(row.cells) if cell.is_here),
        looks=LOOKS,
        lower_hand=lambda student: LowerHand(student=student.id).as_json(),
        project=Project(view="progress", activity=activity_id).as_json(),
    )


@class_callback(
    output={"grid": Output(GRID, "html"), "welcome": Output(WELCOME, "children")},
    inputs={"chosen": ACTIVITY, "browser": State(BROWSER, "data")},
    also_on=[WORK],
    tab=NAME,
)
def show_room(secret: Secret, chosen: Chosen, browser: Browser) -> Outputs:
    with teaching(secret) as teacher:
        activity = chosen_activity(teacher, chosen)
        room = load_room(teacher, activity) if activity else None
        students = room.records.students if room else in_order(teacher.every(Student))
    if room and activity and students:
        return {"grid": _grid_html(grid_of(room), activity.id), "welcome": None}
    steps = html.Ol([html.Li(step) for step in STEPS])
    project = command_button("Show the code on the projector", Project(), "easel2")
    link = CopyClassLink(href=get_relative_path(CLASS_PATH))
    how = box("control-list", html.H2("To begin"), steps, box("button-row", project, link))
    return {
        "grid": render("pages/class_/arrivals.jinja", students=students),
        "welcome": box("panel columns", box("", how_to_join(teacher.classroom.code, browser)), how),
    }
