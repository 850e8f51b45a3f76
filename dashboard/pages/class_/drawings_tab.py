"""The Drawings tab: what each student has drawn for a project, to prune and then to share."""

from functools import lru_cache

from dash import Output

from dashboard.classroom.access import Secret, teaching
from dashboard.classroom.commands.pooling import LeaveOutDrawings, ShareDrawings
from dashboard.classroom.marks import in_order
from dashboard.classroom.pool import class_drawings, keys_in
from dashboard.classroom.schema import Student
from dashboard.pages.class_.wiring import ACTIVITY, WORK, Chosen, chosen_activity, class_callback
from dashboard.scenes.drawn.pictures import inked
from dashboard.settings.drawings import Drawing
from dashboard.ui.components import Children, LiveHtml
from dashboard.ui.latest_callback import Outputs
from dashboard.ui.templates import render

NAME, GALLERY = "Drawings", "class-drawings"
MOST_SHOWN = 1200  # drawings, shared out among the students. No others can be shared.


def layout() -> list[Children]:
    return [show_drawings.gate(), LiveHtml(id=GALLERY, className="control-list")]


@lru_cache(maxsize=2 * MOST_SHOWN)
def _pixels(drawing: Drawing) -> str:
    return inked(drawing.ink)


def _by_thing(drawings: list[Drawing], most: int) -> dict[str, list[Drawing]]:
    things = sorted({each.thing for each in drawings})
    each_thing = max(1, most // len(things))
    return {
        thing: [each for each in drawings if each.thing == thing][:each_thing] for thing in things
    }


@class_callback(
    output={"gallery": Output(GALLERY, "html")},
    inputs={"chosen": ACTIVITY},
    also_on=[WORK],
    tab=NAME,
)
def show_drawings(secret: Secret, chosen: Chosen) -> Outputs:
    with teaching(secret) as teacher:
        activity, students = chosen_activity(teacher, chosen), in_order(teacher.every(Student))
        drawn = class_drawings(teacher.session, activity) if activity else {}
    if not (activity and drawn):
        return {"gallery": render("pages/class_/drawings.jinja", rows=[])}
    most = MOST_SHOWN // len(drawn)
    rows = [(each, _by_thing(drawn[each.id], most)) for each in students if each.id in drawn]
    shown = {each.key for _, things in rows for some in things.values() for each in some}
    left_out, id = keys_in(activity, "left_out"), activity.id

    def leave_out(keys: list[str]) -> str:
        is_left_out = not left_out.issuperset(keys)
        return LeaveOutDrawings(activity=id, keys=keys, is_left_out=is_left_out).as_json()

    gallery = render(
        "pages/class_/drawings.jinja",
        rows=rows,
        pixels=_pixels,
        wanted=shown - left_out,
        shared=(shown - left_out) & keys_in(activity, "shared"),
        share=ShareDrawings(activity=id, keys=sorted(shown)).as_json(),
        stop=ShareDrawings(activity=id, keys=[]).as_json(),
        leave_out=leave_out,
    )
    return {"gallery": gallery}
