"""/mark's wall for a projector: every student's boundary, with no names."""

from typing import Any

from dash import Input, Output, State, html

from dashboard.formats import counted
from dashboard.marking.job import Batch, Entries, Marks, with_marks
from dashboard.marking.marks import assignment_of
from dashboard.pages.mark.boundaries import boundaries
from dashboard.pages.mark.class_list import BATCH, ENTRIES
from dashboard.pages.mark.ranking_panel import MARKS, SHOWN, WALL
from dashboard.trainer.components import Thumbnail
from dashboard.ui.components import Children
from dashboard.ui.dialog import dialog, dialog_id
from dashboard.ui.latest_callback import latest_callback
from dashboard.ui.markup import box, data, hint

PICTURES = "mark-wall-pictures"
# How many pictures fit a projector's screen, in each number of columns that style.css has.
FITS = {3: 3, 5: 10, 7: 21, 9: 36, 12: 60, 16: 96, 22: 220}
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
    columns = next((columns for columns, most in FITS.items() if len(found) <= most), max(FITS))
    figures = [
        html.Figure(
            [Thumbnail(models=[boundary.model], kind="field"), html.Figcaption(boundary.caption)]
        )
        for boundary in found
    ]
    words = f"{counted(len(found), 'result')}, in no order."
    words += f" {LEGEND}" if columns < max(FITS) else ""  # the smallest have no captions
    return [hint(words), box("boundaries", *figures, **data(columns=columns))]
