"""The conditions on which a control, or any other part of a page, comes and goes."""

from collections.abc import Callable

from dashboard.settings import backprop as b
from dashboard.settings import descent as d
from dashboard.settings import geometry as g
from dashboard.settings import training as s
from dashboard.settings import trials as t
from dashboard.settings.comparison import PANES
from dashboard.settings.history import edits_of
from dashboard.settings.overfit import REVEALED
from dashboard.settings.presets import unseen_settings
from dashboard.settings.setting import Setting, Values
from dashboard.settings.sources import FAMILIES, class_names, family_of, input_names, is_regression
from engine.data.datasets import DATASETS
from engine.data.tables import TABLES

Condition = Callable[[Values], bool]


def _is(setting: Setting[str], name: str) -> Condition:
    return lambda values: values[setting] == name


def _shows(setting: Setting[tuple[str, ...]], *parts: str) -> Condition:
    return lambda values: not set(parts).isdisjoint(values[setting])


def _in_family(family: str) -> Condition:
    return lambda values: family_of(values) == family


def _has_fixed_size(values: Values) -> bool:
    return values[s.DATA] in DATASETS and DATASETS[values[s.DATA]].size is not None


def _is_planar(values: Values) -> bool:
    return len(input_names(values)) == 2 and len(class_names(values)) <= 2


def _is_own_amount(values: Values) -> bool:
    return is_regression(values) and values[s.DATA] == "own"


def _validated(condition: Condition) -> Condition:
    return lambda values: bool(values[s.VALIDATION]) and condition(values)


def _has_points_set_aside(values: Values) -> bool:
    return bool(values.texts[s.OWN.key]) and values[s.DATA] != "own"


def _has_room_for_score_plane(values: Values) -> bool:
    is_lifted = values.texts.get(g.MODEL.key) == "lift"
    return (values[g.DISPLAY], values[g.VIEW]) == ("regions", "angled") and not is_lifted


CONDITIONS: dict[str, Condition] = {
    **{f"family {name}": _in_family(name) for name in FAMILIES},
    **{f"model {name}": _is(g.MODEL, name) for name in g.MODEL.labels},
    **{f"problem {name}": _is(d.PROBLEM, name) for name in ("valley", "network")},
    **{f"shows {part}": _shows(d.SHOW, part) for part in d.EXTRAS},
    **{f"shows {part}": _shows(b.SHOW, part) for part in b.PARTS},
    **{f"panel {name}": _shows(g.NEURON_PANELS, name) for name in g.PANELS},
    "picks optimizer": _shows(d.SHOW, "optimizer", "rules"),
    "score plane fits": _has_room_for_score_plane,
    "picks activation": _shows(b.SHOW, "edit", "problem", "depth"),
    "has tools": _shows(b.SHOW, *b.PARTS),
    "one network": lambda values: "depth" not in values[b.SHOW],
    "asks": lambda values: values[b.ASK] != "none",
    "fits a bias": lambda values: values[d.PROBLEM] not in {"weight", "network"},
    "race": _is(d.RULE, "race"),
    "uses Adam": lambda values: values[d.RULE] in {"adam", "race"},
    "classes": lambda values: not is_regression(values),
    "amounts": is_regression,
    "own amounts": _is_own_amount,
    "shaded amounts": lambda values: is_regression(values) and len(input_names(values)) > 1,
    "validation": lambda values: bool(values[s.VALIDATION]),
    "validation classes": _validated(lambda values: not is_regression(values)),
    "validation amounts": _validated(is_regression),
    "validation own amounts": _validated(_is_own_amount),
    "two inputs": lambda values: len(input_names(values)) == 2,
    "more inputs": lambda values: len(input_names(values)) > 2,
    "two classes": lambda values: len(class_names(values)) == 2,
    "one output": lambda values: len(class_names(values)) <= 2,
    "planar": _is_planar,
    "planar classes": lambda values: _is_planar(values) and not is_regression(values),
    "table": lambda values: values[s.DATA] not in DATASETS,
    "real table": lambda values: values[s.DATA] in TABLES and not TABLES[values[s.DATA]].side,
    "own data": _is(s.DATA, "own"),
    "generated data": lambda values: values[s.DATA] in DATASETS,
    "points set aside": _has_points_set_aside,
    "no points set aside": lambda values: not _has_points_set_aside(values),
    "fixed size": _has_fixed_size,
    "any size": lambda values: values[s.DATA] in DATASETS and not _has_fixed_size(values),
    "hidden layers": lambda values: bool(values[s.HIDDEN]),
    "changes": lambda values: bool(values[s.CHANGES]),
    "hand edits": lambda values: bool(edits_of(values)),
    "unseen settings": lambda values: bool(unseen_settings(values)),
    "revealed": lambda values: values[REVEALED],
    "not revealed": lambda values: values.texts.get(REVEALED.key) != "1",
    "still tuning": lambda values: values[s.HIDE_TEST] or not values[s.VALIDATION],
    "two panes": lambda values: values[PANES] <= 2,
    "three panes": lambda values: values[PANES] == 3,
    "varies": lambda values: values[t.VARY] != "none",
    "varies across": lambda values: values[t.ACROSS] != "none",
}
