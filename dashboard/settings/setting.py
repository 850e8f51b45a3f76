"""A setting, and a form: the settings of one page, with that page's defaults."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise
from typing import Any, Generic, Literal, TypeVar

from dashboard.lesson_format.lesson import Lesson
from dashboard.settings.kinds import (
    Choice,
    Kind,
    MultiChoice,
    Number,
    Numbers,
    OrWord,
    Summarised,
    number_text,
)

Value = TypeVar("Value")
Pairs = list[tuple[str, str]]

# What changing it does. "model": starts afresh. "live": takes effect from the epoch on show.
# "view": leaves the result alone.
Role = Literal["model", "live", "view"]


@dataclass(frozen=True)
class Setting(Generic[Value]):
    key: str
    label: str
    kind: Kind[Value]
    default: str
    help: str
    role: Role = "model"
    inline: int | None = None  # longer text goes in the link's fragment, which no server limits
    for_browser: Callable[[str], str] | None = None  # its text, as clientside callbacks need it
    is_own: bool = False  # whether it is what a student made, such as drawings: no step resets it

    @property
    def labels(self) -> Mapping[str, str]:
        """What each choice is called, if it has choices."""
        return self.kind.labels if isinstance(self.kind, Choice | MultiChoice) else {}

    @cached_property
    def stops(self) -> list[str]:
        """The text at each position of its slider."""
        match self.kind:
            case Number(stops=stops) | Numbers(number=Number(stops=stops)):
                return [*map(number_text, stops)]
            case OrWord(number, word):
                return [*map(number_text, number.stops), word]
        return list(self.labels)

    @cached_property
    def even_step(self) -> float | None:
        """The gap between its slider's stops, if all gaps are the same."""
        stops: tuple[float, ...] = self.kind.stops if isinstance(self.kind, Number) else ()
        gaps = {round(later - earlier, 9) for earlier, later in pairwise(stops)}
        return float(gaps.pop()) if len(gaps) == 1 else None

    def in_words(self, text: str) -> str:
        """A value as its control shows it."""
        if isinstance(self.kind, Summarised):
            return self.kind.summary(text)
        return ", ".join(self.labels.get(item, item) for item in text.split(",")) or "none"


@dataclass(frozen=True)
class Values:
    """The tidy text of every setting on a page, and what was wrong with the link that gave it."""

    form: "Form"
    texts: Mapping[str, str]
    notices: tuple[str, ...] = ()
    refusal: str = ""  # why the link must not be opened at all

    def __getitem__(self, setting: Setting[Value]) -> Value:
        return setting.kind.value(self.texts[setting.key])

    @property
    def changed_texts(self) -> dict[str, str]:
        """Those that differ from the page's defaults."""
        return {
            setting.key: self.texts[setting.key]
            for setting in self.form
            if self.texts[setting.key] != setting.default
        }

    @property
    def for_browser(self) -> dict[str, str]:
        return {
            setting.key: setting.for_browser(self.texts[setting.key])
            for setting in self.form
            if setting.for_browser
        }

    def with_changes(self, notice: str = "", /, **texts: str) -> "Values":
        notices = (*self.notices, notice) if notice else self.notices
        return replace(self, texts={**self.texts, **texts}, notices=notices)

    def refused(self, why: str) -> "Values":
        return replace(self, refusal=self.refusal or why)


@dataclass(frozen=True, eq=False)
class Form:
    path: str
    settings: tuple[Setting[Any], ...]
    defaults: Mapping[str, str] = field(default_factory=dict)  # where they differ on this page
    checks: tuple[Callable[[Values], Values], ...] = ()  # settle settings that clash
    foreign: Callable[[str], tuple[Pairs, list[str]] | None] | None = None  # reads others' links
    consequences: tuple[Callable[[Values, Mapping[str, str]], dict[str, str]], ...] = ()
    lesson: Lesson | None = None  # the text beside it

    def __iter__(self) -> Iterator[Setting[Any]]:
        return iter(self._by_key.values())

    def setting(self, key: str) -> Setting[Any]:
        return self._by_key[key]

    @cached_property
    def _by_key(self) -> dict[str, Setting[Any]]:
        return {
            setting.key: replace(setting, default=self.defaults.get(setting.key, setting.default))
            for setting in self.settings
        }

    @cached_property
    def deciding_keys(self) -> tuple[str, ...]:
        """Of the settings that decide the result, and not only how it is shown."""
        return tuple(setting.key for setting in self if setting.role != "view")

    @cached_property
    def own_keys(self) -> tuple[str, ...]:
        return tuple(setting.key for setting in self if setting.is_own)

    def with_consequences(self, values: Values, patch: Mapping[str, str]) -> dict[str, str]:
        """What a control asks for, with whatever else must change along with it."""
        found: dict[str, str] = {}
        for consequence in self.consequences:
            found |= consequence(values, patch)
        return found | dict(patch)
