"""What an unknown address shows. Dash finds this page by its file name."""

from dash.development.base_component import Component

from dashboard.settings.setting import Values
from dashboard.widgets.page import dead_end


def layout(_: Values) -> Component:
    words = "There is no page at this address. The link may be mistyped or cut short."
    return dead_end("Page not found", words)
