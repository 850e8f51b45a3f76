"""A trial's runs as CSV, each with all that is needed to train it again."""

from collections.abc import Sequence

from dashboard.dense.reports import VALIDATION_NAMES
from dashboard.messages import Json
from dashboard.settings import training as s
from dashboard.settings.links import OWN_KEYS
from dashboard.settings.setting import Values
from dashboard.tables.writing import csv_text
from dashboard.trials import settings as t
from dashboard.trials.cells import cells_of, settled


def trial_csv(values: Values, runs: Sequence[Json]) -> str:
    """`runs` is a `runs_table`. Its own columns come first, and then the fixed settings."""
    unwanted = ["cell", "label", "score"] + (["circles"] if values[t.JUDGE] != "circles" else [])
    if all(run["validation_loss"] is None for run in runs):
        unwanted += VALIDATION_NAMES
    own = [name for name in runs[0] if name not in unwanted]
    fixed = [
        setting.key for setting in (*s.RUN, t.EPOCHS) if setting.key not in {*runs[0], *OWN_KEYS}
    ]
    settings = [settled(cell).texts for cell in cells_of(values)]
    rows = [[*map(run.get, own), *map(settings[run["cell"]].get, fixed)] for run in runs]
    return csv_text([own + fixed, *rows])
