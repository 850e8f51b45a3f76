"""/mlp: why the activation matters."""

from dash.development.base_component import Component

from dashboard.settings import training as s
from dashboard.settings.setting import Values
from dashboard.widgets import controls, experiment, trainer
from dashboard.widgets.lesson import lesson
from dashboard.widgets.parts import box, data, readout


def layout(values: Values) -> Component:
    knobs = [
        experiment.dataset_picker(("rings", "moons", "xor", "xor4")),
        box("pair", controls.widths(s.HIDDEN), **data(unlock=2)),
        box("", controls.slider(s.LR), **data(unlock=3)),
        box("", controls.slider(s.ACTIVATION), **data(unlock=4)),
    ]
    scores = box(
        "score-row",
        box("", trainer.readouts("train_loss", "train_accuracy"), **data(unlock=2)),
        box("", trainer.readouts("curvature", "boundary"), **data(unlock=4)),
    )
    notes = box("notes", trainer.best_line(), readout("collapsed"))
    stage = trainer.lesson_stage(knobs, [scores, notes], play_from=3, diagram_from=2)
    return lesson(values, "trainer", stage, trainer=trainer.opening(values))
