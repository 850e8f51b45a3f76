"""What a run's `changes` come to at one epoch, and what a fresh start keeps of them."""

from dashboard.settings.changes import Change, changes_text, place_named
from dashboard.settings.setting import Values
from dashboard.settings.training import CHANGES

# A result link's weights hold only while all that led up to them does.
NO_RESULT = {"result": "", "weights": ""}


def changes_until(values: Values, epoch: int) -> list[Change]:
    return [change for change in values[CHANGES] if change.epoch <= epoch]


def edits_of(values: Values) -> list[Change]:
    """The weights and biases that were set by hand."""
    return [change for change in values[CHANGES] if place_named(change.name)]


def live_at(values: Values, epoch: int) -> dict[str, str]:
    """The live settings that have been changed by this epoch, with their values then."""
    return {name: text for _, name, text in changes_until(values, epoch) if not place_named(name)}


def from_the_start(values: Values, epoch: int, keep_edits: bool = True) -> dict[str, str]:
    """The settings for a fresh start, with the controls as they stand at this epoch."""
    typed = [edit for edit in edits_of(values) if keep_edits and edit.epoch == 0]
    found = live_at(values, epoch) | NO_RESULT | {"changes": changes_text(typed), "epoch": "0"}
    return {key: text for key, text in found.items() if key in values.texts}
