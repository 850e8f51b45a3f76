"""What if somebody measured the points?

A table has a row for each example: some measurements, and then a label. Four real ones are in the
`csv` folder, with their sources.

    >>> penguins = load("penguins").with_inputs(("bill_length_mm", "body_mass_g"))
    >>> penguins.points.x[:, 0].tolist(), penguins.classes
    ([39.1, 3750.0], ('Adelie', 'Chinstrap', 'Gentoo'))
"""

from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from engine.data.datasets import Points, Window

MAX_INPUTS, MAX_CLASSES = 64, 10
FULL_INK = 16  # the darkest that a digit's pixel can be


@dataclass(frozen=True, eq=False)
class Table:
    points: Points
    inputs: tuple[str, ...]  # a name for each measurement
    label: str
    classes: tuple[str, ...]  # a name for each class, or none if the label is an amount
    window: Window | None = None  # for two measurements, the part of the plane to show
    side: int = 0  # if each example is a square picture, the pixels along its side
    copies_together: bool = False  # whether equal rows must stay on one side of a split

    def with_inputs(self, names: tuple[str, ...]) -> Self:
        rows = [self.inputs.index(name) for name in names]
        return replace(
            self, points=Points(self.points.x[rows], self.points.y), inputs=names, side=0
        )


class Source(NamedTuple):
    label: str
    credit: str
    side: int = 0
    scrambles: str = ""  # another table, whose columns this one has in a fixed random order


DIGITS = Source("Digits", "Alpaydin and Kaynak 1998, UCI (CC BY 4.0)", side=8)
TABLES = {
    "penguins": Source("Penguins", "Gorman, Horst and Hill, Palmer Station LTER (CC0)"),
    "iris": Source("Iris", "Fisher 1936, UCI (CC BY 4.0)"),
    "wine": Source("Wine", "Forina and others, UCI (CC BY 4.0)"),
    "digits": DIGITS,
    "scrambled": DIGITS._replace(label="Scrambled", scrambles="digits"),
}


@cache
def load(name: str) -> Table:
    if TABLES[name].scrambles:
        plain = load(TABLES[name].scrambles)
        order = tuple(np.random.RandomState(0).permutation(plain.inputs).tolist())
        return replace(plain.with_inputs(order), side=plain.side)
    cells = np.loadtxt(Path(__file__).parent / "csv" / f"{name}.csv", dtype=str, delimiter=",")
    *inputs, label = cells[0].tolist()
    classes, y = np.unique(cells[1:, -1], return_inverse=True)
    points = Points(cells[1:, :-1].astype(float).T, y[None].astype(float))
    return Table(points, tuple(inputs), label, tuple(classes.tolist()), side=TABLES[name].side)
