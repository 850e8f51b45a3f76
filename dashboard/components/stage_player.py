"""The player of a staged forward pass, and the Interval that polls for its stages."""

from typing import Any

from dash import Input, Output, State, dcc, no_update
from dash.development.base_component import Component

from dashboard.components.custom import (
    Children,
    Orbit,
    PlayLabel,
    StagePlayer,
    StageScrubber,
    in_browser,
)
from dashboard.components.forms.controls import Controls
from dashboard.components.forms.form import PAGE_FORM
from dashboard.components.forms.form_ids import ANY_FORM
from dashboard.components.latest_callback import latest_callback
from dashboard.components.markup import box, button
from dashboard.lesson_maths.stages import stored_stages
from dashboard.playback.stage_names import Stop
from dashboard.settings.viewing import PACE

TICK = 250  # milliseconds


def orbit(controls: Controls, *children: Children, **more: Any) -> Component:
    more = {"label": "A 3D picture. Drag or use the arrow keys to turn it."} | more
    return Orbit(list(children), **controls.bound("several", "turn tilt"), **more)


def play_button(controls: Controls, label: str = "Play", **more: Any) -> Component:
    return button(PlayLabel(label), id=controls.ids.part("play-stages"), **more)


def stage_bar(controls: Controls, *more: Children, label: str = "Play") -> Component:
    play = play_button(controls, label, color="primary" if label == "Play" else "secondary")
    return box(
        "player", play, box("timeline", StageScrubber()), controls.menu(PACE, titled=False), *more
    )


def stored_network_player(controls: Controls, stops: list[Stop], **props: Any) -> list[Component]:
    """A player whose stops show the lessons' stored networks. It polls for each in turn."""
    ids = controls.ids
    return [
        StagePlayer(stops=stops, fetches=True, **({"id": ids.control("tour", "step")} | props)),
        dcc.Interval(id=ids.part("stage-poll"), interval=TICK, disabled=True),
        next_stages.gate(form=ids.name),
    ]


TOUR, POLL = PAGE_FORM.control("tour", "step"), PAGE_FORM.part("stage-poll")


@latest_callback(
    Output(TOUR, "delivered"),
    Input(POLL, "n_intervals"),
    State(TOUR, "wanted"),
    when=State(TOUR, "wanted"),
)
def next_stages(_ticks: Any, wanted: str | None) -> Any:
    return stored_stages(wanted) if wanted else no_update


in_browser("isUnset", Output(POLL, "disabled"), Input(TOUR, "wanted"), initial_call=True)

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
