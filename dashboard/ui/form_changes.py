"""What a change to a form's controls, or a press of one of its buttons, does to its settings."""

import json
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, Field

from dashboard.errors import UNREADABLE, RefusedError
from dashboard.messages import Count, Json, Message
from dashboard.settings import links
from dashboard.settings.presets import (
    PLAYHEAD,
    experiment_preset,
    has_challenge,
    preset,
    preset_query,
    step_preset,
)
from dashboard.settings.setting import Form, Values
from dashboard.ui.form_state import Check, FormState

MAX_ACTIONS = 200  # that can be waiting


class FormChange:
    """One update of a form: from the settings `before`, to the `values` that take their place."""

    def __init__(self, state: FormState) -> None:
        self.old = state
        self.before = self.values = state.values
        self.done, self.undo, self.left = state.done, state.undo, state.left
        self.tried, self.tried_at = state.tried, state.tried_at
        self.is_by_user = self.is_undone = False
        self.caught_up: str | float = ""  # the stamp of the last CatchUp
        self.notices: list[str] = []
        self.lost = ""  # what Undo would bring back, in words
        self.go = ""  # a link to open
        self.checks: list[Check] = []

    @staticmethod
    def on_controls(values: Values) -> Values:
        """What the controls show for these settings. On most pages, that is the settings."""
        return values

    def state(self) -> FormState:
        return FormState.of(self.values, self.on_controls(self.values)).with_changes(
            done=self.done, undo=self.undo, tried=self.tried, tried_at=self.tried_at, left=self.left
        )

    def apply(
        self, patch: Mapping[str, str], notices: Sequence[str], actions: Sequence["Action"]
    ) -> None:
        """The controls' changes come first, and then each action that is not yet done."""
        waiting = [action for action in actions if action.number > self.done]
        self.is_by_user = bool(patch or notices) or any(action.is_by_user for action in waiting)
        self.notices += notices
        self.change(patch)
        if self.values.texts.get("step") != self.before.texts.get("step"):
            self._change_step()
        for action in waiting:
            if not action.fits(self):
                raise RefusedError(UNREADABLE)
            self.done = action.number
            action.apply(self)
        if not self.is_experiment():
            self.tried = None

    def _change_step(self) -> None:
        """Work on a challenge is there again when the student comes back to its step."""
        old, new = self.before.texts["step"], self.values.texts["step"]
        if has_challenge(self.before) and not self.is_experiment():
            kept_anyway = ["progress", *self.values.form.own_keys]
            self.left = self.left | {old: preset_query(self.values, without=kept_anyway)}
        self.tried = self.undo = None  # both were about the step before
        if new in self.left:
            self.load(preset(self.values, self.left[new], keep=["progress"]))
        else:
            self.load(step_preset(self.on_controls(self.values)))

    def is_experiment(self) -> bool:
        """Whether the settings are just as one of the lesson's buttons set them."""
        if self.tried is None:
            return False
        start = experiment_preset(self.values, self.tried)
        keys = set(start.form.deciding_keys) - PLAYHEAD
        return all(start.texts[key] == self.values.texts[key] for key in keys)

    def accept(self, texts: Mapping[str, str]) -> bool:
        """Check these settings with the rest, as a link's would be, and take them if they pass."""
        checked = links.read_pairs(self.values.form, {**self.values.texts, **texts}.items())
        self.notices += filter(None, [*checked.notices, checked.refusal])
        if not checked.refusal:
            self.values = Values(checked.form, checked.texts)
        return not checked.refusal

    def offer_undo(self, earlier: Values, lost: str) -> None:
        self.undo, self.lost = earlier.changed_texts, lost

    def change(self, patch: Mapping[str, str]) -> None:
        """Change some settings, as their controls would."""
        if patch:
            self.accept(self.values.form.with_consequences(self.values, patch))

    def load(self, values: Values, play: bool = False) -> None:
        """Take all of these settings, in place of those on show."""
        self.accept(values.texts)

    def reset(self) -> None:
        form = self.values.form
        self.accept(
            {
                key: form.setting(key).default
                for key in {*form.deciding_keys, "stage"} - {*form.own_keys}
                if key in self.values.texts
            }
        )

    def link_on(self, form: Form) -> str:
        """The link that opens these settings on another page."""
        return links.write(self.values, form, keep_points=True)


_ACTIONS: dict[str, type["Action"]] = {}


class Action(Message):
    """A press of a button, or anything else that a form must do once and in order.

    To add one, write a subclass with an `apply`, and give a button `id=FORM.action(Subclass())`.
    """

    applies_to: ClassVar[type[FormChange]] = FormChange
    needs: ClassVar[tuple[str, ...]] = ()  # the keys of settings that its page must have
    is_by_user: ClassVar[bool] = True
    is_foreseen: ClassVar[bool] = True  # whether a NewestSettings carries it out too
    number: Count = 0  # its place in the queue, which the browser gives it
    stamp: str | float = ""  # it lets the same action be sent twice

    def __init_subclass__(cls) -> None:
        if _ACTIONS.setdefault(cls.__name__, cls) is not cls:
            raise TypeError(f"Two actions are called {cls.__name__}.")

    def to_plotly_json(self) -> Json:
        return {"name": type(self).__name__, **self.model_dump(exclude_defaults=True)}

    def as_json(self) -> str:
        """For a button's id, or for a `data-pick`."""
        return json.dumps(self.to_plotly_json())

    def fits(self, change: FormChange) -> bool:
        return isinstance(change, self.applies_to) and set(self.needs) <= set(change.values.texts)

    def apply(self, change: Any) -> None:
        raise NotImplementedError


def _named_action(sent: object) -> Action:
    if isinstance(sent, dict) and str(sent.get("name")) in _ACTIONS:
        fields = {key: value for key, value in sent.items() if key != "name"}
        return _ACTIONS[sent["name"]].model_validate(fields)
    raise ValueError("There is no such action.")


Actions = Annotated[
    list[Annotated[Action, BeforeValidator(_named_action)]], Field(max_length=MAX_ACTIONS)
]
