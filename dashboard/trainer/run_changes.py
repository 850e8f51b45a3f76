"""What a change to the controls does to a run that is under way, whatever its model.

A setting that decides the result starts it afresh, and a view setting leaves it alone.
"""

from collections.abc import Mapping

from dashboard.dense.comparison_reels import PanesCheckpoint
from dashboard.messages import Message
from dashboard.playback.checkpoints import Checkpoint
from dashboard.settings import training as s
from dashboard.settings.presets import experiment_plays
from dashboard.settings.setting import Values
from dashboard.settings.training import Epoch
from dashboard.ui.form_changes import FormChange
from dashboard.ui.form_state import FormState

AnyCheckpoint = Checkpoint | PanesCheckpoint


class Position(Message):
    """Where the player is."""

    start: int = 0  # FormState's, for the run on show
    revision: int = 0  # likewise
    epoch: Epoch = 0  # on show
    linked: Epoch = 0  # for a link to name: the one on show, or one that it is on its way to
    diverged: bool = False


class RunChange(FormChange):
    """Besides the new settings, it says what the player must do."""

    def __init__(self, state: FormState, position: Position | None) -> None:
        super().__init__(state)
        if not position or position.start != state.start:  # the player has not caught up
            position = Position(start=state.start, linked=int(self.values[s.EPOCH]))
        self.position, self.start = position, state.start
        self.epoch, self.diverged = position.epoch, position.diverged
        linked = min(position.linked, int(self.values[s.STOP]))
        self.values = self.values.with_changes(epoch=str(linked))
        self.restart = False  # whether it is another run altogether
        self.keep_until: int | None = None  # if it is the same one up to an epoch, that epoch
        self.seek: int | None = None
        self.play_to: int | None = None
        self.pause = False

    @property
    def alters_run(self) -> bool:
        return self.restart or self.keep_until is not None or self.seek is not None

    @property
    def needs_other_weights(self) -> bool:
        return self.restart or self.keep_until is not None or self.seek not in {None, self.epoch}

    def resume_from(self, found: AnyCheckpoint | None) -> Checkpoint | None:
        """The player's last exact state, if it is still part of the run."""
        is_current = self.position.revision == self.old.revision
        if not isinstance(found, Checkpoint) or not is_current or self.keep_until is None:
            return None
        return found if found.epoch + bool(found.batch) <= self.keep_until else None

    def state(self) -> FormState:
        revision = self.old.revision + self.alters_run
        return super().state().with_changes(start=self.start, revision=revision)

    def start_afresh(self, texts: Mapping[str, str]) -> bool:
        """Whether these settings were accepted."""
        if not self.accept(texts):
            return False
        self.restart, self.start = True, self.old.start + 1
        self.seek, self.keep_until, self.play_to = int(self.values[s.EPOCH]), None, None
        self.epoch, self.diverged = 0, False
        return True

    def play_afresh(self, texts: Mapping[str, str]) -> None:
        """Take these settings, and play their run from the start to its stop."""
        if self.start_afresh({**texts, s.EPOCH.key: self.values.texts[s.STOP.key]}):
            self.seek, self.play_to = 0, self.seek

    def change_view(self, key: str, text: str) -> None:
        if key == s.STOP.key and text.isdecimal():
            self.accept({key: text, "epoch": str(min(int(text), self.values[s.EPOCH]))})
        else:
            self.accept({key: text})

    def change(self, patch: Mapping[str, str]) -> None:
        patch = self.values.form.with_consequences(self.values, patch)
        if not set(patch).isdisjoint(self.values.form.deciding_keys):
            self.start_afresh({"epoch": "0"} | patch)
            return
        for key, text in patch.items():
            self.change_view(key, text)

    def load(self, values: Values, play: bool = False) -> None:
        plays = play and self.tried is not None and experiment_plays(values, self.tried)
        keys = (*values.form.deciding_keys, s.EPOCH.key)
        if plays or any(values.texts[key] != self.values.texts[key] for key in keys):
            self.start_afresh(values.texts)
        else:
            self.accept(values.texts)
            self.seek = int(self.values[s.EPOCH])
        self.pause = not plays
        if plays:
            self.seek, self.play_to = 0, self.seek

    def reset(self) -> None:
        self.start_afresh({"epoch": "0"})
