"""An experiment's points as a table, with what the network makes of each."""

import numpy as np

from dashboard.settings.kinds import NUMBER
from dashboard.settings.setting import Values
from dashboard.settings.sources import class_names, input_names, table_in
from dashboard.tables.writing import as_text, csv_text
from engine import Array
from engine.data.datasets import Data, Points
from engine.data.scaling import Scale
from engine.data.tables import Table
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


def data_csv(values: Values, experiment: Experiment, parameters: Array) -> str:
    """The label comes last, so that the file can be opened again as own data."""
    network, data, table = experiment.network, experiment.data, table_in(values)
    classes = np.array(
        [name if NUMBER.fullmatch(name) else as_text(name) for name in class_names(values)]
    )

    def rows(which: str, points: Points) -> list[tuple[object, ...]]:
        x, y = as_given(points, data, table) if table else points
        z = score(network, parameters, points.x)
        if network.regression:
            answer = data.amounts.undo(OUTPUTS[network.output].answer(z))
            answers = [*answer, *y]
        else:
            answers = [classes[row.astype(int)] for row in (predicted_class(z), y[0])]
        columns = [*x, np.full(y.size, which), *z, *answers]
        return list(zip(*(column.tolist() for column in columns), strict=True))

    scores = [f"score {name}" for name in class_names(values)] if network.outputs > 1 else ["score"]
    label = (table and table.label) or "label"
    header = map(as_text, (*input_names(values), "set", *scores, "prediction", label))
    sets = [rows(name, points) for name, points in data.sets.items() if points.y.size]
    return csv_text([header, *(row for some in sets for row in some)])
