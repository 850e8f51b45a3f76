"""What a change to the controls does to a comparison.

It goes to the panes that `side` names. All panes then train afresh to the epoch on show, so that
they always differ by their settings and never by their past.
"""

from collections.abc import Mapping

from dashboard.catalog import form_at, is_dense
from dashboard.errors import UNREADABLE, RefusedError
from dashboard.messages import Count
from dashboard.settings import comparison as c
from dashboard.settings import links
from dashboard.settings import training as s
from dashboard.settings.changes import changes_text, place_named
from dashboard.settings.checks import network_of
from dashboard.settings.forms import COMPARE, PLAYGROUND
from dashboard.settings.history import live_at
from dashboard.settings.setting import Form, Values
from dashboard.trainer.dense_changes import NEW_WEIGHTS, DenseChange
from dashboard.trainer.run_changes import Position, RunChange
from dashboard.trials.of_comparison import trial_link
from dashboard.trials.settings import TRIALS
from dashboard.ui.form_changes import Action
from dashboard.ui.form_state import FormState


def _changed(pane: Values, patch: Mapping[str, str]) -> Values:
    """What was done to it by hand, or mid-run, goes if the new settings would clash with it."""
    patch = pane.form.with_consequences(pane, patch)
    new = c.pane_with(pane, {**patch, s.CHANGES.key: ""})
    fits = NEW_WEIGHTS.isdisjoint(patch) and network_of(new).widths == network_of(pane).widths
    kept = [
        made
        for made in pane[s.CHANGES]
        if (fits if place_named(made.name) else made.name not in patch)
    ]
    return new.with_changes(changes=changes_text(kept))


class ComparisonChange(DenseChange):
    @staticmethod
    def on_controls(values: Values) -> Values:
        """The chosen pane's settings, as they stand at the epoch on show."""
        pane = c.panes_of(values)[c.edited_panes(values)[0]]
        return values.with_changes(**(c.own_texts(pane) | live_at(pane, int(values[s.EPOCH]))))

    def show_panes(self, panes: list[Values], lost: str = "", **more: str) -> None:
        """If they now differ in another way, their names may no longer be true of them."""
        earlier, texts = self.values, c.texts_for(panes)
        if any(texts[setting.key] != earlier.texts[setting.key] for setting in (c.B, c.C)):
            texts[c.NAMES.key] = ""
        self.start_afresh(texts | more)
        if lost:
            self.offer_undo(earlier, f"That cleared {lost}.")

    def change(self, patch: Mapping[str, str]) -> None:
        shown = self.on_controls(self.values).texts
        own = {key: text for key, text in patch.items() if key in c.PER_PANE and shown[key] != text}
        super().change({key: text for key, text in patch.items() if key not in c.PER_PANE})
        if not own:
            return
        old, edited = c.panes_of(self.values), c.edited_panes(self.values)
        new = [_changed(pane, own) if at in edited else pane for at, pane in enumerate(old)]
        self.notices += filter(
            None, (message for pane in new for message in (*pane.notices, pane.refusal))
        )
        if not any(pane.refusal for pane in new):
            lost = any(a[s.CHANGES] != b[s.CHANGES] for a, b in zip(old, new, strict=True))
            self.show_panes(new, "what was typed or changed during the run" if lost else "")

    def reset(self) -> None:
        self.start_afresh({s.EPOCH.key: "0"})

    def link_on(self, form: Form) -> str:
        if form.path == TRIALS.path:
            return trial_link(self.values)
        values = self.values if form is COMPARE else self.on_controls(self.values)
        return links.write(values.with_changes(embed="0"), form, keep_points=True)


class OpenPane(Action):
    """Opens one pane in the playground."""

    applies_to = ComparisonChange
    index: Count

    def apply(self, change: ComparisonChange) -> None:
        for pane in c.panes_of(change.values)[self.index : self.index + 1]:
            change.go = links.write(pane, PLAYGROUND, keep_points=True)


def change_for(state: FormState, position: Position | None) -> RunChange:
    """The kind of change that suits the state's page."""
    form = form_at(state.path, state.texts)
    if s.STOP not in form.settings:
        raise RefusedError(UNREADABLE)
    if not is_dense(form):
        return RunChange(state, position)
    return (ComparisonChange if c.PANES in form.settings else DenseChange)(state, position)
