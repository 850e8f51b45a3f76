"""/playground: the trainer, with every control."""

from dash import html
from dash.development.base_component import Component

from dashboard.settings import training as s
from dashboard.settings.setting import Values
from dashboard.widgets import controls, experiment, trainer
from dashboard.widgets.page import page
from dashboard.widgets.parts import box, copy_link


def settings() -> Component:
    display = controls.folded("Display", *map(controls.switch, (s.SHOW_TEST, s.SOLID)))
    folds = box("folds", *experiment.details(controls.number(s.STOP)), display)
    return box("panel settings control-list", *experiment.essentials(), trainer.reseeders(), folds)


def layout(values: Values) -> Component:
    scores = box("scores", trainer.readouts(*trainer.READOUTS), trainer.confusion())
    return page(
        values,
        ["trainer"],
        html.H1("Playground", className="visually-hidden"),
        box(
            "workbench",
            trainer.transport(copy_link()),
            settings(),
            box("middle", trainer.diagram(), trainer.curves()),
            box("panel output", *trainer.views(), scores),
        ),
        trainer=trainer.opening(values),
    )
