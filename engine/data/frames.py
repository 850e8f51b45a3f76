"""What if a digit is not in the middle?

Each 8 by 8 digit is put in a larger frame, so that it has room to move. Ink is from 0 to 1.

    >>> framed(np.full((64, 1), 16.0), across=-2)[2, :, 0].tolist()
    [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0, 0.0, 0.0, 0.0]
"""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from engine import Array
from engine.data.handwriting import pixels_of
from engine.data.tables import DIGITS, FULL_INK

PHOTO_CREDIT = "danielbuechele, Flickr (CC BY 2.0)"
FRAME = 12  # pixels along its side
MARGIN = (FRAME - DIGITS.side) // 2


def framed(pixels: Array, across: int = 0, down: int = 0) -> Array:
    """From a table's (64, points) to (rows, columns, points), moved so far from the middle."""
    room = (MARGIN + down, MARGIN - down), (MARGIN + across, MARGIN - across), (0, 0)
    return np.pad(pixels.reshape(DIGITS.side, DIGITS.side, -1) / FULL_INK, room)


def framed_where_drawn(strokes: Sequence[Array]) -> Array:
    """A digit from a pad whose side is 1. It gets the table's size, and keeps its place."""
    points = np.vstack(strokes)
    middle = (points.min(axis=0) + points.max(axis=0)) / 2
    across, down = np.clip(np.round(FRAME * (middle - 0.5)), -MARGIN, MARGIN).astype(int).tolist()
    return framed(pixels_of(strokes)[:, None], across, down)


def wrapped(pictures: Array, size: int) -> Array:
    """With a border, so that a filter of this size can have its middle on every pixel.

    The border repeats the other side. So a digit at an edge has the same blank pixels around it as
    one in the middle. A filter as large as the frame does not move, and needs none.
    """
    border = size // 2 if size < FRAME else 0
    return np.pad(pictures, [(border, border), (border, border), (0, 0)], mode="wrap")


@cache
def sample_photo() -> Array:
    """(rows, columns) of ink, from 0 to 1."""
    return 1 - np.loadtxt(Path(__file__).parent / "csv" / "photo.csv", delimiter=",") / 255
