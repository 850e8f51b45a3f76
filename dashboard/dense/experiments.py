"""Settings become an engine experiment."""

import threading
from dataclasses import replace

import numpy as np
from cachetools import LRUCache, cached

from dashboard.caching import digest
from dashboard.dense.cost import steps_per_epoch
from dashboard.errors import RefusedError
from dashboard.playback.checkpoints import Checkpoint
from dashboard.settings import links
from dashboard.settings import training as s
from dashboard.settings.assignment import GOAL
from dashboard.settings.changes import place_named
from dashboard.settings.checks import network_of
from dashboard.settings.forms import PLAYGROUND
from dashboard.settings.goals import GoalPart
from dashboard.settings.own import Own
from dashboard.settings.results import WEIGHTS
from dashboard.settings.setting import Form, Values
from dashboard.settings.sources import table_in
from engine.data.datasets import DATASETS, Data, generate
from engine.data.splitting import prepare, set_aside
from engine.experiment import Edit, Experiment, ScheduledChange
from engine.optimizers import OPTIMIZERS
from engine.randomness import Seeds
from engine.state import Hyperparameters, State


def runnable(values: Values) -> Values:
    """The same values, unless their link must not be opened."""
    if values.refusal:
        raise RefusedError(values.refusal)
    return values


def read_whole(form: Form, link: str) -> Values:
    return runnable(links.read(form, link))


def own_of(values: Values) -> Own | None:
    return values[s.OWN] if values[s.DATA] == "own" else None


def hyperparameters_of(values: Values) -> Hyperparameters:
    return Hyperparameters(**{setting.key: values[setting] for setting in s.HYPERPARAMETERS})


def _bytes_in(data: Data) -> int:
    return 2000 + sum(points.x.nbytes + points.y.nbytes for points in data.sets.values())


def _table_key(values: Values, seeds: Seeds) -> bytes:
    settings = (s.DATA, s.TABLE_INPUTS, s.OWN, s.HOLDOUT, s.VALIDATION, s.SCALE)
    return digest([seeds, *(values.texts[setting.key] for setting in settings)])


@cached(LRUCache(8_000_000, _bytes_in), key=_table_key, lock=threading.Lock())
def _prepared(values: Values, seeds: Seeds) -> Data:
    """Cached, so that a class with a seed each shares one copy of a large table."""
    table = table_in(values)
    if not table:
        raise RefusedError("There are no points of your own in this experiment.")
    return prepare(table, values[s.HOLDOUT], seeds, values[s.SCALE], values[s.VALIDATION])


def _generated(values: Values, seeds: Seeds) -> Data:
    name, points, share = values[s.DATA], values[s.POINTS], values[s.VALIDATION]
    data = generate(name, points, values[s.TEST_POINTS], values[s.NOISE], seeds, values[s.TEST_KEY])
    return set_aside(data, DATASETS[name].labels(points), share, seeds) if share else data


def data_of(values: Values, seeds: Seeds | None = None) -> Data:
    """Hidden test points are left out here, so that no picture, score or file can have them."""
    seeds = values[s.DATA_SEED] if seeds is None else seeds
    data = _generated(values, seeds) if values[s.DATA] in DATASETS else _prepared(values, seeds)
    return replace(data, test=data.test.none()) if values[s.HIDE_TEST] else data


def experiment_of(values: Values) -> Experiment:
    network = network_of(values)
    edits, schedule, later = [], [], values
    for epoch, name, text in values[s.CHANGES]:
        if place := place_named(name):
            edits.append(Edit(epoch, network.places[place], float(text)))
        else:
            later = later.with_changes(**{name: text})
            schedule.append(ScheduledChange(epoch, hyperparameters_of(later)))
    return Experiment(
        data_of(values),
        network,
        hyperparameters_of(values),
        values[s.INIT],
        values[s.SEED],
        tuple(edits),
        tuple(schedule),
        values[WEIGHTS] if WEIGHTS.key in values.texts else None,
    )


def _bytes_held(experiment: Experiment) -> int:
    changes = len(experiment.edits) + len(experiment.schedule)
    return (
        5000
        + (64 + 8 * experiment.network.widths[0]) * experiment.data.size
        + 200 * experiment.network.size
        + 400 * changes
    )


@cached(LRUCache(12_000_000, _bytes_held), key=digest, lock=threading.Lock())
def open_experiment(link: str) -> Experiment:
    """The experiment that a request names. Each reel of a run names the same one."""
    return experiment_of(read_whole(PLAYGROUND, link))


@cached(LRUCache(500), key=digest, lock=threading.Lock())
def open_goal(link: str) -> list[GoalPart | None]:
    """Each condition, or None for one that only marking can judge."""
    values = links.read(PLAYGROUND, link)
    return [
        None if condition.needs_test and values[s.HIDE_TEST] else condition
        for condition in values[GOAL]
    ]


def experiment_link(values: Values) -> str:
    """What a request calls this experiment. It leaves out all that does not change a reel."""
    keys = {setting.key for setting in (*s.RUN, WEIGHTS, GOAL)}
    return links.write_only(values, keys, PLAYGROUND)


def state_in_link(experiment: Experiment, epoch: int) -> State | None:
    """The state at this epoch, if the link carries it."""
    snapshot = experiment.snapshot
    if not snapshot or epoch != snapshot.epoch + snapshot.diverged:
        return None
    return experiment.edited(snapshot.state(experiment.hyper))


def state_of(checkpoint: Checkpoint, experiment: Experiment) -> State:
    hyper = experiment.hyper_at(checkpoint.epoch)
    shape = (*np.shape(experiment.seeds), experiment.network.size)
    batches = steps_per_epoch(hyper, experiment.examples.y.shape[-1])
    return checkpoint.state(shape, OPTIMIZERS[hyper.optimizer].memories, batches)
