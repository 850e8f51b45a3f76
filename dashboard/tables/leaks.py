"""Inputs that give the label away, so that a network would score well and have learned nothing."""

from functools import lru_cache

import numpy as np

from dashboard.settings.own import MAX_USED
from dashboard.tables.columns import Column
from engine import Array, Integers

FEWEST_ROWS = 12  # with fewer, two columns can agree by chance
SAME_CLASS = 0.98  # of each class's rows, which allows for a few slips
SAME_AMOUNT = 0.9999  # a correlation, which allows for rounding
WIDEST_GAP = 0.05  # of a range, between two classes that were made by cutting it


@lru_cache(maxsize=4)
def _sample(rows: int) -> Integers:
    return np.random.RandomState(0).permutation(rows)[:MAX_USED].copy()


def _pairs(column: Column, label: Column) -> tuple[Array, Array]:
    """Both columns' values, in a sample of the rows that have both. None, if too few can tell."""
    x, y = column.comparable, label.comparable
    rows = _sample(x.size)
    rows = rows[~np.isnan(x[rows] + y[rows])]
    is_enough = rows.size >= FEWEST_ROWS and np.ptp(x[rows]) > 0 and np.ptp(y[rows]) > 0
    return (x[rows], y[rows]) if is_enough else (x[:0], y[:0])


def correlation(column: Column, label: Column) -> float:
    """How near they are to a straight line, from 0 to 1. Either may be the other's logarithm."""
    x, y = _pairs(column, label)
    if not (x.size and column.is_numeric and label.is_numeric):
        return 0.0
    x, y = x / np.abs(x).max(), y / np.abs(y).max()
    logs = [(np.log(a), b) for a, b in ((x, y), (y, x)) if a.min() > 0]
    return max(abs(float(np.corrcoef(a, b)[0, 1])) for a, b in [(x, y), *logs])


def _places(values: Array) -> Integers:
    return np.unique(values, return_inverse=True)[1]


def restates(column: Column, label: Column) -> bool:
    """Whether it is the label in other words or units, or marks the one class that it names."""
    x, y = _pairs(column, label)
    if not x.size:
        return False
    rows, places = _places(y), _places(x)
    if not (column.has_few_values and label.has_few_values):
        # One far-off point can make a straight line, so they must also be in the same order.
        return (
            correlation(column, label) >= SAME_AMOUNT
            and abs(np.corrcoef(rows, places)[0, 1]) > SAME_CLASS
        )
    counts = np.zeros((rows.max() + 1, places.max() + 1))  # a row for each class
    np.add.at(counts, (rows, places), 1)
    follows_label = np.mean(counts.max(axis=1) / counts.sum(axis=1)) >= SAME_CLASS
    names_a_class = counts.shape[1] == 2 and column.words[-1:] in [[c] for c in label.classes]
    tells_apart = len(set(counts.argmax(axis=1))) == (2 if names_a_class else len(counts))
    return bool(follows_label and tells_apart)


def is_worked_out(column: Column, label: Column) -> bool:
    """Whether it alone gives every label, as a mark gives "passed", or a grade does.

    Classes that lie well apart in a measurement are simply easy to learn, and do not count.
    """
    x, y = _pairs(column, label)
    if x.size < 3 * FEWEST_ROWS or not (column.is_numeric or column.has_few_values):
        return False
    order = np.lexsort((y, x))
    x_steps, y_steps = np.diff(x[order]), np.diff(y[order])
    if np.any(y_steps[x_steps == 0]):
        return False
    if column.has_few_values:
        return True
    if not label.has_few_values:  # an amount, which rises or falls with it
        return bool(np.all(y_steps >= 0) or np.all(y_steps <= 0))
    cuts = x_steps[y_steps != 0]
    return bool(cuts.size < np.unique(y).size and cuts.max() < WIDEST_GAP * np.ptp(x))
