"""Which of an assignment's locked or hidden controls a result has changed."""

from collections.abc import Callable
from functools import partial

from dashboard.runs.experiments import own_of
from dashboard.settings import training as s
from dashboard.settings.assignment import HIDE, LOCK
from dashboard.settings.changes import Change, place_named
from dashboard.settings.checks import family_of, network_of
from dashboard.settings.setting import Values
from engine.datasets import DATASETS
from engine.features import FEATURES


def _changes(values: Values, epoch: int) -> list[Change]:
    return [change for change in values[s.CHANGES] if change.epoch <= epoch]


def typed_weights(result: Values, assignment: Values | None) -> list[str]:
    """The weights and biases that the student set by hand."""
    given = set(assignment[s.CHANGES]) if assignment else set()
    own = [change for change in _changes(result, result[s.EPOCH]) if change not in given]
    return list(dict.fromkeys(change.name for change in own if place_named(change.name)))


def _setting(key: str, epoch: int, values: Values) -> object:
    later = [change for change in _changes(values, epoch) if change.name == key]
    return values.texts[key], later


def _data(values: Values) -> object:
    own = own_of(values)
    return own.fingerprint if own else values[s.DATA]


def _noise(values: Values) -> object:
    usual = DATASETS[values[s.DATA]].noise if values[s.DATA] in DATASETS else 0
    return usual if values[s.NOISE] is None else values[s.NOISE]


def _has_feature(name: str, values: Values) -> object:
    return name in values[s.INPUTS]


def broken_locks(result: Values, assignment: Values) -> list[str]:
    """The assignment's own link says what is locked, whatever the result's link says."""
    epoch = result[s.EPOCH]
    readings: dict[str, Callable[[Values], object]] = {
        **{setting.key: partial(_setting, setting.key, epoch) for setting in s.RUN},
        **{name: partial(_has_feature, name) for name in FEATURES},
        "data": _data,
        "noise": _noise,
        "problem": family_of,
        "layers": lambda values: len(values[s.HIDDEN]),
        "output": lambda values: network_of(values).output,
    }
    changed = {part: read(result) != read(assignment) for part, read in readings.items()}
    changed["neurons"] = not set(result[s.HIDDEN]) <= set(assignment[s.HIDDEN] or result[s.HIDDEN])
    changed["weights"] = bool(typed_weights(result, assignment))
    changed["stop"] = epoch > assignment[s.STOP]
    locked = dict.fromkeys((*assignment[LOCK], *assignment[HIDE]))
    trained = {"play", "step"} <= set(locked) and epoch > assignment[s.EPOCH]
    return [part for part in locked if changed.get(part)] + ["training"] * trained
