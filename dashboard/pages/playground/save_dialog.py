"""The playground's Save: the model, a script, the data, the history and the picture."""

from typing import Any

from dash import Input, Output, html, no_update
from pydantic import Field

from dashboard.dense.inspection import WeightsOnShow
from dashboard.exports.files import EpochScores, are_exact, export_files, history_csv
from dashboard.messages import Message
from dashboard.settings.training import MAX_EPOCHS
from dashboard.trainer.player import player_id
from dashboard.trainer.trainer import MAIN, Trainer
from dashboard.ui.components import Children, in_browser
from dashboard.ui.dialog import dialog, opener_id
from dashboard.ui.form_state import FormState
from dashboard.ui.latest_callback import latest_callback
from dashboard.ui.markup import box, hint
from dashboard.ui.transfer import download_button, download_hint, file_output

NAME, READY = "save", "save-ready"
HISTORY, PICTURE = "foldlab-history.csv", "foldlab-picture.png"
OFFERS = {
    "foldlab-model.json": ("Model (JSON)", "Every weight and setting. Open loads it again."),
    "foldlab_model.py": ("Script (Python)", "The same predictions, with numpy alone."),
    "foldlab-data.csv": ("Data (CSV)", "Each point, with its score and prediction."),
    HISTORY: ("History (CSV)", "Loss and accuracy at each epoch that was shown."),
    PICTURE: ("Picture (PNG)", "The picture on show."),
}


class Captured(Message):
    history: list[EpochScores] = Field(max_length=MAX_EPOCHS + 1)
    picture: str = Field(pattern="^data:")


def save(trainer: Trainer) -> Children:
    press = trainer.controls.button(NAME, "Save", "download", opener_id(NAME))
    if not press:
        return []
    offers = [
        box("offer", download_button(label, filename, ""), hint(words))
        for filename, (label, words) in OFFERS.items()
    ]
    ready = html.Fieldset(offers, id=READY, disabled=True, className="control-list")
    return [
        box("pausing", press, id=trainer.ids.command("capture", NAME)),
        dialog(NAME, "Save", write_files.gate(), write_files.results(ready), download_hint()),
    ]


@latest_callback(
    *map(file_output, OFFERS),
    Output(READY, "disabled"),
    Input(player_id(MAIN), "weights"),
    Input(player_id(MAIN), "captured"),
    Input(MAIN.state, "data"),
    Input(opener_id(NAME), "n_clicks"),
    timeout=20,
)
def write_files(
    weights: WeightsOnShow | None, captured: Captured | None, state: FormState, _: Any
) -> Any:
    if not (weights and captured and are_exact(weights, state.values)):
        return [*[no_update] * len(OFFERS), True]
    files = export_files(state.values, weights)
    files |= {HISTORY: history_csv(captured.history), PICTURE: captured.picture}
    return [*(files[name] for name in OFFERS), False]


# Earlier files are never on offer.
in_browser(
    "isSet", Output(READY, "disabled", allow_duplicate=True), Input(opener_id(NAME), "n_clicks")
)
