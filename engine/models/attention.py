"""How can a network choose what to look at?

A query says what is wanted. Each thing on offer has a key, and a value. The dot product of the
query with a key says how well they match. Softmax turns the matches into shares that add up to 1,
and the result is the values, mixed in those shares.

    queries   (..., dimensions)
    keys      (..., things, dimensions), and likewise the values
    shares    (..., things)

    >>> keys, values = np.array([[9.0], [0.0]]), np.array([[1.0], [5.0]])
    >>> mixed, shares = attend(np.array([1.0]), keys, values)
    >>> mixed.round(2).tolist(), shares.round(2).tolist()
    ([1.0], [1.0, 0.0])
"""

import numpy as np

from engine import Array


def attend(queries: Array, keys: Array, values: Array) -> tuple[Array, Array]:
    """The mixed values, and the shares. Dividing by the root keeps long vectors' matches small."""
    matches = np.matvec(keys, queries) / queries.shape[-1] ** 0.5
    shares = np.exp(matches - matches.max(axis=-1, keepdims=True))
    shares /= shares.sum(axis=-1, keepdims=True)
    return np.vecmat(shares, values), shares


def attention_slopes(
    queries: Array, keys: Array, values: Array, shares: Array, slopes: Array
) -> tuple[Array, Array, Array]:
    """Along the queries, the keys and the values, from the `slopes` along the mixed values."""
    of_shares = np.matvec(values, slopes)
    # One share can grow only as the others shrink.
    of_matches = shares * (of_shares - np.vecdot(shares, of_shares)[..., None])
    of_matches /= queries.shape[-1] ** 0.5
    return (
        np.vecmat(of_matches, keys),
        of_matches[..., None] * queries[..., None, :],
        shares[..., None] * slopes[..., None, :],
    )
