"""An experiment's points as a table, with what the network makes of each."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from dashboard.dense.groups import groups_in_sets
from dashboard.settings import training as s
from dashboard.settings.kinds import NUMBER
from dashboard.settings.setting import Values
from dashboard.settings.sources import class_names, input_names, table_in
from dashboard.tables.writing import as_text, csv_text
from engine import Array
from engine.data.datasets import Data, Points
from engine.data.scaling import Scale
from engine.data.tables import MISSING, Table
from engine.experiment import Experiment
from engine.forward import score
from engine.losses import OUTPUTS, predicted_class


def _found_again(scaled: Array, scale: Scale, given: Array) -> Array:
    """Each given value is found again, as working back would leave rounding dust."""
    ordered = np.sort(given)
    rows = zip(ordered, scale.apply(ordered), scaled, strict=True)
    return np.array([row[np.searchsorted(known, wanted)] for row, known, wanted in rows])


def as_given(points: Points, data: Data, table: Table) -> Points:
    """Some of a table's points, in their own units."""
    x, y = table.points
    return Points(_found_again(points.x, data.scale, x), _found_again(points.y, data.amounts, y))


def _cells(names: Sequence[str]) -> NDArray[np.str_]:
    kept = ("" if name == MISSING else name for name in names)
    return np.array([name if NUMBER.fullmatch(name) else as_text(name) for name in kept])


def _group_columns(values: Values, table: Table | None) -> list[str]:
    """That which came with own points, or was chosen, unless the file has it anyway."""
    if not table:
        return []
    is_own, in_use = values[s.DATA] == "own", {*table.inputs, table.label}
    chosen = (name for name in table.groupings if is_own or name == values.texts.get(s.GROUP.key))
    return [name for name in chosen if name not in in_use]


def data_csv(values: Values, experiment: Experiment, parameters: Array) -> str:
    """The label comes last, so that the file can be opened again as own data."""
    network, data, table = experiment.network, experiment.data, table_in(values)
    classes = _cells(class_names(values))

    # After "set", a column is not taken for an input when the file is opened again.
    groups = {name: groups_in_sets(values, name) for name in _group_columns(values, table)}

    def rows(which: str, points: Points) -> list[tuple[object, ...]]:
        x, y = as_given(points, data, table) if table else points
        z = score(network, parameters, points.x)
        if network.regression:
            answer = data.amounts.undo(OUTPUTS[network.output].answer(z))
            answers = [*answer, *y]
        else:
            answers = [classes[row.astype(int)] for row in (predicted_class(z), y[0])]
        kept = [_cells(names)[sets[which]] for names, sets in groups.values()]
        columns = [*x, np.full(y.size, which), *kept, *z, *answers]
        return list(zip(*(column.tolist() for column in columns), strict=True))

    scores = [f"score {name}" for name in class_names(values)] if network.outputs > 1 else ["score"]
    label = (table and table.label) or "label"
    header = map(as_text, (*input_names(values), "set", *groups, *scores, "prediction", label))
    sets = [rows(name, points) for name, points in data.sets.items() if points.y.size]
    return csv_text([header, *(row for some in sets for row in some)])
