"""/playground: the trainer, with every control.

The sliders' callback is `update_run`, in components/trainer.py. Each dialog has its own module.
"""

from dash import html
from dash.development.base_component import Component

from dashboard.components import trainer_panels as panels
from dashboard.components.assignment_banner import assignment_banner
from dashboard.components.custom import Readout
from dashboard.components.dialogs.code_view import code_view
from dashboard.components.dialogs.hand_in_dialog import hand_in
from dashboard.components.dialogs.open_dialog import open_saved
from dashboard.components.dialogs.own_data import yours
from dashboard.components.dialogs.save_dialog import save
from dashboard.components.dialogs.share_dialog import share
from dashboard.components.forms.experiment_controls import all_data
from dashboard.components.forms.form import copy_link
from dashboard.components.markup import box
from dashboard.components.presenting import present_button
from dashboard.components.shell import page
from dashboard.components.trainer import Trainer
from dashboard.settings.setting import Values


def _settings(trainer: Trainer) -> Component:
    return box(
        "panel settings control-list",
        all_data(trainer.controls, yours=yours(trainer)),
        Readout(name="own", className="hint"),
        *panels.run_controls(trainer),
        box(
            "button-row",
            panels.handover(trainer, "Compare", "compare", "layout-split"),
            panels.handover(trainer, "Try many seeds", "trials"),
        ),
    )


def _tools(trainer: Trainer) -> Component:
    dialogs = (
        *code_view(trainer),
        *open_saved(trainer),
        *save(trainer),
        *share(trainer),
        *hand_in(trainer),
    )
    return box(
        "button-row tools", *dialogs, copy_link(trainer.ids), present_button(trainer.controls)
    )


def layout(values: Values) -> Component:
    trainer = Trainer(values)
    scores = box("scores", panels.readouts(trainer), panels.confusion(trainer))
    workbench = box(
        "workbench",
        panels.transport(trainer, _tools(trainer)),
        _settings(trainer),
        box("middle", panels.diagram(trainer), panels.curves(trainer)),
        box("panel output", panels.views(trainer), scores),
    )
    heading = assignment_banner(values) or html.H1("Playground", className="visually-hidden")
    return page(values, trainer.around(heading, workbench))
