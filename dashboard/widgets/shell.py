"""What stays on screen from page to page."""

from collections.abc import Mapping

from dash import dcc, get_relative_path, html, page_container
from dash.development.base_component import Component

from dashboard.widgets import gate
from dashboard.widgets.parts import aria, box, button


def shell(menu: Mapping[str, str]) -> Component:
    """`menu` maps each page's path to its short name."""
    links = [html.A(name, href=get_relative_path(path)) for path, name in menu.items()]
    header = html.Header(
        [
            button("Skip to the page", "skip", "skip"),
            html.A("Foldlab", href=get_relative_path("/"), className="brand"),
            html.Nav(links, **aria(label="Pages")),
            button("Switch theme", "theme", "quiet icon-only", icon="circle-half"),
        ],
        className="masthead",
    )
    main = html.Main([html.Div(id="notices", className="notices"), page_container], tabIndex=-1)
    return box("shell", header, main, dcc.Store(id="visit"), *gate.stores())
