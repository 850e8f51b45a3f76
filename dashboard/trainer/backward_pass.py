"""The Space view's backward pass: the stages in reverse, with each point's gradient as an arrow."""

from typing import Any

from dash import Input, Output, State, no_update
from dash.development.base_component import Component

from dashboard.dense.gradient_working import arrows_of
from dashboard.dense.inspection import WeightsOnShow
from dashboard.settings.viewing import STAGE
from dashboard.trainer.components import LiveSpace
from dashboard.trainer.player import PLAYER, TRAINER
from dashboard.ui.components import in_browser
from dashboard.ui.form_ids import FormIds
from dashboard.ui.latest_callback import latest_callback
from dashboard.ui.markup import button

SPACE = TRAINER.part("space")


def live_space(ids: FormIds) -> Component:
    return LiveSpace(id=ids.part("space"))


def backward_button(ids: FormIds) -> list[Component]:
    press = button("Backward pass", "rewind-fill", id=ids.part("play-backward"), className="back")
    return [press, find_arrows.gate(form=ids.name)]


@latest_callback(
    Output(SPACE, "arrows"), Input(PLAYER, "weights"), when=State(SPACE, "is_backward")
)
def find_arrows(weights: WeightsOnShow | None) -> Any:
    return arrows_of(weights) if weights else no_update


in_browser(
    "relay",
    Output(TRAINER.control("stage", STAGE.key), "rewinds"),
    Input(TRAINER.part("play-backward"), "n_clicks"),
)
