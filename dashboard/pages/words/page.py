"""/words. The sliders that change its network go to `update_run`, in trainer/trainer.py."""

import dash_bootstrap_components as dbc
from dash import Input, Output, State, dcc
from dash.development.base_component import Component

from dashboard.pages.words import settings as s
from dashboard.pages.words.own_words import MAX_PASTED, packed_words
from dashboard.pages.words.pictures import OF_THE_LIST, picture_of
from dashboard.scenes.drawn import panels
from dashboard.settings.kinds import UnusableError
from dashboard.settings.setting import Values
from dashboard.settings.training import MAX_SEED
from dashboard.trainer.newest_settings import NewestRun
from dashboard.trainer.run_changes import RunChange
from dashboard.trainer.trainer import MAIN, Trainer
from dashboard.ui.components import in_browser
from dashboard.ui.form_changes import Action, FormChange
from dashboard.ui.latest_callback import Outputs, latest_callback
from dashboard.ui.markup import box, button, with_hidden_label
from dashboard.ui.shell import page

NAME, TEXT, LEARN, LIMIT = "words", "words-text", "words-learn", "words-limit"
TRAINED = "network learning pick samples"


class LearnText(Action):
    applies_to = RunChange
    needs = (s.WORDS.key,)
    text: str

    def apply(self, change: RunChange) -> None:
        try:
            words, notice = packed_words(self.text)
        except UnusableError as error:
            change.notices.append(f"{error} Nothing changed.")
            return
        change.notices += filter(None, [notice])
        change.play_afresh({s.SOURCE.key: "own", s.WORDS.key: words})


class SampleAgain(Action):
    needs = (s.LUCK.key,)

    def apply(self, change: FormChange) -> None:
        change.change({s.LUCK.key: str((change.values[s.LUCK] + 1) % (MAX_SEED + 1))})


def _own_text() -> Component:
    entry = dbc.Textarea(id=TEXT, rows=2, placeholder="Paste your own text here")
    return box(
        "own-text",
        with_hidden_label("Your own text", entry),
        button("Learn my text", color="primary", id=LEARN),
        dcc.Store(id=LIMIT, data=MAX_PASTED),
    )


def layout(values: Values) -> Component:
    trainer = Trainer(values)
    controls = trainer.controls
    start = controls.line(s.START)
    again = button("Write again", "dice-5", id=MAIN.action(SampleAgain()))
    parts = [
        panels.beside(controls, "follows counts network pick", s.START.key, start),
        *panels.sliders(controls, "pick samples", s.TEMPERATURE),
        *panels.sliders(controls, TRAINED, s.DIMENSIONS, s.WINDOW),
        panels.beside(controls, "samples", "again", again),
        panels.beside(controls, "samples learning", "own", _own_text()),
    ]
    lesson = panels.drawn_lesson(trainer, NAME, [panels.drawn(MAIN, NAME)], parts, scored=TRAINED)
    return page(values, draw.gate(), lesson)


@latest_callback(
    output=panels.run_outputs(NAME),
    inputs={"run": NewestRun.inputs(MAIN)},
    urgent=MAIN.step,
)
def draw(run: NewestRun) -> Outputs:
    values, parameters = run.for_scene(NAME)
    if values[s.PICTURE] == panels.ANIMATED:
        return {"picture": "", "follows_run": False}
    return {
        "picture": picture_of(values, parameters).html,
        "follows_run": values[s.PICTURE] not in OF_THE_LIST,
    }


in_browser(
    "sendText",
    Output(MAIN.inbox, "data", allow_duplicate=True),
    Input(LEARN, "n_clicks"),
    State(TEXT, "value"),
    State(LIMIT, "data"),
)
