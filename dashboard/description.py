"""A picture in words and as a table, for a reader who cannot see it or wants its numbers."""

from collections.abc import Sequence
from typing import NamedTuple


class Description(NamedTuple):
    words: str
    head: Sequence[str]
    rows: Sequence[Sequence[str]]  # the first cell of each heads it
