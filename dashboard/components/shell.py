"""What stays from page to page, and what every page is wrapped in."""

from typing import Literal

import dash_bootstrap_components as dbc
from dash import Input, Output, State, dcc, get_relative_path, html, page_container, remount
from dash.development.base_component import Component
from pydantic import Field

from dashboard.components.custom import Children, in_browser
from dashboard.components.markup import box, button
from dashboard.components.masthead import PROGRESS, masthead
from dashboard.components.work_components import WorkProgress
from dashboard.playback.messages import Message
from dashboard.settings.setting import Values

BROWSER, URL, VISITS, KEPT_BACK = "browser", "url", "visits", "kept-back"
# The last trial outlives its page, so that Back from one of its runs finds it as it was.
TRIAL_PROGRESS, TRIAL_OUTCOMES, TRIAL_PICTURES = (
    "trial-progress",
    "trial-outcomes",
    "trial-pictures",
)

# A page is laid out from its whole link, fragment included, and from what `Address` has kept back.
# `visits` asks for the same one again.
ROUTING_INPUTS: dict[str, Input | State] = {
    "link_": Input(URL, "href"),
    "kept_": Input(KEPT_BACK, "data"),
    "visits_": Input(VISITS, "data"),
}


class Browser(Message):
    """What only the browser knows."""

    origin: str = Field(max_length=300)
    theme: Literal["light", "dark"]


def shell() -> Component:
    silent = dbc.Alert(
        "The server is not answering. Trying again… Anything dimmed is out of date.",
        id="connection",
        color="warning",
        is_open=False,
        className="connection",
    )
    busy = html.P(id="busy", className="busy", role="status")  # busy-note.js writes in it
    stores = BROWSER, VISITS, KEPT_BACK, TRIAL_PROGRESS, TRIAL_OUTCOMES, TRIAL_PICTURES
    location = dcc.Location(id=URL, refresh=False)
    work = WorkProgress(id=PROGRESS)
    return html.Div(
        [page_container, silent, busy, location, work, *(dcc.Store(id=name) for name in stores)]
    )


def page(values: Values, *children: Children) -> Component:
    path, is_embedded = values.form.path, values.texts.get("embed") == "1"
    lesson = values.form.lesson
    names = {path.strip("/") or "home", lesson.front.scene if lesson else ""} - {""}
    main = html.Main(
        list(children), className=" ".join(f"page-{it}" for it in sorted(names)) + " page"
    )
    whole = box("embedded", main) if is_embedded else box("", masthead(path), main)
    fresh: Component = remount(whole)  # or a page opened over itself would keep its old state
    return fresh


def message_page(values: Values, title: str, words: str, *more: Children) -> Component:
    onward = more or [button("Go to the course", href=get_relative_path("/"))]
    return page(values, box("message", html.H1(title), html.P(words, role="alert"), *onward))


in_browser("describeBrowser", Output(BROWSER, "data"), Input(URL, "id"), initial_call=True)
in_browser(
    "readKeptBack",
    Output(KEPT_BACK, "data"),
    Input(URL, "href"),
    Input(VISITS, "data"),
    State(KEPT_BACK, "data"),
    initial_call=True,
)
