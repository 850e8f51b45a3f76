"""/compare: one experiment in two panes, with one Play. The controls change the chosen pane.

The sliders' callback is `update_run`, in components/trainer.py.
"""

from dash import html
from dash.development.base_component import Component

from dashboard.components import comparison
from dashboard.components import trainer_panels as panels
from dashboard.components.custom import Readout
from dashboard.components.forms.experiment_controls import all_data
from dashboard.components.forms.form import copy_link
from dashboard.components.markup import box, button
from dashboard.components.presenting import present_button
from dashboard.components.shell import page
from dashboard.components.trainer import Trainer
from dashboard.settings.comparison import SIDE
from dashboard.settings.setting import Values


def _settings(trainer: Trainer) -> Component:
    controls = trainer.controls
    own = button("Back to your points", "pencil", id=trainer.ids.action("own-points"))
    return box(
        "panel settings control-list",
        box("side", controls.buttons(SIDE)),
        all_data(controls),
        controls.shown_when("points set aside", "own", own),
        *panels.run_controls(trainer),
    )


def _differences(trainer: Trainer) -> Component:
    ids, shown_when = trainer.ids, trainer.controls.shown_when
    return box(
        "differences",
        Readout(name="differs", className="differs result", role="status"),
        box(
            "button-row",
            button("Make all like A", id=ids.action("match")),
            shown_when("two panes", "add", button("Add a pane", id=ids.action("add-pane"))),
            shown_when("three panes", "remove", button("Remove C", id=ids.action("remove-pane"))),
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
