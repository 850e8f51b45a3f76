"""A class's own points, as a link carries them."""

import hashlib
import threading
from functools import cached_property
from typing import Annotated, Self

import numpy as np
from cachetools import LRUCache, cached
from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from dashboard.settings.kinds import UnusableError
from dashboard.settings.packing import compress, decompress
from engine.data.datasets import Points, Window
from engine.data.tables import MAX_CLASSES, MAX_INPUTS, Grouping, Table

IN_A_LINK = 500  # points; with more, the file must go with the link
LONGEST_IN_A_LINK = 20_000  # characters of packed points; with more, likewise
MAX_USED = 2000  # points; a longer table is sampled
MAX_NAME = 60  # characters
HAS_VALUE = " = "  # in the name of an input that is 1 where a column of text has that value
MAX_LEAKS = 5  # that are named
MAX_GROUPS = 30  # besides that of the rows with no value
MAX_JSON = 2_000_000  # bytes
CACHED_NUMBERS = 400_000  # each takes 40 bytes
LARGEST = 1e15

Name = Annotated[str, Field(max_length=MAX_NAME)]
Measurement = Annotated[float, Field(ge=-LARGEST, le=LARGEST)]
Column = Annotated[list[Measurement], Field(max_length=MAX_USED)]


class Own(BaseModel):
    """Stored in links: a field may be added, with a default, but never changed."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    names: tuple[Name, ...] = Field(default=("x₁", "x₂"), min_length=1, max_length=MAX_INPUTS)
    classes: tuple[Name, ...] = Field(default=("", ""), max_length=MAX_CLASSES)  # none: an amount
    x1: Column
    x2: Column = Field(default=[])
    more: list[Column] = Field(default=[], max_length=MAX_INPUTS - 2)  # any inputs after those
    y: list[Annotated[int, Field(ge=0, lt=MAX_CLASSES)] | Measurement] = Field(max_length=MAX_USED)
    window: tuple[Measurement, Measurement, Measurement, Measurement] | None = None
    rows: int = Field(default=0, ge=0, le=10**6)  # usable ones in the table, if it was sampled
    label: Name = ""  # the name of the table's column of classes or amounts
    copies_together: bool = False  # whether equal rows stay on one side of every split
    # Columns that are left out, since they restate the label.
    leaks: tuple[Name, ...] = Field(default=(), max_length=MAX_LEAKS)
    # A column to split the scores by: its name, its values, and each point's place in those.
    group: Name = ""
    group_names: tuple[Name, ...] = Field(default=(), max_length=MAX_GROUPS + 1)
    groups: list[Annotated[int, Field(ge=0)]] = Field(default=[], max_length=MAX_USED)

    @property
    def columns(self) -> list[list[float]]:
        return [self.x1, *([self.x2] if self.x2 else []), *self.more]

    @model_validator(mode="after")
    def _whole(self) -> Self:
        if [*map(len, self.columns)] != [len(self.y)] * len(self.names):
            raise ValueError("It needs every measurement of every point.")
        if len(set(self.y)) < 2 or (self.classes and set(self.y) != {*range(len(self.classes))}):
            raise ValueError("It needs points of every class, or two different amounts.")
        if self.group and not (
            len(self.groups) == len(self.y) and max(self.groups) < len(self.group_names)
        ):
            raise ValueError("It needs every point's group.")
        if self.window and len(self.names) != 2:
            raise ValueError("Only a plane has a window.")
        left, right, bottom, top = self.window or (0, 1, 0, 1)
        if min(right - left, top - bottom) < 1e-100 or any(
            0 < np.ptp(row) < 1e-100 for row in (*self.columns, self.y)
        ):
            raise ValueError("Its points are too close together.")
        return self

    @cached_property
    def points(self) -> Points:
        return Points(np.array(self.columns), np.array([self.y], dtype=float))

    @property
    def table(self) -> Table:
        window = Window(*self.window) if self.window else None
        grouping = Grouping(self.group_names, np.array(self.groups, int))
        return Table(
            self.points,
            self.names,
            self.label,
            self.classes,
            window,
            copies_together=self.copies_together,
            groupings={self.group: grouping} if self.group else {},
        )

    @property
    def fingerprint(self) -> str:
        """The same for the same points, however their file was saved."""
        numbers = np.vstack(self.points).astype("<f8").tobytes()
        kind = b"" if self.classes else b"amount"
        split = b"copies together" if self.copies_together else b""
        return hashlib.sha256(numbers + kind + split).hexdigest()[:12]

    @cached_property
    def text(self) -> str:
        return compress(self.model_dump_json(exclude_defaults=True).encode())

    @property
    def fits_a_link(self) -> bool:
        return len(self.y) <= IN_A_LINK and len(self.text) <= LONGEST_IN_A_LINK


def _numbers_in(own: Own) -> int:
    return 1000 + len(own.y) * (len(own.names) + 1)


def _digest(text: str) -> bytes:
    return hashlib.sha256(text.encode(errors="replace")).digest()


@cached(LRUCache(CACHED_NUMBERS, _numbers_in), key=_digest, lock=threading.Lock())
def _read(text: str) -> Own:
    try:
        return Own.model_validate_json(decompress(text, MAX_JSON))
    except ValidationError:
        raise UnusableError("is not a set of points") from None


class OwnPoints:
    def normalise(self, text: str) -> str:
        self.value(text := text.strip())
        return text

    def value(self, text: str) -> Own | None:
        return _read(text) if text else None

    def allowed(self) -> str:
        return "written by Foldlab"
