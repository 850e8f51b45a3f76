"""A trial's summary as a table, on /trials and in the lessons."""

from collections.abc import Iterable, Sequence

from dash.development.base_component import Component

from dashboard.messages import Json
from dashboard.settings.setting import Values
from dashboard.trials import settings as t
from dashboard.trials.text import HEADINGS, cell_words
from dashboard.ui.markup import table


def varied_name(values: Values) -> str:
    return " · ".join(t.NAMES[key] for key in t.varied(values))


def summary_table(
    name: str, values: Values, rows: Iterable[Json], columns: Sequence[str]
) -> Component:
    body = [[row["label"], *(cell_words(row, c, values[t.JUDGE]) for c in columns)] for row in rows]
    return table(name, [varied_name(values) or "Runs", *(HEADINGS[c] for c in columns)], body)
