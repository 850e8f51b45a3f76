"""What a change to a form's controls, or a press of one of its buttons, does to its settings."""

from collections.abc import Callable, Mapping, Sequence
from typing import Annotated, Self

from pydantic import Field

from dashboard.coursework.worksheets import form_in
from dashboard.lesson_maths.backprop import new_problem, take_step
from dashboard.lessons.blocks import MAX_QUESTIONS
from dashboard.lessons.course import Lesson
from dashboard.playback.messages import Count, Epoch, Link, Message, RefusedError
from dashboard.settings import links
from dashboard.settings.forms import FORMS
from dashboard.settings.overfit import THRESHOLD, reveal_test
from dashboard.settings.presets import (
    PLAYHEAD,
    challenge_preset,
    experiment_preset,
    has_challenge,
    preset,
    preset_query,
    step_preset,
)
from dashboard.settings.setting import Values
from dashboard.settings.worksheets import SHEET_PATH
from engine.analysis.thresholds import score_at

Texts = Annotated[dict[str, Link], Field(max_length=100)]
CATCH_UP = "catch-up"
MAX_ACTIONS = 200  # that can be waiting
PLAYER_OPTIONS = ("speed", "stop", "show_test", "show_train", "solid", "view")

# For a lesson's scene: its own buttons, and the settings that each of them changes.
SCENE_ACTIONS: dict[str, dict[str, Callable[[Values], Mapping[str, str]]]] = {
    "trials": {"drop-changes": lambda _: {"changes": ""}},
    "overfit": {"reveal": reveal_test},
    "backprop": {
        "take-step": take_step,
        "new-problem": new_problem,
        "nudge": lambda _: {"nudged": "1"},
        "show-answer": lambda _: {"shown": "1"},
    },
}


class Action(Message):
    """A press of a button, or anything else that must be done once and in order.

    set     changes the settings in `texts`, as a control would
    try:N   sets up the lesson's experiment of that number, from 0
    challenge:N  sets up the start of the challenge with that id
    check:N  has the settings judged, as a try at that challenge
    reset   restores what decides the result
    undo    brings back what the last notice said was lost
    open:P  opens these settings on page P
    go      opens the link in `text`
    catch-up  does nothing, and has its `stamp` sent back
    """

    number: Count
    name: str = Field(max_length=100)
    texts: Texts = Field(default={})
    text: Link = ""
    target: str = Field(default="", max_length=40)
    epoch: Epoch = 0
    start: Count = 0  # FormState's, when it was pressed
    stamp: str | float = ""


class Check(Message):
    """A press of a challenge's Check, with the settings as they were then."""

    question: Count
    number: Count  # the action's
    texts: Texts
    is_experiment: bool  # whether they were just as one of the lesson's buttons had set them


class FormState(Message):
    """The settings that were last accepted. The browser keeps them."""

    path: str
    texts: Texts  # where they differ from the page's defaults
    done: Count = 0  # the number of the last action that was carried out
    undo: Texts | None = None
    tried: Count | None = None  # the experiment that the settings still match
    tried_at: Count = 0  # the number of the action that set it up
    start: Count = 0  # counts the times that training has started afresh
    revision: Count = 0  # counts the times that the run has changed in any way
    # How each step with a challenge was left, as a query, by its number.
    left: dict[str, Link] = Field(default={}, max_length=MAX_QUESTIONS)
    shown: Texts = Field(default={})  # what the browser's own callbacks need

    @classmethod
    def of(cls, values: Values) -> Self:
        shown = {key: values.texts[key] for key in PLAYER_OPTIONS if key in values.texts}
        if THRESHOLD.key in values.texts:  # the score at which the picture draws its boundary
            shown["level"] = str(min(max(score_at(values[THRESHOLD]), -1e30), 1e30))
        if hidden := values.texts.get("hidden"):
            widths = hidden.split(",")
            shown["widths"] = widths[0] if len(set(widths)) == 1 else ", ".join(widths)
        return cls(path=values.form.path, texts=values.changed_texts, shown=shown)

    @property
    def values(self) -> Values:
        if self.path not in FORMS:
            raise RefusedError("There is no such page. Reload this one.")
        form = form_in(self.texts) if self.path == SHEET_PATH else FORMS[self.path]
        return links.read_pairs(form, self.texts.items())

    @property
    def lesson(self) -> Lesson:
        if not (found := self.values.form.lesson):
            raise RefusedError("This page has no lesson. Reload it.")
        return found

    def values_for(self, scene: str) -> Values:
        """For a callback that only one of the lessons' scenes has."""
        if self.lesson.front.scene != scene:
            raise RefusedError("These settings are for another page. Reload this one.")
        return self.values


