"""What a generated program does about the changes that were made during a run."""

from typing import Any, NamedTuple

from engine.batches import batch_starts
from engine.experiment import Experiment
from engine.state import Hyperparameters

# For each setting that can change during a run, its variable in a program, and its name in words.
VARIABLES = {
    "lr": ("rate", "the learning rate"),
    "batch": ("starts", "the batch size"),
    "l1": ("l1", "the L1 penalty"),
    "l2": ("l2", "the L2 penalty"),
    "dropout": ("dropout", "dropout"),
}
WEIGHTS = "weights"
CAN_CHANGE = {
    "numpy": {*VARIABLES, WEIGHTS},
    "torch": {*VARIABLES, WEIGHTS},
    "keras": {"lr", WEIGHTS},
    "sklearn": set(),
}

# In a list of all the weight matrices and then all the biases: which one, where in it, and what.
ProgramEdit = tuple[int, tuple[int, ...], float]


class Schedule(NamedTuple):
    variables: dict[str, str]  # by setting, for those that the program changes
    settings: dict[int, list[Any]]  # their values, by the epoch from which they hold
    edits: dict[int, list[ProgramEdit]]  # by the number of epochs that are done by then
    left_out: list[str]  # in words, the changes that this library cannot make


def starts_of(hyper: Hyperparameters, points: int) -> list[int]:
    """Where each batch but the first begins."""
    return list(batch_starts(points, hyper.batch or points, hyper.order)[1:])


def _edits(experiment: Experiment, epochs: int) -> dict[int, list[ProgramEdit]]:
    """Those at epoch 0 are already in the starting weights."""
    places, layers = list(experiment.network.places), len(experiment.network.layer_slices)
    found: dict[int, list[ProgramEdit]] = {}
    for epoch, position, value in experiment.edits:
        if 0 < epoch <= epochs:
            layer, unit, source = places[position]
            weight = layer - 1, (unit - 1, source - 1), value
            bias = layers + layer - 1, (unit - 1,), value
            found.setdefault(epoch, []).append(weight if source else bias)
    return found


def schedule_of(experiment: Experiment, library: str, epochs: int) -> Schedule:
    later = [change.epoch for change in experiment.schedule if change.epoch < epochs]
    hypers = {epoch: experiment.hyper_at(epoch) for epoch in (0, *later)}
    changing = [
        name for name in VARIABLES if len({getattr(hyper, name) for hyper in hypers.values()}) > 1
    ]
    followed = [name for name in changing if name in CAN_CHANGE[library]]
    left_out = [VARIABLES[name][1] for name in changing if name not in followed]
    edits = _edits(experiment, epochs)
    if edits and WEIGHTS not in CAN_CHANGE[library]:
        edits, left_out = {}, [*left_out, "a weight by hand"]

    def value(hyper: Hyperparameters, name: str) -> Any:
        points = experiment.data.train.y.size
        return starts_of(hyper, points) if name == "batch" else getattr(hyper, name)

    settings = {epoch: [value(hyper, name) for name in followed] for epoch, hyper in hypers.items()}
    variables = {name: VARIABLES[name][0] for name in followed}
    return Schedule(variables, settings if followed else {}, edits, left_out)
