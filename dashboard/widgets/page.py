"""What every page is wrapped in."""

from collections.abc import Sequence
from uuid import uuid4

from dash import dcc, html, remount
from dash.development.base_component import Component

from dashboard.settings.setting import Values
from dashboard.widgets.parts import Children, data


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
