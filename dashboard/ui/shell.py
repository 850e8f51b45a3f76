"""What stays from page to page, and what every page is wrapped in."""

from typing import Literal

import dash_bootstrap_components as dbc
from dash import Input, Output, State, dcc, get_relative_path, html, page_container, remount
from dash.development.base_component import Component
from pydantic import Field

from dashboard.messages import Message
from dashboard.settings.setting import Form, Values
from dashboard.ui.components import Children, in_browser
from dashboard.ui.markup import box, button
from dashboard.ui.masthead import masthead

BROWSER, URL, VISITS, KEPT_BACK = "browser", "url", "visits", "kept-back"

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
    zone: str = Field(default="UTC", max_length=100)  # its time zone's name


def shell(*lasting: Component) -> Component:
    silent = dbc.Alert(
        "The server is not answering. Trying again… Anything dimmed is out of date.",
        id="connection",
        color="warning",
        is_open=False,
        className="connection",
    )
    busy = html.P(id="busy", className="busy", role="status")  # busy-note.js writes in it
    stores = BROWSER, VISITS, KEPT_BACK
    location = dcc.Location(id=URL, refresh=False)
    return html.Div(
        [*lasting, page_container, silent, busy, location, *(dcc.Store(id=name) for name in stores)]
    )


def page(values: Values, *children: Children) -> Component:
    path, is_embedded = values.form.path, values.texts.get("embed") == "1"
    lesson = values.form.lesson
    names = {path.strip("/") or "home", lesson.front.scene if lesson else ""} - {""}
    main = html.Main(
        list(children), className=" ".join(f"page-{name}" for name in sorted(names)) + " page"
    )
    whole = box("embedded", main) if is_embedded else box("", masthead(path), main)
    fresh: Component = remount(whole)  # or a page opened over itself would keep its old state
    return fresh


def message_page(values: Values, title: str, words: str, *more: Children) -> Component:
    onward = more or [button("Go to the course", href=get_relative_path("/"))]
    return page(values, box("message", html.H1(title), html.P(words, role="alert"), *onward))


def not_found_page(**_: object) -> Component:
    words = "There is no page at this address. The link may be mistyped or cut short."
    return message_page(Values(Form("/not-found", ()), {}), "Page not found", words)


in_browser("describeBrowser", Output(BROWSER, "data"), Input(URL, "id"), initial_call=True)
in_browser(
    "readKeptBack",
    Output(KEPT_BACK, "data"),
    Input(URL, "href"),
    Input(VISITS, "data"),
    State(KEPT_BACK, "data"),
    initial_call=True,
)
