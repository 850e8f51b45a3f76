"""A class's own points, as a link carries them."""

import hashlib
from functools import lru_cache
from typing import Annotated, Any, Literal, Self

import numpy as np
from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from dashboard.settings.kinds import UnusableError
from dashboard.settings.packing import compress, decompress
from engine.data.datasets import Points

IN_A_LINK = 500  # points; with more, the file must go with the link
MAX_USED = 2000  # points; a longer table is sampled
MAX_NAME = 60  # characters
LARGEST = 1e15

Name = Annotated[str, Field(max_length=MAX_NAME)]
Measurement = Annotated[float, Field(ge=-LARGEST, le=LARGEST)]


class Own(BaseModel):
    """Stored in links: a field may be added, with a default, but never changed."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    names: tuple[Name, Name] = ("x₁", "x₂")
    classes: tuple[Name, Name] = ("", "")
    x1: list[Measurement] = Field(max_length=MAX_USED)
    x2: list[Measurement] = Field(max_length=MAX_USED)
    y: list[Literal[0, 1]] = Field(max_length=MAX_USED)
    window: tuple[Measurement, Measurement, Measurement, Measurement] | None = None
    rows: int = Field(default=0, ge=0, le=10**6)  # usable ones in the table, if it was sampled
    label: Name = ""  # the name of the table's column of classes

    @model_validator(mode="after")
    def _whole(self) -> Self:
        if not len(self.x1) == len(self.x2) == len(self.y) or set(self.y) != {0, 1}:
            raise ValueError("It needs points of both classes.")
        left, right, bottom, top = self.window or (0, 1, 0, 1)
        if min(right - left, top - bottom) < 1e-100 or any(
            0 < np.ptp(row) < 1e-100 for row in (self.x1, self.x2)
        ):
            raise ValueError("Its points are too close together.")
        return self

    @property
    def points(self) -> Points:
        return Points(np.array([self.x1, self.x2]), np.array([self.y], dtype=float))

    @property
    def fingerprint(self) -> str:
        """The same for the same points, however their file was saved."""
        return hashlib.sha256(np.vstack(self.points).astype("<f8").tobytes()).hexdigest()[:12]

    @property
    def text(self) -> str:
        return compress(self.model_dump_json(exclude_defaults=True).encode())


@lru_cache(maxsize=16)
def _read(text: str) -> Own:
    try:
        return Own.model_validate_json(decompress(text, 150_000))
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

    def spec(self) -> dict[str, Any]:
        return {}
