"""What if the measurements come in any units?

Starting weights suit numbers near 0, and a mass in grams would drown a length in millimetres. So
each measurement is standardised: less its mean, over its standard deviation. Both come from the
training points alone, or the test points would have leaked into training.

    >>> scale = standard_scale(np.array([[150.0, 190.0], [1.0, 3.0]]))
    >>> scale.apply(np.array([[150.0], [4.0]])).tolist()
    [[-1.0], [2.0]]
"""

from typing import NamedTuple

import numpy as np

from engine import Array


class Scale(NamedTuple):
    """A column of each, with a row for each measurement."""

    centre: Array
    spread: Array

    def apply(self, measured: Array) -> Array:
        return (measured - self.centre) / self.spread

    def undo(self, x: Array) -> Array:
        return x * self.spread + self.centre


def no_scale(measurements: int) -> Scale:
    return Scale(np.zeros((measurements, 1)), np.ones((measurements, 1)))


def standard_scale(x: Array) -> Scale:
    spread = x.std(axis=-1, keepdims=True)
    varies = (np.ptp(x, axis=-1, keepdims=True) > 0) & (spread > 0)  # rounding can part the two
    return Scale(x.mean(axis=-1, keepdims=True), np.where(varies, spread, 1.0))


def pixel_scale(x: Array) -> Scale:
    """Pixels share one spread, from no ink to full. Alone, a blank corner would count the most."""
    centre = x.mean(axis=-1, keepdims=True)
    return Scale(centre, np.ptp(x, axis=(-2, -1), keepdims=True) * np.ones_like(centre))


def range_scale(y: Array) -> Scale:
    """For an amount to be learned: it then runs from -1 to 1, as the output unit can."""
    low, high = y.min(axis=-1, keepdims=True), y.max(axis=-1, keepdims=True)
    return Scale((low + high) / 2, np.where(high > low, (high - low) / 2, 1.0))
