"""A student's own photo. The browser makes it small and grey, and sends only that."""

from typing import Annotated, Self

import numpy as np
from pydantic import Field, model_validator

from dashboard.messages import Message
from dashboard.server.dash_internals import CustomComponent
from engine import Array

LONGEST_SIDE, SHORTEST_SIDE = 88, 8  # pixels
MAX_MEGABYTES = 25


class PhotoPicker(CustomComponent):
    """A button that chooses a photo. dcc.Upload would send the whole file."""

    longest: int
    shortest: int
    megabytes: int
    photo: object  # out: a Photo


class Photo(Message):
    width: int = Field(ge=SHORTEST_SIDE, le=LONGEST_SIDE)
    greys: list[Annotated[int, Field(ge=0, le=255)]] = Field(max_length=LONGEST_SIDE**2)

    @model_validator(mode="after")
    def _whole(self) -> Self:
        rows, left_over = divmod(len(self.greys), self.width)
        if left_over or rows < SHORTEST_SIDE:
            raise ValueError("It needs whole rows.")
        return self

    @property
    def ink(self) -> Array:
        return np.asarray(1 - np.reshape(self.greys, (-1, self.width)) / 255)


def photo_picker(id: str) -> PhotoPicker:
    return PhotoPicker(id=id, longest=LONGEST_SIDE, shortest=SHORTEST_SIDE, megabytes=MAX_MEGABYTES)
