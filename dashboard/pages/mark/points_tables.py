"""Tables with a box for points in each row. There can be thousands, so they are HTML."""

from dashboard.server.dash_internals import CustomComponent
from dashboard.ui.templates import macros

TABLES = macros("pages/mark/points_tables.jinja")


class PointsTable(CustomComponent):
    """mark_tables/typed.js keeps what is typed in its boxes."""

    html: str
