"""The Yours button, and its dialog. A page can have one, for its main trainer."""

from dash import Input, Output, html
from dash.development.base_component import Component

from dashboard.pages.playground import own_data_ids as ids
from dashboard.pages.playground.drawing_panel import drawing_panel
from dashboard.pages.playground.table_panel import table_panel
from dashboard.settings import training as s
from dashboard.settings.training import DATA
from dashboard.trainer.conditions import has_no_points_set_aside, has_points_set_aside
from dashboard.trainer.panels import pausing
from dashboard.trainer.trainer import MAIN, Trainer
from dashboard.ui.actions import ChangeSettings
from dashboard.ui.components import in_browser
from dashboard.ui.conditions import has
from dashboard.ui.dialog import dialog
from dashboard.ui.markup import aria, box, icon

USES_OWN = has(DATA, "own")


def yours(trainer: Trainer) -> Component:
    """If own points were set aside for another dataset, the first press goes back to them."""
    shown_when, face = trainer.controls.shown_when, [icon("pencil"), html.Span("Yours")]
    pressed = aria(pressed=trainer.values[s.DATA] == "own")
    opener = html.Button(face, id=ids.OPENER, className="btn yours", **pressed)
    go_back = html.Button(
        face, id=trainer.ids.action(ChangeSettings(texts={"data": "own"})), className="btn yours"
    )
    return box(
        "conditional",
        shown_when(has_no_points_set_aside, "yours", pausing(trainer, "yours", opener)),
        shown_when(has_points_set_aside, "yours", go_back),
        shown_when(USES_OWN, "yours"),
        dialog(ids.NAME, "Your data", box("columns", table_panel(), drawing_panel()), size="xl"),
    )


in_browser(
    "isUnset",
    Output(ids.OPENER, "aria-pressed"),
    Input(MAIN.part("if", when=USES_OWN.name, name="yours"), "hidden"),
)
