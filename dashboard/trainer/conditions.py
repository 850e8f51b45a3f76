"""The conditions on a dense network's settings, on which parts of its page come and go."""

from dashboard.settings import training as s
from dashboard.settings.history import edits_of
from dashboard.settings.presets import unseen_settings
from dashboard.settings.setting import Values
from dashboard.settings.sources import FAMILY_OF, class_names, input_names, is_regression
from dashboard.ui.conditions import Condition, condition, has, lacks
from engine.data.datasets import DATASETS
from engine.data.tables import TABLES

HAS_VALIDATION = lacks(s.VALIDATION, "0")
IS_GENERATED, IS_TABLE = has(s.DATA, *DATASETS), lacks(s.DATA, *DATASETS)
HAS_NAMED_COLUMNS = has(s.DATA, *(name for name, table in TABLES.items() if not table.side))
HAS_FIXED_SIZE = has(s.DATA, *(name for name, dataset in DATASETS.items() if dataset.size))
HAS_ANY_SIZE = has(s.DATA, *(name for name, dataset in DATASETS.items() if not dataset.size))


def in_family(family: str) -> Condition:
    """Own points go with the first family."""
    return has(s.DATA, *(name for name in s.DATA.labels if FAMILY_OF.get(name, "shapes") == family))


@condition
def has_classes(values: Values) -> bool:
    return not is_regression(values)


@condition
def has_amounts(values: Values) -> bool:
    return is_regression(values)


@condition
def has_own_amounts(values: Values) -> bool:
    return is_regression(values) and values[s.DATA] == "own"


@condition
def has_shaded_amounts(values: Values) -> bool:
    return is_regression(values) and len(input_names(values)) > 1


@condition
def has_two_inputs(values: Values) -> bool:
    return len(input_names(values)) == 2


@condition
def has_more_inputs(values: Values) -> bool:
    return len(input_names(values)) > 2


@condition
def has_two_classes(values: Values) -> bool:
    return len(class_names(values)) == 2


@condition
def has_one_output(values: Values) -> bool:
    return len(class_names(values)) <= 2


@condition
def is_planar(values: Values) -> bool:
    return has_two_inputs.holds(values) and has_one_output.holds(values)


@condition
def has_points_set_aside(values: Values) -> bool:
    return bool(values.texts[s.OWN.key]) and values[s.DATA] != "own"


@condition
def has_no_points_set_aside(values: Values) -> bool:
    return not has_points_set_aside.holds(values)


@condition
def has_hand_edits(values: Values) -> bool:
    return bool(edits_of(values))


@condition
def has_unseen_settings(values: Values) -> bool:
    return bool(unseen_settings(values))


@condition
def has_planar_classes(values: Values) -> bool:
    return has_two_inputs.holds(values) and has_two_classes.holds(values)
