"""Any lesson beside a trainer, such as /shapes and /mlp. Its front matter picks the controls.

The sliders' callback is `update_run`, in components/trainer.py.
"""

from dash.development.base_component import Component

from dashboard.components.lesson.trainer_lesson import trainer_lesson
from dashboard.components.shell import page
from dashboard.components.trainer import Trainer
from dashboard.settings.setting import Values


def layout(values: Values) -> Component:
    return page(values, trainer_lesson(Trainer(values)))
