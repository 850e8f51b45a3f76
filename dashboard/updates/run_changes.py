"""What a change to the controls does to a run that is under way.

A model setting starts it afresh. A live setting, or a weight set by hand, takes effect at the epoch
on show, and is written into `changes`. A view setting leaves it alone. Whatever throws work away
says so, and offers Undo.
"""

from collections.abc import Mapping

from dashboard.formats import counted
from dashboard.playback.messages import Checkpoint, Epoch, Message, PanesCheckpoint
from dashboard.playback.selection import selected
from dashboard.settings import links
from dashboard.settings import training as s
from dashboard.settings.changes import MAX_CHANGES, PARAMETER, Change, changes_text, place_named
from dashboard.settings.checks import network_of
from dashboard.settings.forms import FORMS, TRIALS
from dashboard.settings.history import NO_RESULT, from_the_start, live_at
from dashboard.settings.kinds import UnusableError, shorten
from dashboard.settings.presets import experiment_plays, unseen_settings
from dashboard.settings.results import WEIGHTS
from dashboard.settings.setting import Setting, Values
from dashboard.settings.trials import with_new_weights
from dashboard.settings.typed import read_typed
from dashboard.updates.form_changes import Action, FormChange, FormState

# Weights typed at epoch 0 are part of the start, and outlast every change but these.
NEW_WEIGHTS = {"hidden", "features", "inputs", "seed", "init"}
TYPED_WEIGHT = Setting("value", "Value", PARAMETER, "0", "")


class Position(Message):
    """Where the player is."""

    start: int = 0  # FormState's, for the run on show
    revision: int = 0  # likewise
    epoch: Epoch = 0  # on show
    linked: Epoch = 0  # for a link to name: the one on show, or one that it is on its way to
    diverged: bool = False
    # The last from which the epoch on show can be reached.
    checkpoint: Checkpoint | PanesCheckpoint | None = None


