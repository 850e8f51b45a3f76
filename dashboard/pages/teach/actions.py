"""What the buttons in the pictures of /teach do."""

from collections.abc import Sequence
from typing import Annotated

import numpy as np
from pydantic import Field

from dashboard.scenes.handwriting.panels import Strokes
from dashboard.settings.drawings import DRAWINGS, TESTS, THINGS, Drawing, drawing_of, drawings_text
from dashboard.settings.kinds import UnusableError
from dashboard.settings.setting import Setting
from dashboard.ui.form_changes import Action, FormChange

NOTHING_DRAWN = "Draw something in the grey square first."
SEEN = "You have this drawing already. Draw a new one."
Short = Annotated[str, Field(max_length=100)]


def _set(change: FormChange, **drawings: Sequence[Drawing]) -> None:
    """By their settings' keys. Past a limit, nothing changes."""
    texts = {key: drawings_text(some) for key, some in drawings.items()}
    for key, text in texts.items():
        setting: Setting[tuple[Drawing, ...]] = change.values.form.setting(key)
        try:
            setting.kind.normalise(text)
        except UnusableError:
            most = len(drawings[key]) - 1
            change.notices.append(f"You can have {most} {setting.label.lower()}. Remove one first.")
            return
    change.change(texts)


def _without(drawings: Sequence[Drawing], key: str) -> list[Drawing]:
    return [each for each in drawings if each.key != key]


class AddDrawing(Action):
    needs = (DRAWINGS.key,)
    thing: Short
    is_test: bool = False
    strokes: Strokes

    def apply(self, change: FormChange) -> None:
        values, setting = change.values, TESTS if self.is_test else DRAWINGS
        if not self.strokes or self.thing not in values[THINGS]:
            change.notices.append(NOTHING_DRAWN)
            return
        new = drawing_of(self.thing, [np.asarray(stroke) for stroke in self.strokes])
        if new in (*values[DRAWINGS], *values[TESTS]):
            change.notices.append(SEEN)
            return
        _set(change, **{setting.key: [*values[setting], new]})


class RemoveDrawing(Action):
    needs = (DRAWINGS.key,)
    key: Short

    def apply(self, change: FormChange) -> None:
        before = change.values
        _set(
            change,
            drawings=_without(before[DRAWINGS], self.key),
            tests=_without(before[TESTS], self.key),
        )
        change.offer_undo(before, "That removed a drawing.")


class LearnDrawing(Action):
    """A test drawing becomes a training drawing."""

    needs = (DRAWINGS.key,)
    key: Short

    def apply(self, change: FormChange) -> None:
        drawings, tests = change.values[DRAWINGS], change.values[TESTS]
        moved = [each for each in tests if each.key == self.key]
        _set(change, drawings=[*drawings, *moved], tests=_without(tests, self.key))
