"""The player of a staged forward pass. assets/js/space/player.js runs it."""

from dash.development.base_component import Component

from dashboard.settings.viewing import PACE
from dashboard.widgets import controls
from dashboard.widgets.parts import Children, aria, box, button, slot


def strip() -> Component:
    return slot("strip", "strip", role="group", **aria(label="Stages"))


def player(*more: Children, label: str = "Play") -> Component:
    return box(
        "player",
        button(label, "run-stages", "primary" if label == "Play" else "", icon="play-fill"),
        slot("scrubber", "timeline"),
        controls.menu(PACE, titled=False),
        *more,
    )


def space(name: str = "space", **more: Children) -> Component:
    return slot(name, "plane", role="img", tabIndex=0, **more)
