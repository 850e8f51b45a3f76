"""Where do the random numbers come from?

Each draw is fixed by a seed, a purpose and a position in the run. So asking for more test points
never changes the weights, and a run can resume anywhere without remembering a generator.

    >>> def roll(random): return random.rand(2)
    >>> bool((draw(7, Purpose.WEIGHTS, roll) == draw((6, 7), Purpose.WEIGHTS, roll)[1]).all())
    True
"""

import threading
from collections.abc import Callable
from enum import IntEnum
from typing import TypeVar

import numpy as np
from numpy.random import RandomState  # numpy freezes its streams; Generator's may change
from numpy.typing import NDArray

Seeds = int | tuple[int, ...]  # several seeds put a leading axis on whatever is drawn
Element = TypeVar("Element", bound=np.generic)


class Purpose(IntEnum):
    """These numbers are part of every saved link: add to them, never renumber."""

    TRAINING_POINTS = 0
    TEST_POINTS = 1
    WEIGHTS = 2
    BATCHES = 3
    DROPOUT = 4
    HOLDOUT = 5
    SAMPLE = 6
    VALIDATION = 7
    TEXT = 8


class _Workspace(threading.local):
    """One generator a thread: building one costs more than a training step, reseeding it less."""

    def __init__(self) -> None:
        self.random = RandomState()


_workspace = _Workspace()


def draw(
    seeds: Seeds,
    purpose: Purpose,
    sample: Callable[[RandomState], NDArray[Element]],
    position: int = 0,
) -> NDArray[Element]:
    """What `sample` makes from each seed's own stream."""
    if isinstance(seeds, tuple):
        return np.stack([draw(seed, purpose, sample, position) for seed in seeds])
    # RandomState takes 32 bits at a time. A seed that must not be guessed is several times that.
    words = [(seeds >> shift) % 2**32 for shift in range(0, max(1, int(seeds).bit_length()), 32)]
    _workspace.random.seed([*words, purpose, position])
    return sample(_workspace.random)
