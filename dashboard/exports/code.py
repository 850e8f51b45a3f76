"""An experiment as a program that trains it, in one of four libraries.

The templates are in `programs`. A user's text enters them only through the `literal` filter.
"""

import json
import re
from typing import Any

from dashboard.catalog import page_of
from dashboard.dense.experiments import experiment_of
from dashboard.errors import RefusedError
from dashboard.exports.classifier_code import classifier_program
from dashboard.exports.data_csv import as_given
from dashboard.exports.libraries import LIBRARIES
from dashboard.exports.schedule import Schedule, schedule_of, starts_of
from dashboard.exports.script import CODE
from dashboard.exports.sources import TEMPLATES, source_of
from dashboard.settings import training as s
from dashboard.settings.setting import Values
from dashboard.settings.sources import class_names, data_credit, input_names, table_in
from engine.activations import ACTIVATIONS
from engine.data.datasets import Data, Points
from engine.data.features import measurement_names
from engine.experiment import Experiment
from engine.losses import OUTPUTS
from engine.optimizers import OPTIMIZERS

USUAL_EPOCHS = 100  # for an experiment that is still at epoch 0
WRITTEN = {
    "optimizer",
    "lr",
    "batch",
    "order",
    "l1",
    "l2",
    "penalty",
    "dropout",
}  # by the templates
CELL = re.compile(r"^# %% ", re.MULTILINE)


def _data(values: Values, data: Data) -> dict[str, Any]:
    table, classes = table_in(values), class_names(values)

    def rows(points: Points) -> tuple[list[Any], list[Any]]:
        x, y = as_given(points, data, table) if table else points
        return x.T.tolist(), y[0].astype(int if classes else float).tolist()

    scaling = ("pixels" if table.side else "columns") if table and values[s.SCALE] else None
    return {
        "inputs": list(input_names(values)),
        "classes": list(classes),
        "sets": {name: rows(points) for name, points in data.sets.items() if points.y.size},
        "credit": data_credit(values),
        "scaling": scaling,
        "scales_amounts": table and not classes,
    }


def _training(experiment: Experiment, schedule: Schedule) -> dict[str, Any]:
    """A setting is its number or, if the program changes it on the way, its variable's name."""
    hyper, points = experiment.hyper_at(0), experiment.data.train.y.size
    found: dict[str, Any] = {
        "lr": hyper.lr,
        "l1": hyper.l1,
        "l2": hyper.l2,
        "dropout": hyper.dropout,
        "batch": hyper.batch if hyper.batch and hyper.batch < points else None,
    } | schedule.variables
    if not experiment.network.hidden:
        found["dropout"] = 0

    def penalty_slope(weights: str, module: str) -> str:
        terms = ((found["l1"], f"{module}.sign({weights})"), (found["l2"], weights))
        return " + ".join(f"{rate} * {term}" for rate, term in terms if rate)

    return found | {
        "optimizer": hyper.optimizer,
        "order": hyper.order,
        "first": hyper,
        "batch_starts": schedule.variables.get("batch", starts_of(hyper, points)),
        "is_random": bool(found["batch"] or found["dropout"]),
        "penalty": hyper.penalty if found["l1"] or found["l2"] else None,
        "penalty_slope": penalty_slope,
    }


def _check_can_write(experiment: Experiment, library: str) -> None:
    """A program that left something out in silence would train another network."""
    activation, hyper = ACTIVATIONS[experiment.network.activation], experiment.hyper
    optimizer = OPTIMIZERS[hyper.optimizer]
    missing = [activation.label] if not getattr(activation.spelling, library) else []
    if library != "numpy" and not getattr(optimizer, library):
        missing.append(optimizer.label)
    for used in (hyper, *(change.hyper for change in experiment.schedule)):
        others = {name: value for name, value in used._asdict().items() if name not in WRITTEN}
        missing += [name for name, value in others.items() if value != used._field_defaults[name]]
    if missing:
        raise RefusedError(f"Foldlab cannot write {missing[0]} for {LIBRARIES[library]}.")


def program(values: Values, library: str, epoch: int) -> str:
    if model_of := page_of(values.form).model:
        return classifier_program(model_of(values), library, epoch or int(values[s.STOP]))
    experiment, epochs = experiment_of(values), epoch or USUAL_EPOCHS
    _check_can_write(experiment, library)
    network, data = experiment.network, experiment.data
    optimizer = OPTIMIZERS[experiment.hyper.optimizer]
    layers = network.layers(experiment.initial_state().parameters)
    is_plain = network.features == measurement_names(len(data.train.x))
    schedule = schedule_of(experiment, library, epochs)
    return TEMPLATES.get_template(f"{library}.jinja").render(
        **_data(values, data),
        **_training(experiment, schedule),
        **{name: getattr(network, name) for name in ("widths", "hidden", "activation", "output")},
        library=LIBRARIES[library],
        epochs=epochs,
        seed=values[s.SEED],
        schedule=schedule,
        features=None if is_plain else [CODE[name] for name in network.features],
        loss_name=OUTPUTS[network.output].loss_label,
        weights=[W.tolist() for W, _ in layers],
        biases=[b.ravel().tolist() for _, b in layers],
        code=CODE,
        spelling=ACTIVATIONS[network.activation].spelling,
        optimizer_entry=optimizer,
        optimizer_source=source_of(optimizer.update),
    )


def abridged(text: str) -> str:
    """For reading: a line of data is cut short."""
    return "\n".join(line if len(line) < 130 else f"{line[:60]} …" for line in text.split("\n"))


def notebook(text: str) -> str:
    cells = []
    for section in CELL.split(text)[1:]:
        title, _, source = section.partition("\n")
        code: dict[str, Any] = {"source": source.strip(), "execution_count": None, "outputs": []}
        cells += [
            {"cell_type": "markdown", "metadata": {}, "source": f"## {title}"},
            {"cell_type": "code", "metadata": {}, **code},
        ]
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    whole = {"nbformat": 4, "nbformat_minor": 4, "metadata": {"kernelspec": kernel}, "cells": cells}
    return json.dumps(whole, indent=1) + "\n"
