"""What an unknown address shows. Dash finds this page by its file name."""

from dash.development.base_component import Component

from dashboard.components.shell import message_page
from dashboard.settings.setting import Values


def layout(values: Values) -> Component:
    words = "There is no page at this address. The link may be mistyped or cut short."
    return message_page(values, "Page not found", words)
