"""What every page is wrapped in."""

from collections.abc import Sequence
from uuid import uuid4

from dash import dcc, get_relative_path, html, remount
from dash.development.base_component import Component

from dashboard.settings.checks import NEEDS_FILE
from dashboard.settings.setting import Form, Values
from dashboard.widgets.parts import Children, box, button, data, slot


def page(values: Values, scripts: Sequence[str], *children: Children, **given: object) -> Component:
    """`scripts` names the modules in assets/js/pages that run it. They are handed `given`."""
    visit = uuid4().hex
    start = {
        "visit": visit,
        "scripts": scripts,
        "form": values.form.spec(),
        "values": values.texts,
        "notices": values.notices,
        "given": given,
    }
    style = "page page-" + (values.form.path.strip("/") or "home")
    body = [*children, dcc.Store(id="page", data=start), dcc.Store(id="opened")]
    # Scripts change the page behind React's back, so it is built afresh, even over its twin.
    built: Component = remount(html.Div(body, className=style, **data(visit=visit)))
    return built


def dead_end(title: str, words: str, *more: Children, scripts: Sequence[str] = ()) -> Component:
    """A page with no settings, which leaves its address as it is."""
    onward = more or [html.A("Go to the course", href=get_relative_path("/"), className="button")]
    body = box("message", html.H1(title), html.P(words, role="alert"), *onward)
    return page(Values(Form("/message", ()), {}), scripts, body)


def refusal(values: Values) -> Component:
    """In place of a page whose link would open something other than what was meant."""
    if values.refusal != NEEDS_FILE:
        return dead_end("This link cannot be opened", values.refusal)
    choose = button("Choose the file", "choose", "primary", icon="file-earmark-spreadsheet")
    return dead_end(
        "This link needs its file", NEEDS_FILE, choose, slot("said"), scripts=["supply"]
    )
