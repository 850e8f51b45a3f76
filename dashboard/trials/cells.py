"""A trial, cut into cells (one for each varied value) and groups of seeds that train together."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import Any, NamedTuple

from pydantic import Field

from dashboard.dense.cost import pass_cost, step_cost, steps_per_epoch
from dashboard.dense.experiments import data_of, experiment_of, hyperparameters_of
from dashboard.dense.reports import SetScores, score_runs
from dashboard.errors import RefusedError
from dashboard.messages import finite
from dashboard.settings import training as s
from dashboard.settings.checks import RUN_CHECKS, network_of
from dashboard.settings.comparison import PER_PANE
from dashboard.settings.setting import Setting, Values
from dashboard.settings.sources import inputs_fit_table, table_in
from dashboard.settings.wording import changes_in_words
from dashboard.trials import settings as t
from engine.analysis.diagnostics import Status
from engine.analysis.scores import evaluate
from engine.analysis.trials import dense_circles, diagnose_runs
from engine.experiment import Experiment
from engine.state import State

MAX_RUNS = 1000
MAX_WORK = 60  # estimated seconds of one core
GROUP = 20  # seeds; more together are no faster
GROUP_PARAMETERS = 2200  # their state goes to the browser and back with every request
GROUP_PASS = 1500  # microseconds for a group's forward pass


class Cell(NamedTuple):
    varied: dict[str, str]
    values: Values

    @property
    def label(self) -> str:
        return " · ".join(value_label(*pair) for pair in self.varied.items()) or "all runs"


class Outcome(SetScores):
    """One finished run."""

    cell: int = Field(ge=0, lt=t.MAX_VALUES**2)
    seed: int = Field(ge=0, le=s.MAX_SEED)
    data_seed: int = Field(ge=0, le=s.MAX_SEED)
    circles: float | None
    status: Status
    copies: bool


def _setting(key: str) -> Setting[Any]:
    return t.EPOCHS if key == t.EPOCHS.key else PER_PANE[key]


def _named_value(key: str, text: str) -> str:
    if key == s.CHANGES.key:
        return changes_in_words(s.CHANGES.kind.value(text))
    return f"{_setting(key).label} {value_label(key, text)}"


def value_label(key: str, text: str) -> str:
    if key == t.SEVERAL.key:
        bundle = t.SEVERAL.kind.value(text).items()
        return ", ".join(_named_value(*pair) for pair in bundle) or "as is"
    names = _setting(key).labels
    return ",".join(names.get(item, item) for item in text.split(",")) or "none"


def _points(values: Values) -> int:
    table = table_in(values)
    return table.points.y.size if table else values[s.POINTS]


def _scoring_cost(values: Values) -> float:
    points = (
        3 * _points(values) + values[s.TEST_POINTS] + (2000 if values[t.JUDGE] == "circles" else 0)
    )
    return 400 + pass_cost(network_of(values), points)


def group_size(values: Values) -> int:
    network = network_of(values)
    fits = min(GROUP_PARAMETERS / network.size, GROUP_PASS / pass_cost(network, _points(values)))
    return max(1, min(GROUP, values[t.SEEDS], int(fits)))


def _costliest_changes(values: Values) -> list[dict[str, str]]:
    """Of the changes made mid-run, the smallest batch and the most dropout slow an epoch most."""
    changes = values[s.CHANGES]
    batches = [int(text) for _, name, text in changes if name == "batch" and text != "full"]
    dropouts = [text for _, name, text in changes if name == "dropout"]
    smallest = [{"batch": str(min(batches))}] if batches else []
    return smallest + ([{"dropout": max(dropouts, key=float)}] if dropouts else [])


def _seconds(values: Values, changes: list[dict[str, str]]) -> float:
    network, points, size = network_of(values), _points(values), group_size(values)
    schedule = [hyperparameters_of(values.with_changes(**texts)) for texts in ({}, *changes)]
    epoch = max(step_cost(network, r, points, size) * steps_per_epoch(r, points) for r in schedule)
    return values[t.SEEDS] * (values[t.EPOCHS] * epoch / size + _scoring_cost(values)) / 1e6


def cells_of(values: Values) -> list[Cell]:
    axes = t.varied(values)
    combinations = [dict(zip(axes, texts, strict=True)) for texts in product(*axes.values())]
    return [
        Cell(combination, values.with_changes(**t.settings_in(combination)))
        for combination in combinations
    ]


def settled(cell: Cell) -> Values:
    """The cell's values, with any clash between its varied and its shared settings settled."""
    values = cell.values
    for check in RUN_CHECKS:
        values = check(values)
    return values


