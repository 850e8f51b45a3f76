"""How records and arrays travel between the server and the browser."""

import base64
import math
from typing import Annotated, Any, Self

import numpy as np
from numpy.typing import ArrayLike
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from dashboard.errors import UNREADABLE, RefusedError
from engine import Array

Json = dict[str, Any]
Count = Annotated[int, Field(ge=0, lt=2**31)]


class Message(BaseModel):
    """A record that goes between server and browser. What the browser sends is not trusted."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    @classmethod
    def from_request(cls, **fields: object) -> Self:
        """For a record that a callback puts together from several of its arguments."""
        try:
            return cls.model_validate(fields)
        except ValidationError:
            raise RefusedError(UNREADABLE) from None

    def to_plotly_json(self) -> Json:
        """Dash calls this to send it."""
        return self.model_dump()

    def with_changes(self, **changes: object) -> Self:
        return self.model_copy(update=changes)


def pack(numbers: ArrayLike, dtype: str = "<f4") -> str:
    """float32 is enough for a picture; pass "<f8" for numbers that must be exact."""
    with np.errstate(over="ignore"):
        return base64.urlsafe_b64encode(np.asarray(numbers, dtype).tobytes()).decode()


def finite(number: float | Array) -> float | None:
    """JSON has no NaN."""
    return float(number) if math.isfinite(number) else None
