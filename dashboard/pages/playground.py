"""/playground: the trainer, with every control."""

from dash.development.base_component import Component

from dashboard.settings import training as s
from dashboard.settings.setting import Values
from dashboard.widgets import assignment, controls, experiment, trainer
from dashboard.widgets.page import page
from dashboard.widgets.parts import box


def settings() -> Component:
    display = controls.folded("Display", *map(controls.switch, (s.SHOW_TEST, s.SOLID)))
    folds = box("folds", *experiment.details(controls.number(s.STOP)), display)
    luck = trainer.handover("Try many seeds", "trials")
    return box(
        "panel settings control-list", *experiment.essentials(), trainer.reseeders(), folds, luck
    )


def layout(values: Values) -> Component:
    scores = box("scores", trainer.readouts(*trainer.READOUTS), trainer.confusion())
    return page(
        values,
        ["trainer", "classwork"],
        assignment.banner(values),
        box(
            "workbench",
            trainer.transport(assignment.tools()),
            settings(),
            box("middle", trainer.diagram(), trainer.curves()),
            box("panel output", *trainer.views(), scores),
        ),
        trainer=trainer.opening(values),
        classwork=assignment.opening(values),
    )
