"""The boxes on a card. Each kind shows one field of a block, and reads it back from the form.

`shown` and `read` use the same names, so a box that was not touched changes nothing in the text.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from dashboard.course.judging import typed_number
from dashboard.formats import shorten
from dashboard.settings.kinds import UnusableError, number_text
from dashboard.settings.setting import Values

Typed = Mapping[str, list[str]]  # a form's values, by each box's name
Options = Callable[[Values], Mapping[str, str]]  # labels by value, for the worksheet's picture
YES = {"true", "yes", "y", "on", "t", "1"}


def text_in(value: object) -> str:
    return value.strip() if isinstance(value, str) else ""


def list_in(value: object) -> list[Any]:
    return value if isinstance(value, list) else []


@dataclass(frozen=True)
class Box:
    """A box for words."""

    name: str
    label: str
    example: str = ""
    is_needed: bool = False  # whether the block cannot be read without it
    is_rare: bool = False  # whether it is under More
    look = "words"  # the macro in cards.jinja

    def shown(self, value: Any) -> Any:
        return text_in(value)

    def typed(self, form: Typed, prefix: str = "") -> Any:
        """What the form holds, in the shape that `shown` gives."""
        return text_in("".join(form.get(prefix + self.name, [])))

    def stored(self, typed: Any, old: Any, values: Values | None) -> Any:
        """The field's value. None leaves it out."""
        return typed if typed or self.is_needed else None

    def mistake(self, value: Any) -> str:
        return ""

    def note(self, value: Any) -> str:
        """What is still to do. It does not stop the worksheet from being set."""
        return f"“{self.label}” is empty." if self.is_needed and not self.shown(value) else ""


class NumberBox(Box):
    """Whatever is not a number is kept as it was typed, and is the card's mistake."""

    look = "number"

    def stored(self, typed: Any, old: Any, values: Values | None) -> Any:
        try:
            return number_text(typed_number(typed))
        except UnusableError:
            return super().stored(typed, old, values)

    def mistake(self, value: Any) -> str:
        try:
            typed_number(self.shown(value) or ("" if self.is_needed else "0"))
        except UnusableError as error:
            return f"{self.label}: “{shorten(self.shown(value))}” {error}."
        return ""


@dataclass(frozen=True)
class Tick(Box):
    is_usual: bool = False  # whether it is ticked when the field is left out
    look = "tick"

    def shown(self, value: Any) -> Any:
        return self.is_usual if value is None else text_in(value).lower() in YES

    def typed(self, form: Typed, prefix: str = "") -> Any:
        return bool(form.get(prefix + self.name))

    def stored(self, typed: Any, old: Any, values: Values | None) -> Any:
        return None if typed == self.is_usual else str(typed).lower()


class Lines(Box):
    """A list of texts, one a line."""

    def shown(self, value: Any) -> Any:
        return "\n".join(text_in(line).replace("\n", " ") for line in list_in(value))

    def stored(self, typed: Any, old: Any, values: Values | None) -> Any:
        return [line.strip() for line in typed.split("\n") if line.strip()]


@dataclass(frozen=True)
class Menu(Box):
    options: Options = lambda _: {}
    usual: str = ""
    look = "menu"

    def shown(self, value: Any) -> Any:
        return text_in(value) or self.usual


@dataclass(frozen=True)
class Chips(Box):
    """Any number of its options. Those that were chosen before keep their order."""

    options: Options = lambda _: {}
    usual: Sequence[str] = ()
    look = "chips"

    def shown(self, value: Any) -> Any:
        return {*self.usual} if value is None else {text_in(each) for each in list_in(value)}

    def typed(self, form: Typed, prefix: str = "") -> Any:
        return dict.fromkeys(form.get(self.name, [])).keys()

    def stored(self, typed: Any, old: Any, values: Values | None) -> Any:
        before = self.usual if old is None else map(text_in, list_in(old))
        return [*dict.fromkeys([*(each for each in before if each in typed), *typed])]


@dataclass(frozen=True)
class Rows(Box):
    """A list with the same boxes in each row. Typing in the spare row at the end adds one."""

    boxes: Sequence[Box] = ()
    least: int = 0
    look = "rows"

    def shown(self, value: Any) -> Any:
        rows = (row if isinstance(row, dict) else {} for row in list_in(value))
        return [{box.name: box.shown(row.get(box.name)) for box in self.boxes} for row in rows]

    def typed(self, form: Typed, prefix: str = "") -> Any:
        found = (re.fullmatch(rf"{self.name}\.(\d\d?)\.\w+", name) for name in form)
        count = max((int(each[1]) + 1 for each in found if each), default=0)
        rows = [
            {box.name: box.typed(form, f"{self.name}.{at}.") for box in self.boxes}
            for at in range(count)
        ]
        while len(rows) > self.least and not any(rows[-1].values()):
            rows.pop()
        return rows

    def stored(self, typed: Any, old: Any, values: Values | None) -> Any:
        rows = (
            {box.name: box.stored(row[box.name], None, values) for box in self.boxes}
            for row in typed
        )
        kept = [{name: value for name, value in row.items() if value is not None} for row in rows]
        return kept if kept or self.is_needed else None

    def mistake(self, value: Any) -> str:
        found = (box.mistake(row[box.name]) for row in self.shown(value) for box in self.boxes)
        return next(filter(None, found), "")

    def note(self, value: Any) -> str:
        found = (box.note(row[box.name]) for row in self.shown(value) for box in self.boxes)
        return next(filter(None, found), "")
