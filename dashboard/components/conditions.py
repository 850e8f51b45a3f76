"""The conditions on which a control, or any other part of a page, comes and goes."""

from collections.abc import Callable

from dashboard.playback.run_changes import edits_of
from dashboard.settings import geometry as g
from dashboard.settings import training as s
from dashboard.settings import trials as t
from dashboard.settings.checks import family_of
from dashboard.settings.presets import unseen_settings
from dashboard.settings.setting import Setting, Values
from engine.data.datasets import DATASETS, FAMILIES

Condition = Callable[[Values], bool]


def _is(setting: Setting[str], name: str) -> Condition:
    return lambda values: values[setting] == name


def _in_family(family: str) -> Condition:
    return lambda values: family_of(values) == family


def _has_fixed_size(values: Values) -> bool:
    return values[s.DATA] in DATASETS and DATASETS[values[s.DATA]].size is not None


def _has_points_set_aside(values: Values) -> bool:
    return bool(values.texts[s.OWN.key]) and values[s.DATA] != "own"


CONDITIONS: dict[str, Condition] = {
    **{f"family {name}": _in_family(name) for name in FAMILIES},
    **{f"model {name}": _is(g.MODEL, name) for name in g.MODEL.kind.spec()["labels"]},
    "classes": lambda values: family_of(values) != "regression",
    "own data": _is(s.DATA, "own"),
    "generated data": lambda values: values[s.DATA] != "own",
    "points set aside": _has_points_set_aside,
    "no points set aside": lambda values: not _has_points_set_aside(values),
    "fixed size": _has_fixed_size,
    "any size": lambda values: values[s.DATA] != "own" and not _has_fixed_size(values),
    "hidden layers": lambda values: bool(values[s.HIDDEN]),
    "hand edits": lambda values: bool(edits_of(values)),
    "unseen settings": lambda values: bool(unseen_settings(values)),
    "varies": lambda values: values[t.VARY] != "none",
    "varies across": lambda values: values[t.ACROSS] != "none",
}
