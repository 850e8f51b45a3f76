"""A picture or a model, in words and as a table."""

from collections.abc import Sequence
from typing import NamedTuple


class Description(NamedTuple):
    """For a reader who cannot see a picture, or wants its numbers."""

    words: str
    head: Sequence[str]
    rows: Sequence[Sequence[str]]  # the first cell of each heads it


class ModelCard(NamedTuple):
    """What someone should know before they use a model. It holds users' text."""

    purpose: str  # in the student's words
    data: str
    scores: Description
    failures: str  # in the student's words

    def as_text(self) -> str:
        rows = [" | ".join(row) for row in (self.scores.head, *self.scores.rows)]
        sections = {
            "What it is for": self.purpose,
            "Its data": self.data,
            "Its scores": "\n".join([self.scores.words, *rows]),
            "Where it fails": self.failures,
        }
        return "\n".join(f"{title}\n{text}\n" for title, text in sections.items())