def share_of_limit(cells: list[Cell]) -> float:
    """The estimated work of these cells, as a share of what a trial may take."""
    schedules = {cell.values.texts[s.CHANGES.key]: cell.values for cell in cells}
    changes = [each for values in schedules.values() for each in _costliest_changes(values)]
    fitted = (inputs_fit_table(cell.values) for cell in cells)
    return sum(_seconds(values, changes) for values in fitted) / MAX_WORK


def checked_cells(values: Values) -> list[Cell]:
    """The trial's cells, unless it cannot or may not be run."""
    cells, judge = cells_of(values), values[t.JUDGE]
    if unusable := [t.NAMES[key] for key, texts in t.varied(values).items() if not texts]:
        raise RefusedError(
            f"None of the values for {unusable[0]} can be used. Correct them, or empty the box to "
            "try some usual ones."
        )
    runs = len(cells) * values[t.SEEDS]
    if runs > MAX_RUNS:
        raise RefusedError(
            f"This trial has {runs:,} runs, and the limit is {MAX_RUNS:,}. "
            "Reduce the seeds or the values."
        )
    if judge == "circles" and any(cell.values[s.DATA] != "circles" for cell in cells):
        raise RefusedError("Only the Circles data can be judged by the true circles.")
    if judge.startswith("test") and values[s.HIDE_TEST]:
        raise RefusedError("The test points are hidden. Judge by the validation points.")
    if judge.startswith("validation") and not all(cell.values[s.VALIDATION] for cell in cells):
        raise RefusedError(f"There are no validation points. Raise {s.VALIDATION.label} above 0.")
    if judge.startswith("test") and not data_of(values).test.y.size:
        raise RefusedError("There are no test points. Add some, or judge by the training points.")
    if (excess := share_of_limit(cells)) > 1:
        raise RefusedError(
            f"This trial is {excess + 0.05:,.1f} times the limit of about {MAX_WORK} seconds of "
            "computing. Reduce the seeds, epochs, values, points or network, or use larger batches."
        )
    return cells


def seeds_of(values: Values, run: int) -> tuple[int, int]:
    """For the weights and for the data, of a cell's run with this number from 0."""
    weights, data = (
        (values[start] + (run if values[t.RESEED] != other else 0)) % (s.MAX_SEED + 1)
        for start, other in ((s.SEED, "data"), (s.DATA_SEED, "weights"))
    )
    return weights, data


def _seeds(values: Values, first: int, count: int) -> tuple[tuple[int, ...], tuple[int, ...]]:
    runs = range(first, min(first + count, values[t.SEEDS]))
    weights, data = zip(*(seeds_of(values, run) for run in runs), strict=True)
    return weights, data


def group(values: Values, first: int, count: int) -> Experiment:
    """Some of a cell's runs, as one experiment with a leading axis."""
    seeds, data_seeds = _seeds(values, first, count)
    shared = replace(experiment_of(values), seeds=seeds)
    if values[t.RESEED] == "weights":
        return shared
    return replace(shared, data=data_of(values, data_seeds))


def outcomes(cell: int, values: Values, first: int, runs: Experiment, end: State) -> list[Outcome]:
    network, count = runs.network, len(end.parameters)
    scores = score_runs(runs, end.parameters)
    judged = values[t.JUDGE] == "circles"
    circles = evaluate(network, end.parameters, dense_circles()).accuracy if judged else None
    seeds, data_seeds = _seeds(values, first, count)
    return [
        Outcome.model_validate(
            {"cell": cell, "seed": seeds[run], "data_seed": data_seeds[run]}
            | {"circles": None if circles is None else circles[run]}
            | {name: finite(row[run]) for name, row in scores.named().items()}
            | verdict._asdict()
        )
        for run, verdict in enumerate(diagnose_runs(runs, end))
    ]


def run_whole(values: Values) -> Iterator[Outcome]:
    """Every run, with no budget: for the command line."""
    for number, cell in enumerate(checked_cells(values)):
        own = settled(cell)
        for first in range(0, own[t.SEEDS], size := group_size(own)):
            runs = group(own, first, size)
            yield from outcomes(number, own, first, runs, runs.trained(own[t.EPOCHS]))
