"""What stands in for a page whose link would open something other than what was meant."""

from typing import Any
from uuid import uuid4

from dash import Input, Output, State, dcc
from dash.development.base_component import Component

from dashboard.errors import UNREADABLE, RefusedError
from dashboard.settings import links
from dashboard.settings.checks import NEEDS_FILE
from dashboard.settings.setting import Values
from dashboard.tables.isolation import UPLOAD_TIMEOUT
from dashboard.tables.points import with_file
from dashboard.tables.preview import upload_bytes
from dashboard.ui.components import Address, in_browser
from dashboard.ui.form import whole_link
from dashboard.ui.form_state import FormState
from dashboard.ui.latest_callback import latest_callback
from dashboard.ui.markup import box, hint
from dashboard.ui.shell import BROWSER, Browser, message_page
from dashboard.ui.transfer import upload_button

FILE, SETTINGS, ADDRESS = "needed-file", "needed-file-settings", "needed-file-address"
READING = "needed-file-reading"


def refused_link(values: Values) -> Component:
    if values.refusal != NEEDS_FILE:
        return message_page(values, "This link cannot be opened", values.refusal)
    asking = box(
        "control-list needed-file",
        upload_button("Choose the file", "file-earmark-spreadsheet", FILE, color="primary"),
        open_with_file.gate(),
        hint("Reading…", id=READING, hidden=True),
        dcc.Store(id=SETTINGS, data=FormState.of(values).model_dump()),
        Address(id=ADDRESS, mirrors=False),
    )
    return message_page(values, "This link needs its file", NEEDS_FILE, asking)


@latest_callback(
    Output(ADDRESS, "go"),
    Input(FILE, "contents"),
    State(SETTINGS, "data"),
    State(BROWSER, "data"),
    queued=False,
    timeout=UPLOAD_TIMEOUT,
    prevent_initial_call=True,
)
def open_with_file(contents: str, state: FormState, browser: Browser) -> dict[str, Any]:
    values = state.values
    if values.refusal != NEEDS_FILE:
        raise RefusedError(UNREADABLE)
    link = links.write(with_file(values, upload_bytes(contents)), keep_points=True)
    return {"link": whole_link(link, browser), "stamp": uuid4().hex}


in_browser("isUnset", Output(READING, "hidden"), Input(FILE, "contents"))
