"""/classes: more than two answers. Besides the trainer, three sliders feed softmax by hand."""

from typing import Annotated

import numpy as np
from dash import Input, Output, html
from dash.development.base_component import Component
from pydantic import Field

from dashboard.components.class_views import probability_bars
from dashboard.components.form_ids import FormIds
from dashboard.components.latest_callback import latest_callback
from dashboard.components.markup import box, table
from dashboard.components.shell import page
from dashboard.components.trainer import Trainer
from dashboard.components.trainer_lesson import trainer_lesson
from dashboard.formats import figure
from dashboard.settings.geometry import SCORES
from dashboard.settings.setting import Values
from engine.losses import OUTPUTS

FORM = FormIds("trainer", "classes")
WORKING = FORM.part("softmax")
NAMES = [setting.label.removesuffix(" score") for setting in SCORES]

Score = Annotated[float, Field(ge=-10, le=10)]


def layout(values: Values) -> Component:
    trainer = Trainer(values, FORM.name)
    sliders = map(trainer.controls.slider, SCORES)
    softmax = box("softmax control-list", *sliders, html.Div(id=WORKING), show_softmax.gate())
    return page(values, trainer_lesson(trainer, exhibits={"softmax": softmax}))


@latest_callback(Output(WORKING, "children"), *(Input(FORM.slider(it), "value") for it in SCORES))
def show_softmax(*scores: Score) -> list[Component]:
    powers = np.exp(scores)
    shares = OUTPUTS["softmax"].answer(np.array(scores)[:, None]).ravel()
    rows = [
        [name, figure(score), figure(power), figure(share)]
        for name, score, power, share in zip(NAMES, scores, powers, shares, strict=True)
    ]
    head = ["", "Score", ["e", html.Sup("score")], f"÷ {figure(powers.sum())}"]
    total = ["Total", "", figure(powers.sum()), figure(shares.sum())]
    return [probability_bars(NAMES, shares.tolist()), table("Softmax", head, [*rows, total])]
