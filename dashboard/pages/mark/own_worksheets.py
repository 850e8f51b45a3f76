"""The worksheets that the teacher has written in this browser, to mark without their links."""

from typing import Annotated, Any

from dash import Input, Output, State, no_update
from dash.development.base_component import Component
from pydantic import Field

from dashboard.course.worksheets import sheet_links, tidy
from dashboard.errors import RefusedError
from dashboard.lesson_format.source import SourceError
from dashboard.messages import Message
from dashboard.server.dash_internals import CustomComponent
from dashboard.settings.assignment import SET_LINK
from dashboard.settings.worksheets import MAX_TEXT
from dashboard.ui.form import whole_link
from dashboard.ui.form_ids import FormIds
from dashboard.ui.latest_callback import latest_callback
from dashboard.ui.shell import BROWSER, Browser

FORM = FormIds("page", "mark")
ASSIGNMENT, MENU = FORM.control("typed", SET_LINK.key), "mark-drafts"
COMPLETED = (
    "mark-completed"  # a Store that changes when something that Mark was waiting for has come
)


class Chosen(Message):
    text: Annotated[str, Field(max_length=20 * MAX_TEXT)]
    stamp: float
    starts: bool = False  # whether Mark was pressed before it was found


class DraftChooser(CustomComponent):
    """It shows nothing if there are no drafts."""

    wanted: Any  # `name`, of a worksheet that has been set, and `starts`
    chosen: Chosen  # out


def draft_menu() -> list[Component]:
    return [DraftChooser(id=MENU), use_draft.gate()]


@latest_callback(
    Output(ASSIGNMENT, "value", allow_duplicate=True),
    Output(COMPLETED, "data", allow_duplicate=True),
    Input(MENU, "chosen"),
    State(BROWSER, "data"),
    when=Input(MENU, "chosen"),
)
def use_draft(chosen: Chosen, browser: Browser) -> tuple[str, Any]:
    try:
        link = whole_link(sheet_links(tidy(chosen.text)).teacher, browser)
    except SourceError:
        raise RefusedError("That worksheet has a mistake. Mend it in Write first.") from None
    return link, str(chosen.stamp) if chosen.starts else no_update