class RunChange(FormChange):
    """Besides the new settings, it says what the player must do."""

    def __init__(self, state: FormState, position: Position | None) -> None:
        super().__init__(state)
        self._shown_at = int(self.values[s.EPOCH])
        if not position or position.start != state.start:  # the player has not caught up
            position = Position(start=state.start, linked=self._shown_at)
        self.position, self.start = position, state.start
        self.epoch, self.diverged = position.epoch, position.diverged
        self.values = self._at(min(position.linked, int(self.values[s.STOP])))
        self.restart = False  # whether it is another run altogether
        self.keep_until: int | None = None  # if it is the same one up to an epoch, that epoch
        self.seek: int | None = None
        self.play_to: int | None = None
        self.pause = False

    @property
    def alters_run(self) -> bool:
        return self.restart or self.keep_until is not None or self.seek is not None

    @property
    def checkpoint(self) -> Checkpoint | None:
        """The player's last exact state, if it is still part of the run."""
        found = self.position.checkpoint
        is_current = self.position.revision == self.old.revision
        if not isinstance(found, Checkpoint) or not is_current or self.keep_until is None:
            return None
        return found if found.epoch + bool(found.batch) <= self.keep_until else None

    def state(self) -> FormState:
        revision = self.old.revision + self.alters_run
        return super().state().with_changes(start=self.start, revision=revision)

    def _at(self, epoch: int) -> Values:
        return self.values.with_changes(epoch=str(epoch))

    @property
    def held(self) -> Values:
        return self.before.with_changes(**live_at(self.before, self._shown_at))

    @property
    def shown(self) -> Values:
        return self.values.with_changes(**live_at(self.values, int(self.values[s.EPOCH])))

    def _note_losses(self, earlier: Values, also: str = "") -> None:
        """Offer Undo if the settings have lost any of the student's own work."""
        kept = {(change.epoch, change.name) for change in self.values[s.CHANGES]}
        gone = [it for it in earlier[s.CHANGES] if (it.epoch, it.name) not in kept]
        edits = sum(1 for change in gone if place_named(change.name))
        later = sum(1 for it in gone if it.epoch > self.epoch and not place_named(it.name))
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

    def _start_afresh(self, texts: Mapping[str, str], also_lost: str = "") -> None:
        earlier = self.values
        if not self.accept(texts):
            return
        self._note_losses(earlier, also_lost)
        self.restart, self.start = True, self.old.start + 1
        self.seek, self.keep_until, self.play_to = int(self.values[s.EPOCH]), None, None
        self.epoch, self.diverged = 0, False
        if not selected(self.values[s.SELECT], network_of(self.values)):
            self.values = self.values.with_changes(select="")

    def _branch(self, change: Change, **texts: str) -> None:
        """Make a change at its epoch. What came after that no longer holds."""
        earlier, epoch = self.values, change.epoch
        kept = [it for it in earlier[s.CHANGES] if it.epoch <= epoch and it[:2] != change[:2]]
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
        self._note_losses(earlier)
        self.keep_until = min(epoch, epoch if self.keep_until is None else self.keep_until)

    def _change_live(self, key: str, text: str) -> None:
        if self.diverged:  # no rate can save weights that have run away
            fresh = from_the_start(self.values, self.epoch) | {key: text}
            self._start_afresh(fresh, f"the run that diverged after epoch {self.epoch:,}")
        else:
            self._branch(Change(self.epoch, key, text), **({} if self.epoch else {key: text}))

    def change(self, patch: Mapping[str, str]) -> None:
        form = self.values.form
        patch = {
            key: text for key, text in patch.items() if self.shown.texts.get(key, text) != text
        }
        patch = form.with_consequences(self.values, patch)
        roles = {key: form.setting(key).role for key in patch}
        if {key for key in patch if roles[key] != "view"} == {s.HIDE_TEST.key}:
            self._start_afresh(patch)  # it is the same run, so it keeps its epoch and its changes
            return
        if "model" in roles.values():
            fresh = from_the_start(self.values, self.epoch, NEW_WEIGHTS.isdisjoint(patch))
            if "data" in patch:
                fresh |= {it.key: it.default for it in unseen_settings(self.values)}
            # Weights typed for other inputs or classes mean nothing to these.
            new = links.read_pairs(form, {**self.values.texts, **patch, "changes": ""}.items())
            if network_of(new).widths != network_of(self.values).widths:
                fresh["changes"] = ""
            self._start_afresh(fresh | patch)
            return
        for key, text in patch.items():
            if roles[key] == "live":
                self._change_live(key, text)
            elif key == s.STOP.key and text.isdecimal():
                self.accept({key: text, "epoch": str(min(int(text), self.values[s.EPOCH]))})
            else:
                self.accept({key: text})

    def load(self, values: Values, play: bool = False) -> None:
        plays = play and self.tried is not None and experiment_plays(values, self.tried)
        keys = (*values.form.deciding_keys, s.EPOCH.key)
        if plays or any(values.texts[key] != self.values.texts[key] for key in keys):
            self._start_afresh(values.texts)
        else:
            self.accept(values.texts)
            self.seek = int(self.values[s.EPOCH])
        self.pause = not plays
        if plays:
            self.seek, self.play_to = 0, self.seek

    def reset(self) -> None:
        self._start_afresh(from_the_start(self.values, self.epoch))

    def _edit(self, action: Action) -> None:
        if place_named(action.target) not in network_of(self.values).places:
            self.notices.append("That weight is no longer in the network, so it was not set.")
            return
        try:
            text: str | None = read_typed(TYPED_WEIGHT, action.text)
        except UnusableError as error:
            text = error.nearest
            outcome = "Nothing changed." if text is None else f"Using {text}."
            self.notices.append(f"Value: “{shorten(action.text)}” {error}. {outcome}")
        # One that was typed for a run that has since started afresh is meant for the new one.
        epoch = action.epoch if action.start == self.start else int(self.values[s.EPOCH])
        if text is not None:
            self._branch(Change(epoch, action.target, text))

    def _resize(self, layer: int, by: int) -> None:
        widths = [
            int(width) + by * (n == layer) for n, width in enumerate(self.values[s.HIDDEN], 1)
        ]
        if all(1 <= width <= s.MAX_WIDTH for width in widths):
            self.change({s.HIDDEN.key: ",".join(map(str, widths))})

    def carry_out(self, action: Action) -> None:
        """Also edit, clear-edits, clear-unseen, own-points, reseed:KEY, widen:N and narrow:N."""
        name, _, argument = action.name.partition(":")
        if name == "edit":
            self._edit(action)
        elif name == "clear-edits":
            kept = [change for change in self.values[s.CHANGES] if not place_named(change.name)]
            cleared = {key: "" for key in NO_RESULT if key in self.values.texts}
            self._start_afresh(cleared | {"changes": changes_text(kept)})
        elif name == "clear-unseen":
            self.change({it.key: it.default for it in unseen_settings(self.values)})
        elif name == "own-points":
            self.change({s.DATA.key: "own"})
        elif name == "reseed" and argument in {s.SEED.key, s.DATA_SEED.key}:
            self.change({argument: str((int(self.shown.texts[argument]) + 1) % (s.MAX_SEED + 1))})
        elif name in {"widen", "narrow"} and argument.isdecimal():
            self._resize(int(argument), 1 if name == "widen" else -1)
        else:
            super().carry_out(action)

    def link_on(self, path: str) -> str:
        """Only what decides the result is handed on, and the epoch if there is one."""
        keys = {it.key for it in s.RUN} | ({s.EPOCH.key} if self.values[s.EPOCH] else set())
        if FORMS[path] is not TRIALS:
            return links.write_only(self.values, keys, FORMS[path])
        fresh = with_new_weights(self.values)
        return links.write_only(self.values.with_changes(**fresh), keys | set(fresh), TRIALS)
