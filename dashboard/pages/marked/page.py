"""/marked: what a link from Return marks holds."""

from dash.development.base_component import Component

from dashboard.course.marked_copies import marked_copy_of
from dashboard.settings import links
from dashboard.settings.setting import Values
from dashboard.ui.components import Html
from dashboard.ui.shell import page
from dashboard.ui.templates import render


def layout(values: Values) -> Component:
    copy = marked_copy_of(links.write(values))
    return page(values, Html(html=render("pages/marked/copy.jinja", copy=copy), className="panel"))
