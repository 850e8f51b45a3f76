"""A table's column, as the groups by which scores are split."""

import numpy as np

from dashboard.errors import RefusedError
from dashboard.formats import shorten
from dashboard.settings.own import MAX_GROUPS, MAX_NAME
from dashboard.tables.columns import Column, in_order
from engine.data.tables import MISSING, Grouping


def _values_in(column: Column) -> list[str]:
    return in_order(set(column.label_counts()) - column.non_labels()[0])


def can_group(column: Column) -> bool:
    return bool(column.label_texts) and len(_values_in(column)) <= MAX_GROUPS


def grouping_in(column: Column) -> Grouping:
    """The rows with no value make a last group, so that none is left out for this column's sake."""
    if not can_group(column):
        raise RefusedError(
            f"{column.quoted} has more different values than the limit of {MAX_GROUPS} groups."
        )
    places = {value: place for place, value in enumerate(_values_in(column))}
    by_code = np.array([places.get(text, len(places)) for text in column.label_texts])
    names = [shorten(column.spelling(value), MAX_NAME) for value in places]
    return Grouping((*names, MISSING), by_code[column.codes])
