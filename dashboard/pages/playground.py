"""/playground: the trainer, with every control."""

from dash import html
from dash.development.base_component import Component

from dashboard.settings import training as s
from dashboard.settings.setting import Values
from dashboard.widgets import controls, trainer
from dashboard.widgets.page import page
from dashboard.widgets.parts import box, copy_link


def settings() -> Component:
    return box(
        "panel settings control-list",
        trainer.dataset_picker(),
        controls.widths(s.HIDDEN),
        controls.slider(s.ACTIVATION),
        controls.slider(s.LR),
        trainer.reseeders(),
        box(
            "folds",
            controls.folded(
                "Points and features",
                controls.buttons(s.INPUTS, "chips"),
                *map(controls.slider, s.SAMPLING),
                controls.number(s.DATA_SEED),
            ),
            controls.folded(
                "Training",
                controls.menu(s.OPTIMIZER),
                controls.slider(s.BATCH),
                controls.menu(s.INIT),
                *map(controls.number, (s.SEED, s.STOP)),
            ),
            controls.folded("Regularisation", *map(controls.slider, (s.L1, s.L2, s.DROPOUT))),
            controls.folded("Display", *map(controls.switch, (s.SHOW_TEST, s.SOLID))),
        ),
    )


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
            box("panel output", trainer.field(), scores),
        ),
        trainer=trainer.opening(values),
    )
