"""What is the quickest way to work out A @ B?

With matrices this small, `@` spends longer getting ready than multiplying. numpy has other calls
that give the same numbers sooner, each for some shapes only.

    >>> product(np.array([[1.0, 2.0]]), np.array([[3.0], [4.0]])).tolist()
    [[11.0]]
"""

from collections.abc import Callable

import numpy as np

from engine import Array


def product(A: Array, B: Array) -> Array:
    # `dot` would copy a slice of a wider table, and then add its terms in another order.
    if A.ndim == B.ndim == 2 and B.flags.forc:
        return A.dot(B)  # type: ignore[no-any-return]
    return A * B if A.shape[-1] == 1 else A @ B


def multiplier(A: Array, B: Array) -> Callable[[Array, Array, Array], object]:
    """The call that `product` would make, for arrays that are multiplied again and again.

    Its third argument is the array to write into.
    """
    if A.ndim == B.ndim == 2 and B.flags.forc:
        return np.ndarray.dot
    return np.multiply if A.shape[-1] == 1 else np.matmul
