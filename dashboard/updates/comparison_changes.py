"""What a change to the controls does to a comparison.

It goes to the panes that `side` names. All panes then train afresh to the epoch on show, so that
they always differ by their settings and never by their past.
"""

from collections.abc import Mapping

from dashboard.settings import comparison as c
from dashboard.settings import links
from dashboard.settings import training as s
from dashboard.settings.changes import changes_text, place_named
from dashboard.settings.checks import network_of
from dashboard.settings.forms import COMPARE, FORMS, PLAYGROUND, TRIALS
from dashboard.settings.history import live_at
from dashboard.settings.setting import Values
from dashboard.trials.of_comparison import trial_link
from dashboard.updates.form_changes import Action, FormState
from dashboard.updates.run_changes import NEW_WEIGHTS, Position, RunChange


def _on_controls(values: Values, epoch: int) -> Values:
    """The chosen pane's settings, as they stand at this epoch."""
    pane = c.panes_of(values)[c.edited_panes(values)[0]]
    return values.with_changes(**(c.own_texts(pane) | live_at(pane, epoch)))


def _changed(pane: Values, patch: Mapping[str, str]) -> Values:
    """What was done to it by hand, or mid-run, goes if the new settings would clash with it."""
    patch = pane.form.with_consequences(pane, patch)
    new = c.pane_with(pane, {**patch, s.CHANGES.key: ""})
    fits = NEW_WEIGHTS.isdisjoint(patch) and network_of(new).widths == network_of(pane).widths
    kept = [
        it for it in pane[s.CHANGES] if (fits if place_named(it.name) else it.name not in patch)
    ]
    return new.with_changes(changes=changes_text(kept))


class ComparisonChange(RunChange):
    @property
    def held(self) -> Values:
        return _on_controls(self.before, self._shown_at)

    @property
    def shown(self) -> Values:
        return _on_controls(self.values, int(self.values[s.EPOCH]))

    def state(self) -> FormState:
        return super().state().with_changes(shown=FormState.of(self.shown).shown)

    def _show(self, panes: list[Values], lost: str = "", **more: str) -> None:
        """If they now differ in another way, their names may no longer be true of them."""
        earlier, texts = self.values, c.texts_for(panes)
        if any(texts[it.key] != earlier.texts[it.key] for it in (c.B, c.C)):
            texts[c.NAMES.key] = ""
        self._start_afresh(texts | more)
        if lost:
            self.offer_undo(earlier, f"That cleared {lost}.")

    def change(self, patch: Mapping[str, str]) -> None:
        shown = self.shown.texts
        own = {key: text for key, text in patch.items() if key in c.PER_PANE and shown[key] != text}
        super().change({key: text for key, text in patch.items() if key not in c.PER_PANE})
        if not own:
            return
        old, edited = c.panes_of(self.values), c.edited_panes(self.values)
        new = [_changed(pane, own) if at in edited else pane for at, pane in enumerate(old)]
        self.notices += filter(None, (it for pane in new for it in (*pane.notices, pane.refusal)))
        if not any(pane.refusal for pane in new):
            lost = any(a[s.CHANGES] != b[s.CHANGES] for a, b in zip(old, new, strict=True))
            self._show(new, "what was typed or changed during the run" * lost)

    def reset(self) -> None:
        self._start_afresh({s.EPOCH.key: "0"})

    def carry_out(self, action: Action) -> None:
        """Also match, add-pane, remove-pane and open-pane:LETTER."""
        name, _, letter = action.name.partition(":")
        panes = c.panes_of(self.values)
        named = dict(zip(c.LETTERS, panes, strict=False))
        if name == "match":
            self._show([panes[0]] * len(panes), "the differences" * bool(c.differing_keys(panes)))
        elif name == "add-pane" and len(panes) < len(c.LETTERS):
            self._show([*panes, panes[-1]], side=c.LETTERS[len(panes)].lower())
        elif name == "remove-pane" and len(panes) > 1:
            self._show(panes[:-1], f"pane {c.LETTERS[len(panes) - 1]}", side=c.SIDE.default)
        elif name == "open-pane" and letter in named:
            self.go = links.write(named[letter], PLAYGROUND, keep_points=True)
        else:
            super().carry_out(action)

    def link_on(self, path: str) -> str:
        if FORMS[path] is TRIALS:
            return trial_link(self.values)
        values = self.values if FORMS[path] is COMPARE else self.shown
        return links.write(values.with_changes(embed="0"), FORMS[path], keep_points=True)


def change_for(state: FormState, position: Position | None) -> RunChange:
    """The kind of change that suits the state's page."""
    has_panes = state.path in FORMS and c.PANES in FORMS[state.path].settings
    return (ComparisonChange if has_panes else RunChange)(state, position)
