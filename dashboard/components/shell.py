"""What stays from page to page, and what every page is wrapped in."""

from collections.abc import Callable
from typing import Literal

import dash_bootstrap_components as dbc
from dash import Input, Output, State, dcc, get_relative_path, html, page_container, remount
from dash.development.base_component import Component
from pydantic import Field

from dashboard.components.custom import Children, in_browser
from dashboard.components.markup import aria, box, button
from dashboard.lessons.course import course
from dashboard.playback.messages import Message
from dashboard.settings.setting import Values

BROWSER, URL, VISITS, THEME_SWITCH = "browser", "url", "visits", "theme-switch"
WORK = "work"  # a student's answers to every lesson, which outlast the visit
# The last trial outlives its page, so that Back from one of its runs finds it as it was.
TRIAL_PROGRESS, TRIAL_OUTCOMES, TRIAL_PICTURES = (
    "trial-progress",
    "trial-outcomes",
    "trial-pictures",
)

# A page is laid out from its whole link, fragment included. `visits` asks for the same one again.
ROUTING_INPUTS: dict[str, Input | State] = {
    "link_": Input(URL, "href"),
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
    stores = BROWSER, VISITS, TRIAL_PROGRESS, TRIAL_OUTCOMES, TRIAL_PICTURES
    location = dcc.Location(id=URL, refresh=False)
    work = dcc.Store(id=WORK, storage_type="local")
    return html.Div(
        [page_container, silent, location, work, *(dcc.Store(id=name) for name in stores)]
    )


def _masthead(here: str) -> Component:
    pages = {path: lesson.front.menu for path, lesson in course().items()} | {
        "/write": "Write",
        "/mark": "Mark",
    }

    def links(kind: Callable[..., Component]) -> list[Component]:
        # To Dash the page on show is no change, so its own link loads it afresh.
        return [
            kind(
                name, href=get_relative_path(path), active=path == here, external_link=path == here
            )
            for path, name in pages.items()
        ]

    menu = dbc.DropdownMenu(links(dbc.DropdownMenuItem), label=pages.get(here, "Pages"), nav=True)
    wide, narrow = dbc.Nav(links(dbc.NavLink), className="wide"), dbc.Nav(menu, className="narrow")
    theme = button("Switch theme", "circle-half", id=THEME_SWITCH, className="quiet icon-only")
    return html.Header(
        [
            dcc.Link("Foldlab", href=get_relative_path("/"), className="brand"),
            html.Nav([wide, narrow], **aria(label="Pages")),
            theme,
        ],
        className="masthead",
    )


def page(values: Values, *children: Children) -> Component:
    path, is_embedded = values.form.path, values.texts.get("embed") == "1"
    lesson = values.form.lesson
    names = {path.strip("/") or "home", lesson.front.scene if lesson else ""} - {""}
    main = html.Main(
        list(children), className=" ".join(f"page-{it}" for it in sorted(names)) + " page"
    )
    whole = box("embedded", main) if is_embedded else box("", _masthead(path), main)
    fresh: Component = remount(whole)  # or a page opened over itself would keep its old state
    return fresh


def message_page(values: Values, title: str, words: str, *more: Children) -> Component:
    onward = more or [button("Go to the course", href=get_relative_path("/"))]
    return page(values, box("message", html.H1(title), html.P(words, role="alert"), *onward))


in_browser("describeBrowser", Output(BROWSER, "data"), Input(URL, "id"), initial_call=True)
in_browser("switchTheme", Input(THEME_SWITCH, "n_clicks"))
