"""Code: a panel that leaves the controls in reach, and follows them."""

from typing import Any

import dash_bootstrap_components as dbc
from dash import Input, Output, State, html

from dashboard.catalog import is_dense
from dashboard.exports.code import abridged, notebook, program
from dashboard.exports.libraries import CLASSIFIER_LIBRARIES, LIBRARIES, Library
from dashboard.messages import Message
from dashboard.settings.training import Epoch
from dashboard.trainer.player import player_id
from dashboard.trainer.trainer import MAIN, Trainer
from dashboard.ui.components import Children
from dashboard.ui.dialog import opener_id, side_panel
from dashboard.ui.form_state import FormState
from dashboard.ui.latest_callback import latest_callback
from dashboard.ui.markup import aria, box, hint
from dashboard.ui.transfer import download_button, download_hint, file_output

NAME, LIBRARY, LISTING = "code", "code-library", "code-listing"
SCRIPT, NOTEBOOK = "foldlab_train.py", "foldlab_train.ipynb"


class Linked(Message):
    epoch: Epoch
    start: int | None = None


def code_view(trainer: Trainer) -> Children:
    """For a page's main trainer."""
    press = trainer.controls.button(NAME, "Code", "code-slash", opener_id(NAME))
    if not press:
        return []
    names = LIBRARIES if is_dense(trainer.values.form) else CLASSIFIER_LIBRARIES
    choice = dbc.RadioItems(
        {name: LIBRARIES[name] for name in names},
        "numpy",
        id=LIBRARY,
        name=LIBRARY,
        className="chips",
        inputClassName="btn-check",
    )
    files = download_button("Script", SCRIPT), download_button("Notebook", NOTEBOOK)
    listing = html.Code(id=LISTING)
    parts = [
        box("control", choice, role="radiogroup", **aria(label="Library")),
        write_code.gate(),
        write_code.results(
            box("button-row", *files),
            download_hint(),
            html.Pre(listing, className="code", tabIndex=0),
            className="code-results",
        ),
        hint("Lines of data are cut short here. The downloads have them whole."),
    ]
    return [press, side_panel(NAME, "Code", *parts, className="code-view")]


@latest_callback(
    Output(LISTING, "children"),
    file_output(SCRIPT),
    file_output(NOTEBOOK),
    Input(LIBRARY, "value"),
    Input(MAIN.state, "data"),
    State(player_id(MAIN), "linked"),
    Input(player_id(MAIN), "weights"),  # these change when the run comes to rest
)
def write_code(
    library: Library,
    state: FormState,
    linked: Linked | None,
    _weights: Any,
) -> tuple[str, str, str]:
    text = program(state.values, library, linked.epoch if linked else 0)
    return abridged(text), text, notebook(text)
