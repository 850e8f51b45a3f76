"""How do words become examples?

Every letter of every word is one example: the letters before it are the input, and it is the
label. Token 0 fills the window before a word begins, and is the label at its end.

    >>> x, y = examples(["ab"], alphabet=".ab", window=2)
    >>> x.T.tolist(), y.tolist()
    ([[0, 0], [0, 1], [1, 2]], [[1, 2, 0]])
"""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from engine import Array
from engine.data.datasets import Points

NAMES_CREDIT = "First names of the 1990 US census (public domain)"


@cache
def first_names() -> tuple[str, ...]:
    return tuple((Path(__file__).parent / "csv" / "names.csv").read_text("utf-8").split()[1:])


def examples(words: Sequence[str], alphabet: str, window: int) -> tuple[Any, Any]:
    """The inputs and the labels. A letter's token is its place in the alphabet."""
    tokens, gap = {letter: at for at, letter in enumerate(alphabet)}, alphabet[0] * window
    text = np.array([tokens[letter] for letter in gap + gap.join(words) + alphabet[0]], np.int16)
    runs = np.lib.stride_tricks.sliding_window_view(text, window + 1).T
    is_in_word = (runs[-2] > 0) | (runs[-1] > 0)
    return runs[:-1, is_in_word], runs[-1:, is_in_word]


def pair_counts(points: Points, tokens: int) -> Array:
    """How often each token follows each other. A row is the one before, and a column the next."""
    counts = np.bincount((tokens * points.x[-1] + points.y[0]).astype(int), minlength=tokens**2)
    return counts.reshape(tokens, tokens).astype(float)
