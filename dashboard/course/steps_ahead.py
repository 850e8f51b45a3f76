"""Training the networks that a lesson's later steps open with, while its first student reads."""

from functools import cache

from dash import Input, Output, State, dcc
from dash.development.base_component import Component

from dashboard.catalog import forms
from dashboard.course.facts import trains
from dashboard.trainer.models import reel, step_requests
from dashboard.trainer.player import TRAINER
from dashboard.ui.controls import Controls
from dashboard.ui.form_state import FormState
from dashboard.ui.latest_callback import latest_callback

AHEAD = TRAINER.part("steps-ahead")


def steps_ahead(controls: Controls) -> list[Component]:
    ids, values = controls.ids, controls.values
    if controls.lesson.is_worksheet or not trains(values):
        return []
    return [dcc.Store(id=ids.part("steps-ahead")), prepare_steps.gate(form=ids.name)]


@cache
def _prepare(path: str) -> None:
    for request in step_requests(forms()[path]):
        reel(request)


# It is not of low priority, since a student's Next may be waiting for the same reel.
@latest_callback(
    Output(AHEAD, "data"),
    State(TRAINER.state, "data"),
    also_on=[Input(AHEAD, "id")],
    timeout=20,
    quiet=True,
)
def prepare_steps(state: FormState) -> bool:
    if not state.lesson.is_worksheet:
        _prepare(state.lesson.path)
    return True
