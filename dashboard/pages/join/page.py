"""/join: the form for joining, or else the student's own list of work."""

from typing import Annotated, Any

import dash_bootstrap_components as dbc
from dash import Input, Output, State, dcc, get_relative_path, html
from dash.development.base_component import Component
from pydantic import Field

from dashboard.classroom.access import NewSecret, Secret, new_secret
from dashboard.classroom.classes import CODE_LENGTH, IDLE_DAYS
from dashboard.classroom.joining import join, names_to_pick, tidy_code
from dashboard.classroom.own_work import own_work
from dashboard.classroom.texts import Text
from dashboard.course.components import WorkOffer
from dashboard.course.hand_ins import MAX_NAME
from dashboard.errors import RefusedError
from dashboard.live_class.components import JoinState, OwnAnswers, PersonalLink
from dashboard.live_class.student import JOIN_PATH, LINK
from dashboard.pages.join import CODE
from dashboard.pages.join.work_list import work_list
from dashboard.settings.setting import Values
from dashboard.ui.components import Children, in_browser
from dashboard.ui.latest_callback import Outputs, latest_callback
from dashboard.ui.markup import box, button, field, hint, menu_options
from dashboard.ui.shell import BROWSER, Browser, page

CODE_BOX, FOUND, PICK, PICK_ROW, NAME, JOIN, SECRET, WORK, SWITCH = (
    f"join-{part}"
    for part in ("code", "found", "pick", "pick-row", "name", "join", "secret", "work", "switch")
)
UNPICKED = " "  # a dbc.Select shows nothing for the value ""
WHAT_IS_SEEN = (
    "Your teacher will see your name, your answers, which step you are on, and your networks. The "
    "class may see your votes, answers and networks, with no name. It is all deleted when your "
    f"teacher says, or {IDLE_DAYS} days after the class is last used, unless they keep it longer."
)
Code = Annotated[Text, Field(max_length=40)]


def _form(code: str) -> Component:
    """A shared browser must not suggest the last student's name."""
    code_box = dbc.Input(
        id=CODE_BOX, value=code, maxlength=12, autocomplete="off", autofocus=not code
    )
    name_box = dbc.Input(
        id=NAME, value="", maxlength=MAX_NAME, autocomplete="off", autofocus=bool(code)
    )
    pick = field("Find yourself on the list", dbc.Select([], UNPICKED, id=PICK))
    form = box(
        "panel control-list join-form",
        html.H1("Join a class"),
        field("Class code", code_box),
        html.P(id=FOUND, role="status"),
        html.Div(pick, id=PICK_ROW, hidden=True),
        field("Your name", name_box),
        OwnAnswers(),
        look_up.gate(),
        join_class.gate(),
        button("Join", color="primary", id=JOIN),
        hint(WHAT_IS_SEEN),
        hint("Have a personal link? Paste it into either box."),
        dcc.Store(id=SECRET, data=new_secret()),
    )
    offer = WorkOffer(html.P("Have you worked on this computer before?"), className="panel")
    return box("control-list", offer, form)


def layout(values: Values) -> Component:
    own = box(
        "control-list",
        show_work.gate(),
        html.Div(id=WORK, className="control-list"),
        PersonalLink(home=get_relative_path(JOIN_PATH)),
        box("hint", button("Not you, or another class? Change student", color="link", id=SWITCH)),
    )
    return page(values, JoinState([_form(values[CODE]), own]))


@latest_callback(
    output={
        "found": Output(FOUND, "children"),
        "names": Output(PICK, "options"),
        "has_no_list": Output(PICK_ROW, "hidden"),
    },
    inputs={"code": Input(CODE_BOX, "value")},
    greys_out=[],
    queued=False,
)
def look_up(code: Code | None) -> Outputs:
    found, names = "", list[str]()
    if code and len(tidy_code(code)) >= CODE_LENGTH:
        try:
            found, names = names_to_pick(code)
        except RefusedError as error:
            found = str(error)
    options = menu_options({UNPICKED: "Choose…"} | {name: name for name in names})
    return {"found": found, "names": options, "has_no_list": not names}


@latest_callback(
    output={"joined": Output(LINK, "joined"), "next_secret": Output(SECRET, "data")},
    inputs={
        "code": State(CODE_BOX, "value"),
        "name": State(NAME, "value"),
        "secret": State(SECRET, "data"),
        "presses": {
            "button": Input(JOIN, "n_clicks"),
            "in_name": Input(NAME, "n_submit"),
        },
    },
    queued=False,
    prevent_initial_call=True,
)
def join_class(
    code: Code | None, name: Text | None, secret: NewSecret, presses: dict[str, Any]
) -> Outputs:
    """The secret came with the page. So if the reply is lost, sending it again joins nobody new."""
    if not any(presses.values()):
        return {}
    join(code or "", name or "", secret)
    return {"joined": secret, "next_secret": new_secret()}


@latest_callback(
    Output(WORK, "children"),
    Input(LINK, "secret"),
    State(BROWSER, "data"),
    also_on=[Input(LINK, "version"), Input(WORK, "id")],
    greys_out=[],
    queued=False,
)
def show_work(secret: Secret | None, browser: Browser) -> Children:
    return work_list(own_work(secret), browser.zone) if secret else None


in_browser("pickName", Output(NAME, "value"), Input(PICK, "value"))
in_browser("changeStudent", Input(SWITCH, "n_clicks"))
