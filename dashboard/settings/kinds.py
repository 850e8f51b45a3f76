"""The kinds of value that a setting can hold, and how each is read from a link's text."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Protocol, TypeVar, runtime_checkable

Value_co = TypeVar("Value_co", covariant=True)

# `++` and `*+` never give back what they took, so a long run of digits is read only once.
NUMBER = re.compile(r"[+-]?([0-9]++\.?[0-9]*+|\.[0-9]++)(e[+-]?[0-9]++)?")


class UnusableError(ValueError):
    """Text that a setting cannot take. `nearest` is the closest text that it can, if any."""

    def __init__(self, reason: str, nearest: str | None = None) -> None:
        super().__init__(reason)
        self.nearest = nearest


class Kind(Protocol[Value_co]):
    def normalise(self, text: str) -> str:
        """The text in its standard spelling. Raises UnusableError."""

    def value(self, text: str) -> Value_co:
        """What tidy text means."""

    def allowed(self) -> str:
        """What it takes, in words."""


@runtime_checkable
class Summarised(Protocol):
    """A kind whose text is packed, and so cannot be shown as it is."""

    def summary(self, text: str) -> str: ...


def number_text(number: float) -> str:
    """The shortest text that reads back as exactly this number, as JavaScript would write it."""
    text = repr(float(number) + 0.0).removesuffix(".0")
    if re.search("e-0[56]$", text):
        return f"{number:.{len(text.lstrip('-').replace('.', '')) - 5 + int(text[-1])}f}"
    return text.replace("e-0", "e-")


def split_list(text: str) -> list[str]:
    return [item for item in re.split(r"[,\s]+", text.lower()) if item]


@dataclass(frozen=True)
class Number:
    """Any number in a range. `stops` only guide its slider."""

    low: float
    high: float
    stops: tuple[float, ...] = ()

    def normalise(self, text: str) -> str:
        text = text.strip().lower().replace("−", "-").replace("e ", "e+")  # a link's + is a space
        if len(text) > 40 or not NUMBER.fullmatch(text):
            raise UnusableError(f"is not {self.allowed()}")
        nearest = self.nearest(float(text))
        if nearest != float(text):
            raise UnusableError(f"is not {self.allowed()}", number_text(nearest))
        return number_text(nearest)

    def nearest(self, number: float) -> float:
        return min(max(number, self.low), self.high)

    def value(self, text: str) -> float:
        return float(text)

    def allowed(self) -> str:
        return f"a number from {number_text(self.low)} to {number_text(self.high)}"


class Integer(Number):
    def nearest(self, number: float) -> float:
        return round(super().nearest(number))

    def value(self, text: str) -> int:
        return int(text)

    def allowed(self) -> str:
        return f"a whole number from {self.low:,} to {self.high:,}"


@dataclass(frozen=True)
class OrWord:
    """A number, or one word that stands for no number. The word is its slider's last stop."""

    number: Number
    word: str

    def normalise(self, text: str) -> str:
        if text.strip().lower() == self.word:
            return self.word
        try:
            return self.number.normalise(text)
        except UnusableError as error:
            raise UnusableError(f"is not {self.allowed()}", error.nearest) from None

    def value(self, text: str) -> float | None:
        return None if text == self.word else self.number.value(text)

    def allowed(self) -> str:
        return f"{self.number.allowed()}, or {self.word}"


@dataclass(frozen=True)
class Choice:
    labels: Mapping[str, str]

    def normalise(self, text: str) -> str:
        name = text.strip().lower()
        if name not in self.labels:
            raise UnusableError(f"is not {self.allowed()}")
        return name

    def value(self, text: str) -> str:
        return text

    def allowed(self) -> str:
        return "one of " + ", ".join(self.labels)


@dataclass(frozen=True)
class MultiChoice:
    """Some of the choices, kept in the table's order."""

    labels: Mapping[str, str]
    least: int = 0

    def normalise(self, text: str) -> str:
        asked = set(split_list(text))
        known = [name for name in self.labels if name in asked]
        if len(known) < self.least:
            raise UnusableError(f"is not {self.allowed()}")
        if len(known) < len(asked):
            raise UnusableError(f"is not {self.allowed()}", ",".join(known))
        return ",".join(known)

    def value(self, text: str) -> tuple[str, ...]:
        return tuple(split_list(text))

    def allowed(self) -> str:
        return "a list from " + ", ".join(self.labels)


class Flag:
    def normalise(self, text: str) -> str:
        word = text.strip().lower()
        if word in {"1", "true", "yes", "on", ""}:
            return "1"
        if word in {"0", "false", "no", "off"}:
            return "0"
        raise UnusableError(f"is not {self.allowed()}")

    def value(self, text: str) -> bool:
        return text == "1"

    def allowed(self) -> str:
        return "1 or 0"


@dataclass(frozen=True)
class Numbers:
    """A list of up to `most` numbers; or, if `exactly`, of that many or none."""

    number: Number
    most: int
    exactly: bool = False

    def normalise(self, text: str) -> str:
        items = split_list(text)
        if self.exactly and len(items) not in {0, self.most}:
            raise UnusableError(f"is not {self.allowed()}")
        normalised, mended = [], len(items) > self.most
        for item in items[: self.most]:
            try:
                normalised.append(self.number.normalise(item))
            except UnusableError as error:
                if error.nearest is None:
                    raise UnusableError(f"is not {self.allowed()}") from None
                normalised.append(error.nearest)
                mended = True
        if mended:
            raise UnusableError(f"is not {self.allowed()}", ",".join(normalised))
        return ",".join(normalised)

    def value(self, text: str) -> tuple[float, ...]:
        return tuple(self.number.value(item) for item in split_list(text))

    def allowed(self) -> str:
        count = self.most if self.exactly else f"up to {self.most}"
        return f"a list of {count}, each {self.number.allowed()}"


@dataclass(frozen=True)
class Names:
    """A list of names, in the order given. A form's checks say which names there are."""

    most: int

    def normalise(self, text: str) -> str:
        names = split_list(text[: 100 * self.most])
        if len(names) > self.most or any(len(name) > 60 for name in names):
            raise UnusableError(f"is not {self.allowed()}")
        return ",".join(names)

    def value(self, text: str) -> tuple[str, ...]:
        return tuple(split_list(text))

    def allowed(self) -> str:
        return f"a list of up to {self.most} names"


class Key:
    """128 random bits, or nothing: far too many to find by trying."""

    def normalise(self, text: str) -> str:
        text = text.strip().lower()
        if not re.fullmatch("([0-9a-f]{32})?", text):
            raise UnusableError(f"is not {self.allowed()}")
        return text

    def value(self, text: str) -> int | None:
        return int(text, 16) if text else None

    def allowed(self) -> str:
        return "32 hexadecimal digits"


@dataclass(frozen=True)
class Text:
    most: int

    def normalise(self, text: str) -> str:
        text = text.strip()
        if len(text) > self.most:
            raise UnusableError(
                f"is longer than {self.most:,} characters", text[: self.most].strip()
            )
        return text

    def value(self, text: str) -> str:
        return text

    def allowed(self) -> str:
        return f"text of up to {self.most:,} characters"
