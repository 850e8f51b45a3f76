"""What if somebody measured the points?

A table has a row for each example: some measurements, and then a label. Four real ones are in the
`csv` folder, with their sources.

    >>> penguins = load("penguins").with_inputs(("bill_length_mm", "body_mass_g"))
    >>> penguins.points.x[:, 0].tolist(), penguins.classes
    ([39.1, 3750.0], ('Adelie', 'Chinstrap', 'Gentoo'))
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from engine import Integers
from engine.data.datasets import Points, Window

MAX_INPUTS, MAX_CLASSES = 64, 10
FULL_INK = 16  # the darkest that a digit's pixel can be
MISSING = "(missing)"  # the group of the rows that have no value


class Grouping(NamedTuple):
    """A column by which scores can be split. The network need not be given it."""

    names: tuple[str, ...]  # of its values
    codes: Integers  # for each row, its value's place in those


def grouping_of(texts: Sequence[str]) -> Grouping:
    names, codes = np.unique([text or MISSING for text in texts], return_inverse=True)
    return Grouping(tuple(names.tolist()), codes)


@dataclass(frozen=True, eq=False)
class Table:
    points: Points
    inputs: tuple[str, ...]  # a name for each measurement
    label: str
    classes: tuple[str, ...]  # a name for each class, or none if the label is an amount
    window: Window | None = None  # for two measurements, the part of the plane to show
    side: int = 0  # if each example is a square picture, the pixels along its side
    copies_together: bool = False  # whether equal rows must stay on one side of a split
    groupings: Mapping[str, Grouping] = field(default_factory=dict)  # by the column's name

    def with_inputs(self, names: tuple[str, ...]) -> Self:
        rows = [self.inputs.index(name) for name in names]
        return replace(
            self, points=Points(self.points.x[rows], self.points.y), inputs=names, side=0
        )

    @cached_property
    def telling_inputs(self) -> tuple[int, ...]:
        """The inputs' rows, by how much of their variance the label explains: the most first."""
        x, y = self.points.x, self.points.y[0]
        targets = y == np.arange(len(self.classes))[:, None] if self.classes else y[None]
        centred = (rows - rows.mean(axis=1, keepdims=True) for rows in (x, targets * 1.0))
        inputs, labels = (rows / (1e-12 + rows.std(axis=1, keepdims=True)) for rows in centred)
        return tuple(np.argsort(-((inputs @ labels.T) ** 2).sum(axis=1), kind="stable").tolist())


class Source(NamedTuple):
    label: str
    credit: str
    side: int = 0
    scrambles: str = ""  # another table, whose columns this one has in a fixed random order
    has_groups: bool = False  # whether NAME-groups.csv has more columns for the same rows


DIGITS = Source("Digits", "Alpaydin and Kaynak 1998, UCI (CC BY 4.0)", side=8)
TABLES = {
    "penguins": Source(
        "Penguins", "Gorman, Horst and Hill, Palmer Station LTER (CC0)", has_groups=True
    ),
    "iris": Source("Iris", "Fisher 1936, UCI (CC BY 4.0)"),
    "wine": Source("Wine", "Forina and others, UCI (CC BY 4.0)"),
    "digits": DIGITS,
    "scrambled": DIGITS._replace(label="Scrambled", scrambles="digits"),
}


def _cells(name: str) -> NDArray[np.str_]:
    return np.loadtxt(Path(__file__).parent / "csv" / f"{name}.csv", dtype=str, delimiter=",")


@cache
def load(name: str) -> Table:
    if TABLES[name].scrambles:
        plain = load(TABLES[name].scrambles)
        order = tuple(np.random.RandomState(0).permutation(plain.inputs).tolist())
        return replace(plain.with_inputs(order), side=plain.side)
    cells, source = _cells(name), TABLES[name]
    *inputs, label = cells[0].tolist()
    classes, y = np.unique(cells[1:, -1], return_inverse=True)
    points = Points(cells[1:, :-1].astype(float).T, y[None].astype(float))
    more = _cells(f"{name}-groups").T.tolist() if source.has_groups else []
    groupings = {head: grouping_of(texts) for head, *texts in more}
    names = tuple(classes.tolist())
    return Table(points, tuple(inputs), label, names, side=source.side, groupings=groupings)
