"""Where do the points that the network must not learn from come from?

Nobody can draw new rows for a table, so some are held out as test points: the same share of each
class. Validation points are set aside in the same way, from those that would otherwise train.
A copy of a training row would be no test, so a table can ask for copies to stay together.

    >>> points = Points(np.arange(8.0)[None], np.array([[0.0, 0, 0, 0, 1, 1, 2, 2]]))
    >>> prepare(Table(points, ("x",), "y", ("a", "b", "c")), holdout=0.5, seeds=0).test.y.tolist()
    [[0.0, 0.0, 1.0, 2.0]]
"""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.random import RandomState

from engine import Array, Integers
from engine.data.datasets import Data, Points, Window
from engine.data.scaling import no_scale, pixel_scale, range_scale, standard_scale
from engine.data.tables import Table
from engine.randomness import Purpose, Seeds, draw


class Split(NamedTuple):
    order: Integers  # of the rows: test, then validation, then training
    test_rows: int
    validation_rows: int


def _first_of_each(random: RandomState, y: Integers, *groups: list[int]) -> Integers:
    """All the positions: for each group a random choice of so many of each class, then the rest."""
    shuffled, group_of = random.permutation(y.size), np.zeros(y.size, int)
    for k, counts in enumerate(zip(*groups, strict=True)):
        members = shuffled[y[shuffled] == k]
        for group, positions in enumerate(np.split(members, np.cumsum(counts))):
            group_of[positions] = group
    return np.argsort(group_of, kind="stable")


def _share_of_each(sizes: Integers, share: float) -> list[int]:
    """How many of each class to take. One is always left to train."""
    return [max(0, min(int(share * size + 1e-9), size - 1)) for size in sizes.tolist()]


def set_aside(data: Data, labels: Array, share: float, seeds: Seeds) -> Data:
    """Generated data, with a share of its training points kept for validation."""
    classes = labels.astype(int)
    counts = _share_of_each(np.bincount(classes), share)
    order = draw(seeds, Purpose.VALIDATION, lambda random: _first_of_each(random, classes, counts))
    kept, rest = (
        Points(*(np.take_along_axis(rows, chosen[..., None, :], -1) for rows in data.train))
        for chosen in np.split(order, [sum(counts)], axis=-1)
    )
    return replace(data, train=rest, set_aside=kept)


def _classes(points: Points, regression: bool) -> Integers:
    """Amounts count as all of one class."""
    return np.zeros(points.y.size, int) if regression else points.y[0].astype(int)


def sample(points: Points, most: int, regression: bool = False) -> Points:
    """A fixed random choice of the points, with every class, and each in proportion."""
    y = _classes(points, regression)
    if y.size <= most:
        return points
    sizes = np.bincount(y)
    counts = [max(1, round(most * (size / y.size))) for size in sizes.tolist()]
    counts[int(sizes.argmax()) if len(sizes) != 2 or counts[1] == most else 0] += most - sum(counts)
    order = draw(0, Purpose.SAMPLE, lambda random: _first_of_each(random, y, counts))
    return Points(points.x[:, order[:most]], points.y[:, order[:most]])


def ranges(x: Array) -> Array:
    """For each measurement, a low and a high end that leave a margin around the points."""
    low, high = x.min(axis=1), x.max(axis=1)
    margin = 0.08 * np.where(high > low, high - low, np.maximum(1.0, np.abs(high)))
    return np.column_stack([low - margin, high + margin])


def _split_rows(classes: Integers, holdout: float, validation: float, seeds: Seeds) -> Split:
    held = _share_of_each(np.bincount(classes), holdout)
    aside = _share_of_each(np.bincount(classes) - held, validation)
    order = draw(
        seeds, Purpose.HOLDOUT, lambda random: _first_of_each(random, classes, held, aside)
    )
    return Split(order, sum(held), sum(aside))


def _split_copies(
    rows: Array, classes: Integers, holdout: float, validation: float, seeds: Seeds
) -> Split:
    """The same, for groups of equal rows.

    Groups of one class and one size are a kind. The seed picks which of each kind are held out,
    and not how many, so that runs with different seeds have arrays of one shape.
    """
    _, first, group_of, sizes = np.unique(rows, True, True, True, axis=1)
    (class_of_kind, negated_sizes), kind_of = np.unique(
        [classes[first], -sizes], return_inverse=True, axis=1
    )

    def share_of_each_kind(groups: Integers, share: float) -> list[int]:
        """What rounding leaves over is carried to the class's next kind, which is smaller."""
        taken = []
        for k in np.unique(class_of_kind):
            so_far = _share_of_each(np.cumsum(groups[class_of_kind == k]), share)
            taken += np.diff([0, *so_far]).tolist()
        return taken

    held = share_of_each_kind(np.bincount(kind_of), holdout)
    aside = share_of_each_kind(np.bincount(kind_of) - held, validation)

    def order_of_rows(random: RandomState) -> Integers:
        place_of_group = np.argsort(_first_of_each(random, kind_of, held, aside))
        return np.argsort(place_of_group[group_of], kind="stable")

    order = draw(seeds, Purpose.HOLDOUT, order_of_rows)
    return Split(order, -int(negated_sizes @ held), -int(negated_sizes @ aside))


def split_of(table: Table, holdout: float, seeds: Seeds, validation: float = 0) -> Split:
    classes = _classes(table.points, not table.classes)
    if table.copies_together:
        return _split_copies(np.vstack(table.points), classes, holdout, validation, seeds)
    return _split_rows(classes, holdout, validation, seeds)


def prepare(
    table: Table, holdout: float, seeds: Seeds, scaled: bool = True, validation: float = 0
) -> Data:
    """Split the table, and scale it by its training rows."""
    rows, inputs = np.vstack(table.points), len(table.inputs)
    order, held, aside = split_of(table, holdout, seeds, validation)
    parts = np.split(np.moveaxis(rows[:, order], 0, -2), [held, held + aside], axis=-1)
    (test_x, test_y), (aside_x, aside_y), (x, y) = (np.split(part, [inputs], -2) for part in parts)
    scale = (pixel_scale if table.side else standard_scale)(x) if scaled else no_scale(inputs)
    amounts = no_scale(1) if table.classes else range_scale(y)
    ends = np.reshape(table.window, (2, 2)) if table.window else ranges(table.points.x)
    first_two = np.resize(scale.apply(ends).reshape(-1, inputs, 2)[0], 4)
    return Data(
        Points(scale.apply(x), amounts.apply(y)),
        Points(scale.apply(test_x), amounts.apply(test_y)),
        Window(*first_two.tolist()),
        scale,
        amounts,
        Points(scale.apply(aside_x), amounts.apply(aside_y)),
    )
