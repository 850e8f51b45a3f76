"""A setting and its value, as a sentence would have them."""

from collections.abc import Sequence
from typing import Any

from dashboard.formats import counted
from dashboard.settings import training as s
from dashboard.settings.changes import Change, place_named
from dashboard.settings.kinds import Flag
from dashboard.settings.setting import Setting

MOST_NAMED = 3  # changes during a run. More are counted.


def changes_in_words(changes: Sequence[Change]) -> str:
    """Such as "Learning rate 0.001 from epoch 5, 2 typed weights"."""
    labels = {setting.key: setting.label for setting in s.LIVE}
    live = [change for change in changes if not place_named(change.name)]
    parts = [
        f"{labels[name]} {text} from epoch {epoch:,}" for epoch, name, text in live[:MOST_NAMED]
    ]
    if len(live) > MOST_NAMED:
        parts.append(counted(len(live) - MOST_NAMED, "later change"))
    if typed := len(changes) - len(live):
        parts.append(counted(typed, "typed weight"))
    return ", ".join(parts) or "No changes during the run"


def value_in_words(setting: Setting[Any], text: str) -> str:
    if setting.key == s.TABLE_INPUTS.key and not text:
        return "all"
    if isinstance(setting.kind, Flag):
        return "on" if setting.kind.value(text) else "off"
    if setting.key == s.HIDDEN.key and text:  # a bare 8 would read as eight layers
        return text.replace(",", " + ") + (" neuron" if text == "1" else " neurons")
    return setting.in_words(text)


def setting_in_words(setting: Setting[Any], text: str) -> str:
    if setting.key == s.CHANGES.key:
        return changes_in_words(s.CHANGES.kind.value(text))
    return f"{setting.label}: {value_in_words(setting, text)}"
