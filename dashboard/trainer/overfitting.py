"""The notice that a run is overfitting, and the button that starts it again with a cure."""

from typing import Any

from dash import Input, Output, State, html, no_update
from dash.development.base_component import Component

from dashboard.dense.advice import stronger_penalty
from dashboard.settings import training as s
from dashboard.settings.history import live_at
from dashboard.settings.kinds import number_text
from dashboard.trainer.components import Readout
from dashboard.trainer.trainer import MAIN, Trainer
from dashboard.ui.actions import ChangeSettings, Reset
from dashboard.ui.form import send
from dashboard.ui.form_state import FormState
from dashboard.ui.latest_callback import latest_callback
from dashboard.ui.markup import box, button

CURE = MAIN.action(Reset(), "overfitting")


def overfitting_notice(trainer: Trainer) -> Component:
    """It shows only while the "overfitting" readout has words."""
    words = Readout(html.Strong("This network is overfitting. "), name="overfitting", role="alert")
    if trainer.controls.is_locked(s.L2.key, "reset"):
        return box("overfitting result", words)
    cure = button("Start again with more L2 penalty", size="sm", id=CURE)
    about = html.Span("It keeps weights small.")
    return box("overfitting result", words, box("cure", cure, about), raise_penalty.gate())


@latest_callback(
    Output(MAIN.inbox, "data", allow_duplicate=True),
    Input(CURE, "n_clicks"),
    State(MAIN.state, "data"),
    prevent_initial_call=True,
)
def raise_penalty(clicks: int | None, state: FormState) -> Any:
    """The press has also reset the run, so the new penalty holds from epoch 0."""
    if not clicks:
        return no_update
    latest = state.values.with_changes(**live_at(state.values, s.MAX_EPOCHS))
    return send(ChangeSettings(texts={s.L2.key: number_text(stronger_penalty(latest[s.L2]))}))
