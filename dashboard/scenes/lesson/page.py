"""The sliders' callback is `update_run`, in trainer/trainer.py."""

from dash.development.base_component import Component

from dashboard.scenes.lesson.panels import trainer_lesson
from dashboard.settings.setting import Values
from dashboard.trainer.trainer import Trainer
from dashboard.ui.shell import page


def layout(values: Values) -> Component:
    return page(values, trainer_lesson(Trainer(values)))
