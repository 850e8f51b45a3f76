"""Tables with boxes in their rows. There can be thousands, so they are HTML."""

from typing import Any

from dashboard.server.dash_internals import CustomComponent


class PointsTable(CustomComponent):
    """A LiveHtml whose boxes show the points and the comments that the teacher has typed."""

    html: str
    picked: Any  # out


def picks_id(name: Any) -> dict[str, Any]:
    """For a table in which a `data-pick` opens a student's work."""
    return {"picks-work": name}
