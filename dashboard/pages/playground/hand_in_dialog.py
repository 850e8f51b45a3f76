"""The playground's Hand in: a link that carries the exact weights on show."""

from typing import Any

from dash import Input, Output, State, html

from dashboard.course.student_work import in_class_note
from dashboard.dense.inspection import WeightsOnShow
from dashboard.exports.files import are_exact, result_link
from dashboard.trainer.panels import pausing
from dashboard.trainer.player import player_id
from dashboard.trainer.trainer import MAIN, Trainer
from dashboard.ui.components import Children, in_browser
from dashboard.ui.dialog import dialog, dialog_id, opener_id
from dashboard.ui.form import whole_link
from dashboard.ui.form_state import FormState
from dashboard.ui.latest_callback import latest_callback
from dashboard.ui.markup import button, hint
from dashboard.ui.shell import BROWSER, Browser
from dashboard.ui.transfer import copyable, download_button, file_output

NAME, WORDS, LINK, LENGTH, READY = (
    "hand-in",
    "result-words",
    "result",
    "result-length",
    "result-ready",
)
PREPARING = "Preparing the link…"
FILE = "foldlab-result.txt"


def hand_in(trainer: Trainer) -> Children:
    ready = html.Fieldset(
        [
            copyable("Result link", "Copy result link", LINK, "primary"),
            hint(id=LENGTH),
            download_button("Download it as a text file", FILE),
        ],
        id=READY,
        disabled=True,
        className="control-list",
    )
    words = html.P(PREPARING, id=WORDS)
    press = pausing(trainer, NAME, button("Hand in", "send", id=opener_id(NAME)))
    body = in_class_note(), write_result.gate(), write_result.results(words, ready)
    return [press, dialog(NAME, "Hand in", *body)]


@latest_callback(
    Output(WORDS, "children"),
    Output(LINK, "value"),
    Output(LENGTH, "children"),
    file_output(FILE),
    Output(READY, "disabled"),
    Input(player_id(MAIN), "weights"),
    Input(MAIN.state, "data"),
    State(BROWSER, "data"),
    Input(dialog_id(NAME), "is_open"),
)
def write_result(weights: WeightsOnShow | None, state: FormState, browser: Browser, _: Any) -> Any:
    if not (weights and are_exact(weights, state.values)):
        return PREPARING, "", "", "", True
    link = whole_link(result_link(state.values, weights), browser)
    words = f"This link reopens your network exactly as it is at epoch {weights.epoch:,}."
    return words, link, f"Send all {len(link):,} characters of it.", f"{link}\n", False


# An earlier link is never on offer.
_OPENED = Input(opener_id(NAME), "n_clicks")
in_browser("blank", Output(LINK, "value", allow_duplicate=True), _OPENED)
in_browser("isSet", Output(READY, "disabled", allow_duplicate=True), _OPENED)
