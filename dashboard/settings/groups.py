"""A table's columns as people know them, and the groups that each makes of its rows."""

from itertools import groupby
from typing import NamedTuple

import numpy as np

from dashboard.formats import shorten, significant
from dashboard.settings import training as s
from dashboard.settings.own import HAS_VALUE
from dashboard.settings.setting import Values
from dashboard.settings.sources import class_names, table_in
from engine.data.tables import MAX_CLASSES, Grouping, Table


class TableColumn(NamedTuple):
    """A column of text became an input of 0 or 1 for each of its values, or for one of two."""

    name: str
    inputs: list[int]  # its places among the table's
    options: tuple[str, ...]  # none for a number


def input_columns(table: Table) -> list[TableColumn]:
    def column_of(at: int) -> tuple[str, int]:
        name, joint, _ = table.inputs[at].partition(HAS_VALUE)
        is_text = joint and np.isin(table.points.x[at], (0, 1)).all()
        return (name, -1) if is_text else (table.inputs[at], at)

    found = []
    for (name, place), same in groupby(range(len(table.inputs)), column_of):
        inputs = list(same)
        options = [table.inputs[at].partition(HAS_VALUE)[2] for at in inputs if place < 0]
        other = [f"not {options[0]}"] if len(options) == 1 else []
        found.append(TableColumn(name, inputs, (*options, *other)))
    return found


def _grouping_by(column: TableColumn, table: Table) -> Grouping | None:
    x = table.points.x[column.inputs]
    if column.options:
        return Grouping(column.options, np.where(x.any(0), x.argmax(0), len(column.options) - 1))
    numbers, codes = np.unique(x[0], return_inverse=True)
    is_few = 1 < len(numbers) <= MAX_CLASSES
    return Grouping(tuple(map(significant, numbers.tolist())), codes) if is_few else None


def groupings_of(values: Values) -> dict[str, Grouping]:
    """The columns that came for the purpose, the label, and the inputs that have few values."""
    if not (table := table_in(values)):
        return {}
    found = dict(table.groupings)
    if table.classes:
        labels = Grouping(class_names(values), table.points.y[0].astype(int))
        found.setdefault(table.label or "class", labels)
    for column in [] if table.side else input_columns(table):
        if grouping := _grouping_by(column, table):
            found.setdefault(column.name, grouping)
    return found


def group_named(values: Values, wanted: str) -> tuple[str, str]:
    """The column's own spelling, or else why there is none."""
    names = {name.casefold(): name for name in groupings_of(values)}
    if wanted.casefold() in names:
        return names[wanted.casefold()], ""
    known = (
        f"There are: {shorten(', '.join(names.values()), 200)}." if names else "It needs a table."
    )
    return "", f"There is no column “{shorten(wanted)}” to group by. {known}"


def group_fits_table(values: Values) -> Values:
    if not values[s.GROUP]:
        return values
    name, problem = group_named(values, values[s.GROUP])
    return values.with_changes(problem and f"group: {problem}", group=name)
