"""/shapes: teach it a shape."""

from dash.development.base_component import Component

from dashboard.settings import training as s
from dashboard.settings.setting import Values
from dashboard.widgets import controls, experiment, trainer
from dashboard.widgets.lesson import lesson


def layout(values: Values) -> Component:
    knobs = [
        experiment.dataset_picker(("rings", "moons", "xor", "spiral")),
        controls.widths(s.HIDDEN),
        controls.slider(s.ACTIVATION),
        controls.slider(s.LR),
    ]
    scores = trainer.readouts("train_loss", "train_accuracy", "test_accuracy")
    stage = trainer.lesson_stage(knobs, [scores])
    return lesson(values, "trainer", stage, trainer=trainer.opening(values))
