"""How do guesses become new text?

Pick the next token at random, by its probability. Add it to the text, and ask again. The scores
are first divided by a temperature: a low one favours the likeliest token, and a high one makes
them more equal.

    >>> z = np.log([[0.2], [0.8]])
    >>> at_temperature(z, 0.5).ravel().round(2).tolist()
    [0.06, 0.94]
    >>> pick(at_temperature(z, 1), luck=np.array([0.5])).tolist()
    [1]
"""

from collections.abc import Callable

import numpy as np

from engine import Array, Integers
from engine.losses import softmax


def at_temperature(z: Array, temperature: float) -> Array:
    return softmax(z / temperature)


def pick(probabilities: Array, luck: Array) -> Integers:
    """Lay the probabilities end to end, from 0 to 1. Each point takes the one where its luck is."""
    return np.asarray((probabilities.cumsum(axis=0)[:-1] <= luck).sum(axis=0))


def sample(
    scores_after: Callable[[Integers], Array], start: Integers, temperature: float, luck: Array
) -> Integers:
    """Tokens to follow `start`, which is (window, texts). `luck` is (length, texts)."""
    window, text = len(start), start
    for row in luck:
        following = pick(at_temperature(scores_after(text[-window:]), temperature), row)
        text = np.vstack([text, following])
    return text[window:]
