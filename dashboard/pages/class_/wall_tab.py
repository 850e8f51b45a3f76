"""The Wall tab: everyone's boundary, with their names."""

from dash import Output, html

from dashboard.classroom.access import Secret, teaching
from dashboard.classroom.commands.running import Project
from dashboard.classroom.texts import folded
from dashboard.classroom.wall import boundary_of, load_networks
from dashboard.dense.walls import wall_of
from dashboard.formats import counted
from dashboard.live_class.teacher import command_button
from dashboard.pages.class_.wiring import (
    ACTIVITY,
    NETWORKS,
    Chosen,
    chosen_activity,
    class_callback,
)
from dashboard.trainer.components import BoundaryWall
from dashboard.ui.components import Children
from dashboard.ui.latest_callback import Outputs
from dashboard.ui.markup import box, hint

NAME, WALL = "Wall", "class-wall"
EMPTY = (
    "Each student's boundary appears here, on a page where they train a network or set one by "
    "hand. A lesson that only shows one, such as /bend, has none."
)
LEGEND = (
    "Each is what that student's screen shows now, so a lesson's step may have set it. Press one "
    "to put it on the projector. Its score is on points that it was not trained on, if it has any."
)


def layout() -> list[Children]:
    return [show_wall.gate(), html.Div(id=WALL)]


@class_callback(
    output={"wall": Output(WALL, "children")},
    inputs={"chosen": ACTIVITY},
    also_on=[NETWORKS],
    tab=NAME,
)
def show_wall(secret: Secret, chosen: Chosen) -> Outputs:
    with teaching(secret) as teacher:
        if not (activity := chosen_activity(teacher, chosen)):
            return {"wall": hint(EMPTY)}
        on_show = load_networks(teacher.session, activity)
    tiles = []
    for id, name, network in sorted(on_show, key=lambda each: folded(each.name)):
        if boundary := boundary_of(activity, network):
            command = Project(view="network", activity=activity.id, student=id).as_json()
            named = {"key": id, "name": name, "alias": f"Student {id}", "command": command}
            tiles.append((boundary, named))
    project = command_button(
        "Show the wall on the projector", Project(view="wall", activity=activity.id), "easel2"
    )
    words = f"{counted(len(tiles), 'network')}. {LEGEND}" if tiles else EMPTY
    return {"wall": [box("tab-head", hint(words), project), BoundaryWall(wall=wall_of(tiles))]}
