"""/compare: one experiment in two panes, with one Play. The controls change the chosen pane.

The sliders' callback is `update_run`, in trainer/trainer.py.
"""

from dash import html
from dash.development.base_component import Component

from dashboard.pages.compare.actions import AddPane, MatchPanes, RemovePane
from dashboard.settings.comparison import PANES, SIDE
from dashboard.settings.setting import Values
from dashboard.trainer import comparison, panels
from dashboard.trainer.components import Readout
from dashboard.trainer.conditions import has_points_set_aside
from dashboard.trainer.controls import all_data
from dashboard.trainer.trainer import Trainer
from dashboard.ui.actions import ChangeSettings
from dashboard.ui.conditions import has, lacks
from dashboard.ui.form import copy_link
from dashboard.ui.markup import box, button
from dashboard.ui.presenting import present_button
from dashboard.ui.shell import page


def _settings(trainer: Trainer) -> Component:
    controls = trainer.controls
    own = button(
        "Back to your points",
        "pencil",
        id=trainer.ids.action(ChangeSettings(texts={"data": "own"})),
    )
    return box(
        "panel settings control-list",
        box("side", controls.buttons(SIDE)),
        all_data(controls),
        controls.shown_when(has_points_set_aside, "own", own),
        *panels.run_controls(trainer),
    )


def _differences(trainer: Trainer) -> Component:
    ids, shown_when = trainer.ids, trainer.controls.shown_when
    return box(
        "differences",
        Readout(name="differs", className="differs result", role="status"),
        box(
            "button-row",
            button("Make all like A", id=ids.action(MatchPanes())),
            shown_when(lacks(PANES, "3"), "add", button("Add a pane", id=ids.action(AddPane()))),
            shown_when(has(PANES, "3"), "remove", button("Remove C", id=ids.action(RemovePane()))),
        ),
    )


def layout(values: Values) -> Component:
    trainer = Trainer(values)
    tools = box(
        "button-row tools",
        comparison.ask_about_luck(trainer),
        copy_link(trainer.ids),
        present_button(trainer.controls),
    )
    workbench = box(
        "workbench comparing",
        panels.transport(trainer, tools),
        _settings(trainer),
        _differences(trainer),
        comparison.panes(trainer, opens=True),
        comparison.overlaid_curves(trainer),
    )
    return page(values, trainer.around(html.H1("Compare", className="visually-hidden"), workbench))
