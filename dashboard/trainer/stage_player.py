"""The buttons and the scrubber of a staged forward pass."""

from typing import Any

from dash import Input, Output
from dash.development.base_component import Component

from dashboard.settings.viewing import PACE
from dashboard.trainer.components import PlayLabel, StageScrubber
from dashboard.ui.components import Children, in_browser
from dashboard.ui.controls import Controls
from dashboard.ui.form import PAGE_FORM
from dashboard.ui.form_ids import ANY_FORM
from dashboard.ui.markup import box, button


def play_button(controls: Controls, label: str = "Play", **more: Any) -> Component:
    return button(PlayLabel(label), id=controls.ids.part("play-stages"), **more)


def stage_bar(
    controls: Controls, *more: Children, label: str = "Play", color: str = "primary"
) -> Component:
    play = play_button(controls, label, color=color, className="play-stages")
    return box(
        "player", play, box("timeline", StageScrubber()), controls.menu(PACE, titled=False), *more
    )


# A stage player holds either the `stage` setting, or a tour's step.
for _kind in ("stage", "tour"):
    _player = ANY_FORM.control(_kind, "stage" if _kind == "stage" else "step")
    in_browser("relay", Output(_player, "toggles"), Input(ANY_FORM.part("play-stages"), "n_clicks"))
    in_browser(
        "relay", Output(_player, "pace"), Input(ANY_FORM.choice(PACE), "value"), initial_call=True
    )
    _player = PAGE_FORM.control(_kind, _player["key"])
    in_browser("replayMove", Output(_player, "replay"), Input(PAGE_FORM.state, "data"))
    in_browser(
        "relay",
        Output(PAGE_FORM.part("reached"), "data", allow_duplicate=True),
        Input(_player, "reached"),
    )
