"""What stands in for a page whose link would open something other than what was meant."""

from dash.development.base_component import Component

from dashboard.components.shell import message_page
from dashboard.settings.setting import Values


def refused_link(values: Values, link: str) -> Component:
    return message_page(values, "This link cannot be opened", values.refusal)