class FormChange:
    """One update of a form, from the state that the browser sent to the one that it gets back."""

    def __init__(self, state: FormState) -> None:
        self.old = state
        self.before = self.values = state.values
        self.done, self.undo = state.done, state.undo
        self.tried, self.tried_at = state.tried, state.tried_at
        self.left = state.left
        self.is_by_user = self.is_undone = False
        self.caught_up: str | float = ""  # the stamp of the last catch-up
        self.notices: list[str] = []
        self.lost = ""  # what Undo would bring back, in words
        self.go = ""  # a link to open
        self.checks: list[Check] = []

    @property
    def held(self) -> Values:
        """What the controls were last told to hold."""
        return self.before

    @property
    def shown(self) -> Values:
        """What the controls should hold."""
        return self.values

    def state(self) -> FormState:
        return FormState.of(self.values).with_changes(
            done=self.done, undo=self.undo, tried=self.tried, tried_at=self.tried_at, left=self.left
        )

    def apply(
        self, patch: Mapping[str, str], notices: Sequence[str], actions: Sequence[Action]
    ) -> None:
        """The controls' changes come first, and then each action that is not yet done."""
        waiting = [action for action in actions if action.number > self.done]
        self.is_by_user = bool(patch or notices) or any(
            action.name != CATCH_UP for action in waiting
        )
        self.notices += notices
        self.change(patch)
        if self.values.texts.get("step") != self.before.texts.get("step"):
            self._change_step()
        for action in waiting:
            self.done = action.number
            self.carry_out(action)
        if not self._is_experiment():
            self.tried = None

    def _change_step(self) -> None:
        """Work on a challenge is there again when the student comes back to its step."""
        old, new = self.before.texts["step"], self.values.texts["step"]
        if has_challenge(self.before) and not self._is_experiment():
            self.left = self.left | {old: preset_query(self.values, without=["progress"])}
        self.tried = self.undo = None  # both were about the step before
        if new in self.left:
            self.load(preset(self.values, self.left[new], keep=["progress"]))
        else:
            self.load(step_preset(self.shown))

    def _is_experiment(self) -> bool:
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
        if patch:
            self.accept(self.values.form.with_consequences(self.values, patch))

    def load(self, values: Values, play: bool = False) -> None:
        """Take all of these settings, in place of those on show."""
        self.accept(values.texts)

    def reset(self) -> None:
        form = self.values.form
        self.accept({it.key: it.default for it in form if it.role != "view" or it.key == "stage"})

    def _check(self, question: int, number: int) -> None:
        texts, is_experiment = self.values.changed_texts, self._is_experiment()
        self.checks.append(
            Check(question=question, number=number, texts=texts, is_experiment=is_experiment)
        )

    def carry_out(self, action: Action) -> None:
        name, _, argument = action.name.partition(":")
        lesson = self.values.form.lesson
        own = SCENE_ACTIONS.get(lesson.front.scene if lesson else "", {})
        if name in own:
            self.change(own[name](self.values))
        elif name == "set":
            self.change(action.texts)
        elif name == "reset":
            self.reset()
        elif name == "try" and argument.isdecimal():
            self.tried, self.tried_at = int(argument), action.number
            self.load(experiment_preset(self.values, self.tried), play=True)
        elif name == "challenge" and argument.isdecimal():
            self.tried = None
            self.load(challenge_preset(self.values, int(argument)))
        elif name == "check" and argument.isdecimal():
            self._check(int(argument), action.number)
        elif name == "undo" and self.undo is not None:
            earlier, self.undo = links.read_pairs(self.values.form, self.undo.items()), None
            self.load(earlier)
            self.is_undone = True
        elif name == CATCH_UP:
            self.caught_up = action.stamp
        elif name == "open" and argument in FORMS:
            self.go = self.link_on(argument)
        elif name == "go":
            self.go = "/" + action.text.lstrip("/")

    def link_on(self, path: str) -> str:
        return links.write(self.values, FORMS[path], keep_points=True)
