"""What a change to the controls does to a dense network's run.

A live setting, or a weight set by hand, takes effect at the epoch on show, and is written into
`changes`. Whatever throws work away says so, and offers Undo.
"""

from collections.abc import Mapping
from typing import Literal

from pydantic import Field

from dashboard.dense.selection import selected
from dashboard.formats import counted, shorten
from dashboard.messages import Count
from dashboard.settings import links
from dashboard.settings import training as s
from dashboard.settings.changes import MAX_CHANGES, PARAMETER, Change, changes_text, place_named
from dashboard.settings.checks import network_of
from dashboard.settings.history import NO_RESULT, from_the_start, live_at
from dashboard.settings.kinds import UnusableError
from dashboard.settings.links import Link
from dashboard.settings.presets import unseen_settings
from dashboard.settings.results import WEIGHTS
from dashboard.settings.setting import Form, Setting, Values
from dashboard.settings.training import Epoch
from dashboard.settings.typed import read_typed
from dashboard.trainer.run_changes import RunChange
from dashboard.trials.settings import TRIALS, with_new_weights
from dashboard.ui.form_changes import Action, FormChange

# Weights typed at epoch 0 are part of the start, and outlast every change but these.
NEW_WEIGHTS = {"hidden", "features", "inputs", "seed", "init"}
TYPED_WEIGHT = Setting("value", "Value", PARAMETER, "0", "")


class DenseChange(RunChange):
    @staticmethod
    def on_controls(values: Values) -> Values:
        """A live setting's control shows the value in force at the epoch on show."""
        return values.with_changes(**live_at(values, int(values[s.EPOCH])))

    def _note_losses(self, earlier: Values, epoch: int, also: str = "") -> None:
        """Offer Undo if the settings have lost any of the student's own work."""
        kept = {(change.epoch, change.name) for change in self.values[s.CHANGES]}
        gone = [made for made in earlier[s.CHANGES] if (made.epoch, made.name) not in kept]
        edits = sum(1 for change in gone if place_named(change.name))
        later = sum(1 for made in gone if made.epoch > epoch and not place_named(made.name))
        had_result = earlier.texts.get(WEIGHTS.key) and not self.values.texts[WEIGHTS.key]
        replaced_points = earlier.texts[s.OWN.key] not in {"", self.values.texts[s.OWN.key]}
        losses = [
            also,
            edits and f"{counted(edits, 'weight')} that you typed",
            later and counted(later, "later change"),
            had_result and "the weights that came in the link",
            replaced_points and "the points that you had before",
        ]
        if any(losses):
            self.offer_undo(
                earlier, f"That cleared {' and '.join(map(str, filter(None, losses)))}."
            )

    def start_afresh(self, texts: Mapping[str, str], also_lost: str = "") -> bool:
        earlier, epoch = self.values, self.epoch
        if not super().start_afresh(texts):
            return False
        self._note_losses(earlier, epoch, also_lost)
        if not selected(self.values[s.SELECT], network_of(self.values)):
            self.values = self.values.with_changes(select="")
        return True

    def branch(self, change: Change, **texts: str) -> None:
        """Make a change at its epoch. What came after that no longer holds."""
        earlier, epoch = self.values, change.epoch
        kept = [
            made for made in earlier[s.CHANGES] if made.epoch <= epoch and made[:2] != change[:2]
        ]
        if len(kept) >= MAX_CHANGES:
            self.notices.append(f"A run can hold {MAX_CHANGES:,} changes. Reset it to make more.")
            return
        snapshot = earlier[WEIGHTS] if WEIGHTS.key in earlier.texts else None
        if snapshot and (self.diverged or epoch < snapshot.epoch):
            texts |= NO_RESULT
        self.accept(texts | {"changes": changes_text(kept), "epoch": str(max(epoch, self.epoch))})
        in_force = {**self.values.texts, **live_at(self.values, epoch)}
        if in_force.get(change.name) != change.text:
            self.accept({"changes": changes_text([*kept, change])})
        self._note_losses(earlier, self.epoch)
        self.keep_until = min(epoch, epoch if self.keep_until is None else self.keep_until)

    def _change_live(self, key: str, text: str) -> None:
        if self.diverged:  # no rate can save weights that have run away
            fresh = from_the_start(self.values, self.epoch) | {key: text}
            self.start_afresh(fresh, f"the run that diverged after epoch {self.epoch:,}")
        else:
            self.branch(Change(self.epoch, key, text), **({} if self.epoch else {key: text}))

    def change(self, patch: Mapping[str, str]) -> None:
        form, shown = self.values.form, self.on_controls(self.values).texts
        patch = {key: text for key, text in patch.items() if shown.get(key, text) != text}
        patch = form.with_consequences(self.values, patch)
        roles = {key: form.setting(key).role for key in patch}
        if {key for key in patch if roles[key] != "view"} == {s.HIDE_TEST.key}:
            self.start_afresh(patch)  # it is the same run, so it keeps its epoch and its changes
            return
        if "model" in roles.values():
            fresh = from_the_start(self.values, self.epoch, NEW_WEIGHTS.isdisjoint(patch))
            if "data" in patch:
                fresh |= {setting.key: setting.default for setting in unseen_settings(self.values)}
            # Weights typed for other inputs or classes mean nothing to these.
            new = links.read_pairs(form, {**self.values.texts, **patch, "changes": ""}.items())
            if network_of(new).widths != network_of(self.values).widths:
                fresh["changes"] = ""
            self.start_afresh(fresh | patch)
            return
        for key, text in patch.items():
            if roles[key] == "live":
                self._change_live(key, text)
            else:
                self.change_view(key, text)

    def reset(self) -> None:
        self.start_afresh(from_the_start(self.values, self.epoch))

    def link_on(self, form: Form) -> str:
        """Only what decides the result is handed on, and the epoch if there is one."""
        keys = {setting.key for setting in s.RUN} | (
            {s.EPOCH.key} if self.values[s.EPOCH] else set()
        )
        fresh = with_new_weights(self.values) if form.path == TRIALS.path else {}
        return links.write_only(self.values.with_changes(**fresh), keys | set(fresh), form)


