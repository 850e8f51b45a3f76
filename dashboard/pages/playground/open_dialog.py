"""The playground's Open: a saved model or a link. A link can also be pasted onto the page."""

from typing import Any

import dash_bootstrap_components as dbc
from dash import Input, Output, State, no_update

from dashboard.errors import RefusedError
from dashboard.pages.playground.opening import PASTED_LINK, link_to_open, text_to_open
from dashboard.settings.links import MAX_CHARACTERS
from dashboard.tables.preview import upload_bytes
from dashboard.trainer.trainer import MAIN, Trainer
from dashboard.ui.actions import GoTo
from dashboard.ui.components import Children, PasteListener, in_browser
from dashboard.ui.dialog import dialog, opener_id
from dashboard.ui.form import notice_box, send
from dashboard.ui.form_state import FormState
from dashboard.ui.latest_callback import latest_callback, triggered_by
from dashboard.ui.markup import box, button, hint, with_hidden_label
from dashboard.ui.transfer import Pasted, upload_button

NAME, BOX, GO, FILE, PASTE = "open", "open-box", "open-go", "open-file", "open-paste"
SUBMITTED, PRESSED, CHOSEN = Input(BOX, "n_submit"), Input(GO, "n_clicks"), Input(FILE, "contents")


def open_saved(trainer: Trainer) -> Children:
    press = trainer.controls.button(NAME, "Open", "folder2-open", opener_id(NAME))
    if trainer.controls.is_locked(NAME):
        return [press]
    entry = dbc.Input(id=BOX, value="", autofocus=True, autocomplete="off")
    named = with_hidden_label("Link to open", entry)
    body = (
        open_given.gate(),
        hint("Paste a link from any Foldlab server, or from TensorFlow Playground."),
        box("button-row copyable", named, button("Open link", color="primary", id=GO)),
        box("button-row", upload_button("Choose a saved model", "file-earmark", FILE)),
    )
    listener = PasteListener(id=PASTE, pattern=PASTED_LINK)
    return [press, dialog(NAME, "Open", *body), listener, open_pasted.gate()]


def _go(text: str, state: FormState) -> Any:
    link = link_to_open(text, state.values)
    if len(link) > MAX_CHARACTERS:
        raise RefusedError(f"This link is longer than {MAX_CHARACTERS:,} characters.")
    return send(GoTo(link=link))


@latest_callback(
    Output(MAIN.inbox, "data", allow_duplicate=True),
    State(BOX, "value"),
    CHOSEN,
    State(MAIN.state, "data"),
    SUBMITTED,
    PRESSED,
    prevent_initial_call=True,
)
def open_given(typed: str, file: str | None, state: FormState, *clicks: int | None) -> Any:
    if file and triggered_by(CHOSEN):
        return _go(text_to_open(upload_bytes(file)), state)
    is_asked = any(clicks) and (triggered_by(SUBMITTED) or triggered_by(PRESSED))
    return _go(typed, state) if is_asked else no_update


@latest_callback(
    Output(MAIN.inbox, "data", allow_duplicate=True),
    Output(MAIN.part("notices"), "children", allow_duplicate=True),
    Input(PASTE, "pasted"),
    State(MAIN.state, "data"),
    when=Input(PASTE, "pasted"),
    greys_out=[],
)
def open_pasted(pasted: Pasted, state: FormState) -> tuple[Any, Any]:
    try:
        return _go(pasted.text, state), no_update
    except RefusedError as error:
        return no_update, notice_box([str(error)])


# The same file can then be chosen again.
in_browser("blank", Output(FILE, "contents"), Input(opener_id(NAME), "n_clicks"))
