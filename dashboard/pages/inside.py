"""/inside: every unit has a picture."""

from dash.development.base_component import Component

from dashboard.settings.setting import Values
from dashboard.widgets import trainer
from dashboard.widgets.lesson import lesson


def layout(values: Values) -> Component:
    scores = trainer.readouts("train_loss", "train_accuracy", "test_accuracy")
    stage = trainer.lesson_stage(trainer.three_starts(), [scores])
    return lesson(values, "trainer starts", stage, trainer=trainer.opening(values))
