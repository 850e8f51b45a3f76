"""/classes: more than two answers. Besides the trainer, three sliders feed softmax by hand."""

from typing import Annotated

from dash import Input, Output, html
from dash.development.base_component import Component
from pydantic import Field

from dashboard.formats import figure
from dashboard.pages.classes.model import softmax_working
from dashboard.pages.classes.settings import SCORES
from dashboard.scenes.lesson.panels import trainer_lesson
from dashboard.settings.setting import Values
from dashboard.trainer.class_views import probability_bars
from dashboard.trainer.trainer import Trainer
from dashboard.ui.form_ids import FormIds
from dashboard.ui.latest_callback import latest_callback
from dashboard.ui.markup import box, table
from dashboard.ui.shell import page

FORM = FormIds("trainer", "classes")
WORKING = FORM.part("softmax")
NAMES = [setting.label.removesuffix(" score") for setting in SCORES]

Score = Annotated[float, Field(ge=-10, le=10)]


def layout(values: Values) -> Component:
    trainer = Trainer(values, FORM.name)
    sliders = map(trainer.controls.slider, SCORES)
    parts = box("control-list", *sliders), html.Div(id=WORKING), show_softmax.gate()
    softmax = box("softmax", *parts)
    return page(values, trainer_lesson(trainer, exhibits={"softmax": softmax}))


@latest_callback(
    Output(WORKING, "children"), *(Input(FORM.slider(setting), "value") for setting in SCORES)
)
def show_softmax(*scores: Score) -> list[Component]:
    powers, shares = softmax_working(scores)
    rows = [
        [name, figure(score), figure(power, 3), figure(share, 3)]
        for name, score, power, share in zip(NAMES, scores, powers, shares, strict=True)
    ]
    head = ["Class", "Score", ["e", html.Sup("score")], f"÷ {figure(sum(powers), 3)}"]
    total = ["Total", "", figure(sum(powers), 3), figure(sum(shares))]
    return [probability_bars(NAMES, shares), table("Softmax", head, [*rows, total])]
