"""What an unknown address shows. Dash finds this page by its file name."""

from dash import get_relative_path, html
from dash.development.base_component import Component

from dashboard.settings.setting import Values
from dashboard.widgets.page import page
from dashboard.widgets.parts import box


def layout(values: Values) -> Component:
    message = box(
        "message",
        html.H1("Page not found"),
        html.P("There is no page at this address. The link may be mistyped or cut short."),
        html.A("Go to the course", href=get_relative_path("/"), className="button primary"),
    )
    return page(values, [], message)
