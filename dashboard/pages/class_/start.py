"""Start a class."""

from typing import Any

import dash_bootstrap_components as dbc
from dash import Input, Output, State, dcc, html
from dash.development.base_component import Component

from dashboard.classroom.access import NewSecret, new_secret
from dashboard.classroom.classes import start_class, why_no_classes
from dashboard.classroom.texts import Text
from dashboard.course.hand_ins import MAX_NAME
from dashboard.live_class.components import ClassMenu
from dashboard.pages.class_.wiring import CLASSES
from dashboard.ui.components import in_browser
from dashboard.ui.latest_callback import Outputs, latest_callback
from dashboard.ui.markup import box, button, field, hint, refusal

START, KEY, NAME, PRESS, SECRET = (
    f"class-start{part}" for part in ("", "-key", "-name", "-button", "-secret")
)
ABOUT = (
    "Students join with a code. You see where each of them is, hold the class on a step, ask "
    "questions, and get the marks. Nobody needs an account."
)
WHERE_KEY = (
    "Whoever runs this server has it. It is FOLDLAB_TEACHER_KEY there, and the command "
    "“foldlab classes key” prints it."
)
HAS_ONE = "To go back to a class from another computer, paste its secret link into either box."


def start_form() -> Component:
    why_not = why_no_classes()
    form = (
        field("Teacher key", dbc.Input(id=KEY, type="password", value="", autocomplete="off")),
        hint(WHERE_KEY),
        field("Class name", dbc.Input(id=NAME, value="", maxlength=MAX_NAME, placeholder="9B")),
        start.gate(),
        box(
            "button-row",
            button("Start a class", color="primary", id=PRESS),
            ClassMenu(can_start=True),
        ),
        hint(HAS_ONE),
        dcc.Store(id=SECRET, data=new_secret()),
    )
    return box(
        "panel control-list class-start",
        html.H1("Teach a live class"),
        html.P(ABOUT),
        refusal(why_not),
        box("control-list", *form, hidden=bool(why_not)),
        id=START,
        hidden=True,
    )


@latest_callback(
    output={"started": Output(CLASSES, "started"), "next_secret": Output(SECRET, "data")},
    inputs={
        "key": State(KEY, "value"),
        "name": State(NAME, "value"),
        "secret": State(SECRET, "data"),
        "presses": {"button": Input(PRESS, "n_clicks"), "in_name": Input(NAME, "n_submit")},
    },
    queued=False,
    timeout=20,
    prevent_initial_call=True,
)
def start(
    key: Text | None, name: Text | None, secret: NewSecret, presses: dict[str, Any]
) -> Outputs:
    if not any(presses.values()):
        return {}
    classroom = start_class(key or "", name or "", secret)
    return {"started": {"secret": secret, "name": classroom.name}, "next_secret": new_secret()}


in_browser("relay", Output(KEY, "value"), Input(CLASSES, "teacher_key"))
