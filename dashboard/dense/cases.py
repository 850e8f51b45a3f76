"""What a network that learned from a table says about a new row, in the table's own words."""

from collections.abc import Sequence

import numpy as np

from dashboard.formats import probability, significant
from dashboard.settings.groups import input_columns
from dashboard.settings.setting import Values
from dashboard.settings.sources import class_names, name_on_page
from engine import Array
from engine.activations import sigmoid
from engine.data.tables import Table
from engine.experiment import Experiment
from engine.forward import score
from engine.losses import OUTPUTS, predicted_class, softmax


def case_inputs(table: Table, case: Sequence[float]) -> Array:
    """`case` has a number for each column, or for a text the place of its value."""
    x = np.zeros((len(table.inputs), 1))
    for column, given in zip(input_columns(table), case, strict=True):
        x[column.inputs, 0] = np.arange(len(column.inputs)) == given if column.options else given
    return x


def case_answer(values: Values, table: Table, run: Experiment, parameters: Array, x: Array) -> str:
    """Such as "passed: yes, 63%"."""
    network, label = run.network, table.label or "class"
    z = score(network, parameters, run.data.scale.apply(x))
    if network.regression:
        amount = run.data.amounts.undo(OUTPUTS[network.output].answer(z))
        return f"{label}: {significant(amount.item(), 4)}"
    answer = f"{label}: {class_names(values)[predicted_class(z).item()]}"
    if network.output not in {"sigmoid", "softmax"}:  # the others give no probability
        return answer
    sureness = softmax(z).max() if network.outputs > 1 else sigmoid(np.abs(z)).item()
    return f"{answer}, {probability(sureness)}"


def unusual_inputs(values: Values, table: Table, x: Array) -> list[str]:
    """A warning for each number that is outside its column's range."""
    ranges = zip(table.inputs, x.flat, table.points.x.min(1), table.points.x.max(1), strict=True)
    return [
        f"The table's {name_on_page(values, name)} is from {significant(low)} to "
        f"{significant(high)}. An answer outside that is only a guess."
        for name, given, low, high in ranges
        if not low <= given <= high
    ]
