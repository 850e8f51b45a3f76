"""Which of an assignment's locked or hidden controls a result has changed."""

from collections.abc import Callable

from dashboard.dense.experiments import own_of
from dashboard.settings import training as s
from dashboard.settings.assignment import HIDE, LOCK
from dashboard.settings.changes import place_named
from dashboard.settings.checks import network_of
from dashboard.settings.history import changes_until
from dashboard.settings.setting import Values
from dashboard.settings.sources import family_of
from engine.data.datasets import DATASETS


def typed_weights(result: Values, assignment: Values | None) -> list[str]:
    """The weights and biases that the student set by hand."""
    given = set(assignment[s.CHANGES]) if assignment else set()
    own = [change for change in changes_until(result, result[s.EPOCH]) if change not in given]
    return list(dict.fromkeys(change.name for change in own if place_named(change.name)))


def _used(values: Values, key: str, epoch: int) -> set[str]:
    return {
        values.texts[key],
        *(change.text for change in changes_until(values, epoch) if change.name == key),
    }


def _data(values: Values) -> object:
    own = own_of(values)
    return own.fingerprint if own else values[s.DATA]


def _noise(values: Values) -> object:
    usual = DATASETS[values[s.DATA]].noise if values[s.DATA] in DATASETS else 0
    return usual if values[s.NOISE] is None else values[s.NOISE]


def _output_differs(result: Values, assignment: Values) -> bool:
    """Another kind of data brings its own output unit, which the student did not choose."""
    ours, theirs = network_of(assignment), network_of(result)
    return ours.output != theirs.output and ours.regression == theirs.regression


def _changed(result: Values, assignment: Values) -> dict[str, bool]:
    epoch, (ours, theirs) = result[s.EPOCH], (assignment[s.HIDDEN], result[s.HIDDEN])

    def differs(read: Callable[[Values], object]) -> bool:
        return read(result) != read(assignment)

    changed = {
        setting.key: not _used(result, setting.key, epoch)
        <= _used(assignment, setting.key, s.MAX_EPOCHS)
        for setting in s.RUN
    }
    changed |= dict.fromkeys({*result[s.FEATURES]} ^ {*assignment[s.FEATURES]}, True)
    return changed | {
        "data": differs(_data),
        "noise": changed["noise"] and differs(_noise),
        "problem": differs(family_of),
        "output": _output_differs(result, assignment),
        "layers": len(ours) != len(theirs),
        # A layer that is added copies the width of the last.
        "neurons": bool(ours) and theirs != (ours + ours[-1:] * len(theirs))[: len(theirs)],
        "weights": bool(typed_weights(result, assignment)),
        "stop": epoch > assignment[s.STOP],
    }


def broken_locks(result: Values, assignment: Values) -> list[str]:
    """The assignment's own link says what is locked, whatever the result's link says."""
    changed, locked = _changed(result, assignment), [*assignment[LOCK], *assignment[HIDE]]
    trained = {"play", "step"} <= set(locked) and result[s.EPOCH] > assignment[s.EPOCH]
    return [part for part in dict.fromkeys(locked) if changed.get(part)] + (
        ["training"] if trained else []
    )
