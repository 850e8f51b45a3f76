"""/mark's wall for a projector: every student's boundary, with no names."""

from typing import Any

from dash import Input, Output, State, html

from dashboard.dense.walls import wall_of
from dashboard.formats import counted
from dashboard.marking.job import Batch, Entries, Marks, with_marks
from dashboard.marking.marks import assignment_of
from dashboard.pages.mark.boundaries import boundaries
from dashboard.pages.mark.class_list import BATCH, ENTRIES
from dashboard.pages.mark.ranking_panel import MARKS, SHOWN, WALL
from dashboard.trainer.components import BoundaryWall
from dashboard.ui.components import Children
from dashboard.ui.dialog import dialog, dialog_id
from dashboard.ui.latest_callback import latest_callback
from dashboard.ui.markup import hint

PICTURES = "mark-wall-pictures"
LEGEND = "Under each are its layers' widths and its score, on the test points if there are any."


def boundary_wall() -> Children:
    pictures = html.Div(hint("Drawing…"), id=PICTURES)
    return dialog(WALL, "Everyone's boundaries", draw_wall.gate(), pictures, fullscreen=True)


@latest_callback(
    Output(PICTURES, "children"),
    State(ENTRIES, "data"),
    State(MARKS, "data"),
    State(BATCH, "data"),
    Input(SHOWN, "data"),
    Input(dialog_id(WALL), "is_open"),
    low_priority=True,
    timeout=30,
)
def draw_wall(entries: Entries, marks: Marks, batch: Batch, *_: Any) -> Children:
    found = boundaries(with_marks(entries, marks), assignment_of(batch.assignment))
    if not found:
        return hint("No result has a rank yet.")
    wall = wall_of((boundary, {"key": at}) for at, boundary in enumerate(found))
    words = f"{counted(len(found), 'result')}, in no order. {LEGEND}"
    return [hint(words), BoundaryWall(wall=wall, fills=True)]