class SetWeight(Action):
    applies_to = DenseChange
    is_foreseen = False  # or the inspector would stand still during a drag
    target: str = Field(max_length=40)  # its name, such as w1.2.1
    text: Link
    epoch: Epoch = 0
    start: Count = 0  # FormState's, when it was typed

    def apply(self, change: DenseChange) -> None:
        if place_named(self.target) not in network_of(change.values).places:
            change.notices.append("That weight is no longer in the network, so it was not set.")
            return
        try:
            text: str | None = read_typed(TYPED_WEIGHT, self.text)
        except UnusableError as error:
            text = error.nearest
            outcome = "Nothing changed." if text is None else f"Using {text}."
            change.notices.append(f"Value: “{shorten(self.text)}” {error}. {outcome}")
        # One that was typed for a run that has since started afresh is meant for the new one.
        epoch = self.epoch if self.start == change.start else int(change.values[s.EPOCH])
        if text is not None:
            change.branch(Change(epoch, self.target, text))


class ClearEdits(Action):
    """Takes back every weight that was set by hand."""

    applies_to = DenseChange

    def apply(self, change: DenseChange) -> None:
        kept = [made for made in change.values[s.CHANGES] if not place_named(made.name)]
        cleared = {key: "" for key in NO_RESULT if key in change.values.texts}
        change.start_afresh(cleared | {"changes": changes_text(kept)})


class ClearUnseen(Action):
    """Resets the settings that this lesson has no control for."""

    def apply(self, change: FormChange) -> None:
        change.change({setting.key: setting.default for setting in unseen_settings(change.values)})


class NextSeed(Action):
    applies_to = DenseChange
    key: Literal["seed", "data_seed"]

    def apply(self, change: DenseChange) -> None:
        seed = int(change.on_controls(change.values).texts[self.key])
        change.change({self.key: str((seed + 1) % (s.MAX_SEED + 1))})


class ResizeLayer(Action):
    applies_to = DenseChange
    layer: Count  # from 1
    by: Literal[-1, 1]

    def apply(self, change: DenseChange) -> None:
        layers = enumerate(change.values[s.HIDDEN], 1)
        widths = [int(width) + (self.by if layer == self.layer else 0) for layer, width in layers]
        if all(1 <= width <= s.MAX_WIDTH for width in widths):
            change.change({s.HIDDEN.key: ",".join(map(str, widths))})
