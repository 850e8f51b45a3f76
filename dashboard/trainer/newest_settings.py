"""NewestSettings for a form that may train. There a change also depends on the player."""

from dash import ALL, Input, State

from dashboard.trainer.comparison_changes import change_for
from dashboard.trainer.run_changes import Position, RunChange
from dashboard.ui.form_changes import FormChange
from dashboard.ui.form_ids import FormIds
from dashboard.ui.newest_settings import NewestSettings


class NewestRunSettings(NewestSettings):
    positions: list[Position | None]  # one, or none if the form does not train

    @classmethod
    def inputs(cls, ids: FormIds) -> dict[str, Input | State]:
        return super().inputs(ids) | {"positions": State(ids.control(ALL, "select"), "position")}

    def _start_change(self) -> FormChange:
        if not self.positions:
            return super()._start_change()
        return change_for(self.accepted, self.positions[0])


class SettingsOnShow(NewestRunSettings):
    """To go with the player's weights. Settings that need other weights wait for them."""

    def _can_be_shown(self, change: FormChange) -> bool:
        return not (isinstance(change, RunChange) and change.needs_other_weights)
