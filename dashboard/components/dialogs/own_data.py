"""The Yours button, and its dialog. A page can have one, for its main trainer."""

from dash import Input, Output, html
from dash.development.base_component import Component

from dashboard.components.custom import in_browser
from dashboard.components.dialog import dialog
from dashboard.components.dialogs import own_data_ids as ids
from dashboard.components.dialogs.drawing_panel import drawing_panel
from dashboard.components.dialogs.table_panel import table_panel
from dashboard.components.markup import aria, box, icon
from dashboard.components.trainer import MAIN, Trainer
from dashboard.components.trainer_panels import pausing
from dashboard.settings import training as s


def yours(trainer: Trainer) -> Component:
    """If own points were set aside for another dataset, the first press goes back to them."""
    shown_when, face = trainer.controls.shown_when, [icon("pencil"), html.Span("Yours")]
    pressed = aria(pressed=trainer.values[s.DATA] == "own")
    opener = html.Button(face, id=ids.OPENER, className="btn yours", **pressed)
    go_back = html.Button(face, id=trainer.ids.action("own-points"), className="btn yours")
    return box(
        "conditional",
        shown_when("no points set aside", "yours", pausing(trainer, "yours", opener)),
        shown_when("points set aside", "yours", go_back),
        shown_when("own data", "yours"),
        dialog(ids.NAME, "Your data", box("columns", table_panel(), drawing_panel()), size="xl"),
    )


in_browser(
    "isUnset",
    Output(ids.OPENER, "aria-pressed"),
    Input(MAIN.part("if", when="own data", name="yours"), "hidden"),
)
