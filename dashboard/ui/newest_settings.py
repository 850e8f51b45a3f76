"""A form's settings as its controls have them now, for a callback that draws them.

A callback that waited for the form's own would answer one round trip later. So it reads the
controls too, and works out the same change. What a button does still comes from the form's state.
"""

from typing import Any

from dash import Input, State, ctx

from dashboard.messages import Message
from dashboard.settings.setting import Values
from dashboard.ui.form import apply_to, expected_controls
from dashboard.ui.form_changes import FormChange
from dashboard.ui.form_ids import FormIds
from dashboard.ui.form_state import FormState
from dashboard.ui.latest_callback import expect_inputs


class NewestSettings(Message):
    controls: list[Any]
    accepted: FormState

    @classmethod
    def inputs(cls, ids: FormIds) -> dict[str, Input | State]:
        """They must be the first of a callback's `inputs`."""
        return {"controls": Input(ids.controls, "value"), "accepted": Input(ids.state, "data")}

    @staticmethod
    def states(ids: FormIds) -> dict[str, State]:
        """In place of `inputs`, where `also_on` names the few controls that matter."""
        return {"controls": State(ids.controls, "value"), "accepted": State(ids.state, "data")}

    def _start_change(self) -> FormChange:
        return FormChange(self.accepted)

    def _can_be_shown(self, change: FormChange) -> bool:
        return True

    def state(self) -> FormState:
        """The state that the form is about to have. Its arrival will not trigger another call."""
        change = self._start_change()
        held = apply_to(change, self.controls, [])
        if not self._can_be_shown(change):
            return self.accepted
        state, store = change.state(), str(Input(ctx.states_list[1]["id"], "data"))
        expected = {} if state == self.accepted else {store: state}
        expect_inputs(expected | expected_controls(held, change))
        return state

    def values_for(self, scene: str) -> Values:
        return self.state().values_for(scene)
