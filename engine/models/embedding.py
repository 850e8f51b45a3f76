"""How can a letter be an input?

Letters or words are numbered, and are then called tokens. An embedding is a table with a row of
numbers for each token: its place in a space. The rows are weights, so training moves them.

    >>> table = np.array([[0.0, 0.0], [1.0, 2.0]])
    >>> embed(table, np.array([1, 0, 1])).tolist()
    [[1.0, 2.0], [0.0, 0.0], [1.0, 2.0]]
"""

import numpy as np

from engine import Array, Integers


def embed(table: Array, tokens: Integers) -> Array:
    """Each token's row."""
    return table.take(tokens, axis=0)


def table_slopes(table: Array, tokens: Integers, slopes: Array) -> Array:
    """A row's slope is the sum over all its uses. `slopes` has the shape that `embed` gave."""
    cells = np.arange(table.size).reshape(table.shape).take(tokens, axis=0)  # each slope's place
    sums = np.bincount(cells.ravel(), slopes.ravel(), table.size)
    return np.asarray(sums, float).reshape(table.shape)
