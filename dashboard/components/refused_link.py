"""What stands in for a page whose link would open something other than what was meant."""

from typing import Any
from uuid import uuid4

from dash import Input, Output, State, dcc
from dash.development.base_component import Component

from dashboard.components.custom import Address, in_browser
from dashboard.components.forms.form import whole_link
from dashboard.components.latest_callback import UNREADABLE, latest_callback
from dashboard.components.markup import box, hint
from dashboard.components.shell import BROWSER, Browser, message_page
from dashboard.components.transfer import upload_button
from dashboard.playback.messages import RefusedError
from dashboard.settings import links
from dashboard.settings.checks import NEEDS_FILE
from dashboard.settings.setting import Values
from dashboard.tables.isolation import UPLOAD_TIMEOUT
from dashboard.tables.points import with_file
from dashboard.tables.preview import upload_bytes
from dashboard.updates.form_changes import FormState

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
