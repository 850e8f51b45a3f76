"""The trainer: an All-in-One component that trains a network live. Any number can share a page.

    trainer = Trainer(values, "left")
    trainer.around(panels.transport(trainer), panels.field(trainer), trainer.controls.slider(LR))

Every trainer needs a Copy link. Its other panels, in panels.py, are optional.
"""

from typing import Any, TypedDict

from dash import ALL, Input, Output, State, dcc, no_update
from dash.development.base_component import Component

from dashboard.dense.stage_names import Stop, stage_names, stops_at
from dashboard.settings import training as s
from dashboard.settings.checks import network_of
from dashboard.settings.presets import link_to
from dashboard.settings.setting import Values
from dashboard.trainer.comparison_changes import change_for
from dashboard.trainer.components import PlayerProvider
from dashboard.trainer.player import PLAYER, TRAINER, player
from dashboard.trainer.run_changes import AnyCheckpoint, Position, RunChange
from dashboard.trainer.run_updates import new_run, new_slice, run_update
from dashboard.ui.components import Children, in_browser
from dashboard.ui.controls import Controls
from dashboard.ui.form import (
    apply_to,
    form_inputs,
    form_outputs,
    form_parts,
    form_results,
    whole_link,
)
from dashboard.ui.form_changes import Actions
from dashboard.ui.form_ids import FormIds
from dashboard.ui.form_state import FormState
from dashboard.ui.latest_callback import Outputs, latest_callback
from dashboard.ui.shell import Browser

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
        self.controls = Controls(
            self.ids, change_for(FormState.of(values), None).on_controls(values)
        )

    def around(self, *children: Children) -> Component:
        """The trainer's panels and controls must all be among these children."""
        ids, values, shown = self.ids, self.values, self.controls.values
        # The first reply would bring only the link, and Copy link can ask for that.
        gate = update_run.gate(is_answered=not self.in_address, form=ids.name)
        parts = [
            form_parts(ids, values, gate, self.in_address, shown),
            *player(ids, new_run(values), shown.for_browser, values[s.SELECT]),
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
    output={
        **form_outputs(TRAINER),
        "run": Output(PLAYER, "run"),
        "slice": Output(PLAYER, "slice"),
        "epoch_links": Output(TRAINER.part("epoch-links"), "data"),
        "stops": Output(TRAINER.control("stage", ALL), "stops"),
    },
    inputs={
        **form_inputs(TRAINER),
        "position": State(PLAYER, "position"),
        "checkpoint": State(PLAYER, "checkpoint"),
    },
    also_on=[Input(PLAYER, "phase")],  # playing past a live change moves its control
    greys_out=[TRAINER.part("provider"), TRAINER.part("link")],
)
def update_run(
    controls: list[Any],
    actions: Actions,
    state: FormState,
    browser: Browser,
    position: Position | None,
    checkpoint: AnyCheckpoint | None,
) -> Outputs:
    """A control has changed: work out the new settings, and the first reel of their run."""
    change = change_for(state, position)
    held = apply_to(change, controls, actions)
    found = form_results(held, change, browser) | {
        "run": run_update(change, checkpoint) or no_update,
        "slice": new_slice(change) or no_update,
        "epoch_links": _epoch_links(change, browser),
    }
    if change.restart:
        found["stops"] = [space_stops(change.values) for kind, _ in held if kind == "stage"]
    return found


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
