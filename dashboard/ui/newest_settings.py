"""A form's settings as its controls have them now, for a callback that draws them.

A callback that waited for the form's own would answer one round trip later. So it reads the
controls and the pressed buttons too, and works out the same change.
"""

from itertools import takewhile
from typing import Any

from dash import Input, State, ctx

from dashboard.messages import Message
from dashboard.settings.setting import Values
from dashboard.ui.form import apply_to, expected_controls
from dashboard.ui.form_changes import Actions, FormChange
from dashboard.ui.form_ids import FormIds
from dashboard.ui.form_state import FormState
from dashboard.ui.latest_callback import as_state, expect_inputs


class NewestSettings(Message):
    controls: list[Any]
    accepted: FormState
    actions: Actions

    @classmethod
    def inputs(cls, ids: FormIds) -> dict[str, Input | State]:
        """They must be the first of a callback's `inputs`."""
        return {
            "controls": Input(ids.controls, "value"),
            "accepted": Input(ids.state, "data"),
            "actions": Input(ids.pressed, "data"),
        }

    @classmethod
    def states(cls, ids: FormIds) -> dict[str, State]:
        """In place of `inputs`, where `also_on` names the few changes that matter."""
        return {name: as_state(source) for name, source in cls.inputs(ids).items()}

    def _start_change(self) -> FormChange:
        return FormChange(self.accepted)

    def change(self) -> FormChange:
        """What the form is about to do. Its arrival will not trigger another call."""
        change = self._start_change()
        foreseen = list(takewhile(lambda action: action.is_foreseen, self.actions))
        held = apply_to(change, self.controls, foreseen)
        expect_inputs(expected_controls(held, change))
        if change.state() != self.accepted:
            expect_inputs({str(Input(ctx.states_list[1]["id"], "data")): change.state()})
        return change

    def state(self) -> FormState:
        return self.change().state()

    def values_for(self, scene: str) -> Values:
        return self.state().values_for(scene)
