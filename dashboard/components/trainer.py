"""The trainer: an All-in-One component that trains a network live. Any number can share a page.

    trainer = Trainer(values, "left")
    trainer.around(panels.transport(trainer), panels.field(trainer), trainer.controls.slider(LR))

Every trainer needs a Copy link. Its other panels, in trainer_panels.py, are optional.
"""

from typing import Any, TypedDict

from dash import ALL, Input, Output, State, dcc, no_update
from dash.development.base_component import Component

from dashboard.components.custom import Children, PlayerProvider, in_browser
from dashboard.components.forms.controls import Controls
from dashboard.components.forms.form import (
    Actions,
    form_inputs,
    form_outputs,
    form_parts,
    form_results,
    held_values,
    read_controls,
    whole_link,
)
from dashboard.components.forms.form_ids import FormIds
from dashboard.components.latest_callback import latest_callback
from dashboard.components.player import PLAYER, TRAINER, player
from dashboard.components.shell import Browser
from dashboard.playback.stage_names import Stop, stage_names, stops_at
from dashboard.settings import training as s
from dashboard.settings.checks import network_of
from dashboard.settings.presets import link_to
from dashboard.settings.setting import Values
from dashboard.updates.comparison_changes import change_for
from dashboard.updates.form_changes import FormState
from dashboard.updates.run_changes import Position, RunChange
from dashboard.updates.run_updates import new_run, new_slice, run_update

EPOCH_MARK = "ANY"
MAIN = FormIds("trainer", "main")  # a page's only trainer, unless it is given a name


class EpochLinks(TypedDict):
    """The link with a gap for the epoch, which the browser fills as the run plays."""

    start: int
    before: str
    after: str
    usual_epoch: int  # the page's default, which a link leaves out
    usual: str


class Trainer:
    def __init__(self, values: Values, name: str = MAIN.name, in_address: bool = True) -> None:
        """At most one trainer on a page is `in_address`."""
        self.values, self.in_address = values, in_address
        self.ids = FormIds("trainer", name)
        self.controls = Controls(self.ids, change_for(FormState.of(values), None).shown)

    def around(self, *children: Children) -> Component:
        """The trainer's panels and controls must all be among these children."""
        ids, values, state = self.ids, self.values, FormState.of(self.controls.values)
        parts = [
            form_parts(ids, values, update_run.gate(form=ids.name), self.in_address, state.shown),
            *player(ids, new_run(values), state.shown, values[s.SELECT]),
            dcc.Store(id=ids.part("epoch-links")),
        ]
        return PlayerProvider([*parts, *children], id=ids.part("provider"))


def space_stops(values: Values) -> list[Stop]:
    names = [stage["name"] for stage in stage_names(network_of(values))]
    return stops_at(names, ["grid", "followed"])


def _epoch_links(change: RunChange, browser: Browser) -> EpochLinks:
    def at(epoch: str) -> str:
        return whole_link(link_to(change.values.with_changes(epoch=epoch)), browser)

    usual = change.values.form.setting(s.EPOCH.key).default
    before, _, after = at(EPOCH_MARK).partition(f"epoch={EPOCH_MARK}")
    return {
        "start": change.start,
        "before": f"{before}epoch=",
        "after": after,
        "usual_epoch": int(usual),
        "usual": at(usual),
    }


@latest_callback(
    *form_outputs(TRAINER),
    Output(PLAYER, "run"),
    Output(PLAYER, "slice"),
    Output(TRAINER.part("epoch-links"), "data"),
    Output(TRAINER.control("stage", ALL), "stops"),
    *form_inputs(TRAINER),  # every slider, menu and switch, and the buttons
    Input(PLAYER, "phase"),
    State(PLAYER, "position"),
    dims=[TRAINER.part("provider"), TRAINER.part("link")],
)
def update_run(
    controls: list[Any],
    actions: Actions,
    state: FormState,
    browser: Browser,
    _phase: Any,
    position: Position | None,
) -> list[Any]:
    held, change = held_values(controls), change_for(state, position)
    change.apply(*read_controls(held, change.held), actions)
    stops = space_stops(change.values) if change.restart else no_update
    return [
        *form_results(held, change, browser),
        run_update(change) or no_update,
        new_slice(change) or no_update,
        _epoch_links(change, browser),
        [stops for kind, _ in held if kind == "stage"],
    ]


in_browser(
    "viewOptions",
    Output(PLAYER, "options"),
    Input(TRAINER.control("choice", ALL), "value"),
    Input(TRAINER.control("switch", ALL), "value"),
    Input(TRAINER.state, "data"),
)
in_browser(
    "linkAtEpoch",
    Output(TRAINER.part("link"), "content", allow_duplicate=True),
    Input(PLAYER, "linked"),
    Input(TRAINER.part("epoch-links"), "data"),
)
