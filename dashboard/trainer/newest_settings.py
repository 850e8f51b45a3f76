"""NewestSettings for a form that may train. There a change also depends on the player."""

from typing import NamedTuple

from dash import ALL, Input, State, ctx

from dashboard.dense.inspection import WeightsOnShow
from dashboard.settings.setting import Values
from dashboard.trainer.comparison_changes import change_for
from dashboard.trainer.models import parameters_on_show
from dashboard.trainer.run_changes import Position, RunChange
from dashboard.trainer.run_updates import weights_after
from dashboard.ui.form_changes import FormChange
from dashboard.ui.form_ids import FormIds
from dashboard.ui.form_state import FormState
from dashboard.ui.latest_callback import expect_inputs
from dashboard.ui.newest_settings import NewestSettings
from engine import Array


class NewestRunSettings(NewestSettings):
    positions: list[Position | None]  # one, or none if the form does not train

    @classmethod
    def inputs(cls, ids: FormIds) -> dict[str, Input | State]:
        return super().inputs(ids) | {"positions": State(ids.control(ALL, "select"), "position")}

    def _start_change(self) -> FormChange:
        # A form that does not train may have another control with the player's key.
        if ctx.states_list[1]["id"]["owner"] != "trainer" or not self.positions:
            return super()._start_change()
        return change_for(self.accepted, self.positions[0])


class RunOnShow(NamedTuple):
    state: FormState
    weights: WeightsOnShow | None  # None while the player is on its way to them


class NewestRun(NewestRunSettings):
    """For a callback that also reads the player's weights."""

    on_show: list[WeightsOnShow | None]  # one, or none if the form does not train

    @classmethod
    def inputs(cls, ids: FormIds) -> dict[str, Input | State]:
        return super().inputs(ids) | {"on_show": Input(ids.control(ALL, "select"), "weights")}

    def coming(self) -> RunOnShow:
        """What the form and the player are about to have."""
        change, weights = self.change(), next(iter(self.on_show), None)
        if isinstance(change, RunChange) and change.alters_run:
            if change.needs_other_weights:
                weights = weights_after(change, weights)
            named = weights and weights.model_dump(include={"link", "epoch", "exact"})
            expect_inputs({str(Input(ctx.states_list[4][0]["id"], "weights")): named})
        return RunOnShow(change.state(), weights)

    def for_scene(self, scene: str) -> tuple[Values, Array | None]:
        """The settings, and the parameters that go with them."""
        state, weights = self.coming()
        values = state.values_for(scene)
        return values, parameters_on_show(values, weights)
