"""/inside: every unit has a picture. Beside the trainer, three more players show three starts."""

from typing import Any

import dash_bootstrap_components as dbc
from dash import Output, State, dcc, html, no_update
from dash.development.base_component import Component

from dashboard.course.stage import optional
from dashboard.scenes.lesson.panels import trainer_lesson
from dashboard.settings.setting import Values
from dashboard.settings.training import EPOCH, INIT, STOP
from dashboard.trainer.components import PlayerProvider, Readout, UnitPicture
from dashboard.trainer.newest_settings import NewestRunSettings
from dashboard.trainer.player import player, player_id
from dashboard.trainer.run_updates import RunUpdate, new_run
from dashboard.trainer.trainer import Trainer
from dashboard.ui.form_ids import FormIds
from dashboard.ui.latest_callback import latest_callback
from dashboard.ui.markup import box
from dashboard.ui.shell import page

FORM = FormIds("trainer", "inside")
STARTS = {"auto": "Random", "constant": "All 0.5", "zeros": "All 0"}
CARDS = {init: FormIds("trainer", f"start-{init}") for init in STARTS}
COMPARED = FORM.part("compared")


def _run(values: Values, init: str) -> RunUpdate:
    epochs = int(values.form.setting(EPOCH.key).default)
    return new_run(values.with_changes(init=init, changes=""), play_to=epochs)


def _card(values: Values, init: str) -> Component:
    words = box(
        "hint",
        html.Strong(STARTS[init]),
        html.Span(
            [
                Readout(name="train_accuracy", public=False),
                " right at epoch ",
                Readout(name="epoch", public=False),
            ]
        ),
        Readout(name="distinct", public=False),
    )
    parts = player(CARDS[init], _run(values, init), {"speed": "180", "stop": STOP.default})
    return PlayerProvider(box("start", UnitPicture(bare=True), words, *parts))


def layout(values: Values) -> Component:
    trainer = Trainer(values, FORM.name)
    options = [{"label": _card(values, init), "value": init} for init in STARTS]
    starts = dbc.RadioItems(
        options,
        **trainer.controls.bound("choice", INIT.key),
        name=trainer.controls.group_name(INIT.key),
        className="starts",
        inputClassName="btn-check",
    )
    compared = dcc.Store(id=COMPARED, data=_run(values, "auto")["link"])
    cards = optional(trainer.controls, "starts", starts, mark="three-starts")
    return page(values, trainer_lesson(trainer, cards), compared, compare_starts.gate())


@latest_callback(
    *(Output(player_id(card), "run", allow_duplicate=True) for card in CARDS.values()),
    Output(COMPARED, "data"),
    inputs={"settings": NewestRunSettings.inputs(FORM), "compared": State(COMPARED, "data")},
    prevent_initial_call=True,
)
def compare_starts(settings: NewestRunSettings, compared: str) -> Any:
    """The cards train again only when the network or its data has changed."""
    values = settings.state().values
    link = _run(values, "auto")["link"]
    return no_update if link == compared else [*(_run(values, init) for init in STARTS), link]
