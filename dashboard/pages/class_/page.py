"""/class's layout, and how it is wired:

Start a class              start.py       gives this browser the class's secret
an Interval, each second   poll           says which parts of the class have changed
the head and the pace      heading.py     follow the version of the settings
each tab                   *_tab.py       follows a version too, and only while it is open
a student's name or cell   student_dialog.py
any button that changes the class         sends a command: see live_class/teacher.py
"""

from typing import Annotated

from dash import Input, Output, State, dcc, html, remount
from dash.development.base_component import Component
from pydantic import Field

from dashboard.classroom.access import Secret, hashed
from dashboard.classroom.errors import NoAccessError
from dashboard.classroom.versions import versions_of
from dashboard.live_class.components import ClassMenu, ForgetClass, OwnClasses
from dashboard.live_class.teacher import QUEUE
from dashboard.pages.class_ import (
    ask_tab,
    drawings_tab,
    heading,
    marks_tab,
    room_tab,
    students_tab,
    term_tab,
    together_tab,
    wall_tab,
)
from dashboard.pages.class_.settings_dialog import settings_dialog
from dashboard.pages.class_.start import START, start_form
from dashboard.pages.class_.student_dialog import student_dialog
from dashboard.pages.class_.wiring import CLASSES, NETWORKS, SETTINGS, WORK
from dashboard.settings.setting import Values
from dashboard.ui.components import in_browser
from dashboard.ui.latest_callback import Outputs, latest_callback
from dashboard.ui.markup import box
from dashboard.ui.shell import page
from dashboard.ui.tabs import MAIN, tabs

TICK = 1000  # milliseconds
POLL, BODY, SHOWN = "class-poll", "class-body", "class-shown"
VERSIONS = {"settings": SETTINGS, "work": WORK, "networks": NETWORKS}
EVERY_TAB = (
    room_tab,
    ask_tab,
    wall_tab,
    together_tab,
    drawings_tab,
    marks_tab,
    term_tab,
    students_tab,
)
FRAMED = "A teacher's page cannot be used inside another site. Open it in a tab of its own."

Version = Annotated[str, Field(max_length=100)]


def layout(values: Values) -> Component:
    stores = [SHOWN, *(str(version.component_id) for version in VERSIONS.values())]
    return page(
        values,
        html.P(FRAMED, className="refusal if-framed"),
        box(
            "unless-framed",
            OwnClasses(id=CLASSES),
            poll.gate(),
            start_form(),
            html.Div(id=BODY),
            dcc.Interval(id=POLL, interval=TICK, disabled=True),
            *(dcc.Store(id=name, data="") for name in stores),
        ),
    )


def _body() -> Component:
    return box(
        "control-list",
        *heading.layout(),
        tabs(MAIN, {tab.NAME: tab.layout() for tab in EVERY_TAB}),
        heading.footer(),
        student_dialog(),
        settings_dialog(),
    )


def _lost(why: str) -> Component:
    ways = box("button-row", ClassMenu(can_start=True), ForgetClass("Forget this link"))
    return box("message", html.H1("This class is not open"), html.P(why, role="alert"), ways)


@latest_callback(
    output={
        "body": Output(BODY, "children"),
        "shown": Output(SHOWN, "data"),
        **{name: Output(version.component_id, "data") for name, version in VERSIONS.items()},
    },
    inputs={
        "secret": Input(CLASSES, "secret"),
        "shown": State(SHOWN, "data"),
        "had": {name: State(version.component_id, "data") for name, version in VERSIONS.items()},
    },
    also_on=[Input(POLL, "n_intervals"), Input(QUEUE, "results")],
    greys_out=[],
    queued=False,
    prevent_initial_call=True,
    quiet=True,
)
def poll(secret: Secret | None, shown: Version, had: dict[str, Version]) -> Outputs:
    """`shown` says whose class the body is for. Another class gets a new one, with nothing kept."""
    if not secret:
        return {"body": None, "shown": ""}
    try:
        versions = versions_of(secret)._asdict()
    except NoAccessError as error:
        return {} if shown == "lost" else {"body": _lost(str(error)), "shown": "lost"}
    found: Outputs = {name: now for name, now in versions.items() if now != had[name]}
    if shown != (whose := hashed(secret)[:12]):
        found |= {"body": remount(_body()), "shown": whose}
    return found


_SECRET = Input(CLASSES, "secret")
in_browser("isUnset", Output(POLL, "disabled"), _SECRET)
in_browser("isSet", Output(START, "hidden"), _SECRET)
in_browser("isUnset", Output(BODY, "hidden"), _SECRET)
