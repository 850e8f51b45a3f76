"""What needs attention?

A text gives some animals a colour each, and then asks for one. Every text deals the colours
afresh, so nothing can be memorised: the answer must be found in the text.

    >>> x, y = questions(count=1, facts=2, seed=0, purpose=Purpose.TEST_POINTS)
    >>> [WORDS[token] for token in x[:, 0]], COLOURS[y[0, 0]]
    (['cat', 'green', 'fox', 'yellow', 'cat'], 'green')
"""

import numpy as np
from numpy.random import RandomState

from engine import Integers
from engine.data.datasets import Points
from engine.randomness import Purpose, draw

ANIMALS = ("fox", "owl", "bee", "cat", "dog", "hen", "pig", "cow", "ant", "bat", "rat", "frog")
COLOURS = (
    "red", "blue", "green", "grey", "pink", "gold", "brown", "black", "white", "orange", "purple",
    "yellow",
)  # fmt: skip
WORDS = (*ANIMALS, *COLOURS)  # a word's token is its place here


def questions(count: int, facts: int, seed: int, purpose: Purpose) -> Points:
    """x is (2 * facts + 1, count): animal, colour, animal, colour, and then the one asked for."""

    def sample(random: RandomState) -> Integers:
        animals, colours = random.rand(2, len(ANIMALS), count).argsort(axis=1)[:, :facts]
        asked = random.randint(facts, size=count), np.arange(count)
        pairs = np.stack([animals, colours + len(ANIMALS)], axis=1).reshape(-1, count)
        return np.vstack([pairs, animals[asked], colours[asked]])

    rows = draw(seed, purpose, sample)
    return Points(rows[:-1], rows[-1:])  # type: ignore[arg-type]
