"""A stage player for stored networks, and the Interval that polls for their stages."""

from typing import Any

from dash import Input, Output, State, dcc, no_update
from dash.development.base_component import Component

from dashboard.dense.stage_names import Stop
from dashboard.scenes.stored_networks.model import stored_stages
from dashboard.trainer.components import StagePlayer
from dashboard.ui.components import in_browser
from dashboard.ui.controls import Controls
from dashboard.ui.form import PAGE_FORM
from dashboard.ui.latest_callback import latest_callback

TICK = 250  # milliseconds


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
    State(TOUR, "wanted"),
    also_on=[Input(POLL, "n_intervals")],
    when=State(TOUR, "wanted"),
)
def next_stages(wanted: str | None) -> Any:
    return stored_stages(wanted) if wanted else no_update


in_browser("isUnset", Output(POLL, "disabled"), Input(TOUR, "wanted"), initial_call=True)
