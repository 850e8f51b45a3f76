"""The button with which a student trains on their classmates' drawings."""

from dash import Input, Output, State
from dash.development.base_component import Component

from dashboard.classroom.access import Secret
from dashboard.classroom.pool import classmates_drawings
from dashboard.errors import UNREADABLE, RefusedError
from dashboard.lesson_format.answer_key import name_of
from dashboard.live_class.student import LINK
from dashboard.settings.drawings import POOL, THINGS, drawings_text
from dashboard.trainer.trainer import MAIN
from dashboard.ui.actions import ChangeSettings
from dashboard.ui.form import send
from dashboard.ui.form_state import FormState
from dashboard.ui.latest_callback import Outputs, latest_callback
from dashboard.ui.markup import box, button

BUTTON = "class-pool"
NOT_IN_CLASS = "This needs a class. Join one with your teacher's code, and come back."


def pool_button() -> Component:
    press = button("Learn from my class", "people", "primary", id=BUTTON)
    return box("conditional", press, fetch_pool.gate())


@latest_callback(
    output={"action": Output(MAIN.inbox, "data", allow_duplicate=True)},
    inputs={
        "clicks": Input(BUTTON, "n_clicks"),
        "secret": State(LINK, "secret"),
        "state": State(MAIN.state, "data"),
    },
    queued=False,
    prevent_initial_call=True,
)
def fetch_pool(clicks: int | None, secret: Secret | None, state: FormState) -> Outputs:
    if not clicks:
        return {}
    if POOL.key not in state.values.texts:
        raise RefusedError(UNREADABLE)
    if not secret:
        raise RefusedError(NOT_IN_CLASS)
    drawings = classmates_drawings(secret, name_of(state.lesson), state.values[THINGS])
    return {"action": send(ChangeSettings(texts={POOL.key: drawings_text(drawings)}))}
