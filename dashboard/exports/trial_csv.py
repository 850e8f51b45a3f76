"""A trial's runs as CSV, each with all that is needed to train it again."""

import pandas as pd

from dashboard.playback.reports import VALIDATION_NAMES
from dashboard.playback.trials import cells_of, settled
from dashboard.settings import training as s
from dashboard.settings import trials as t
from dashboard.settings.links import OWN_KEYS
from dashboard.settings.setting import Values


def trial_csv(values: Values, runs: pd.DataFrame) -> str:
    """`runs` is a `runs_table`. Its own columns come first, and then the fixed settings."""
    fixed = [it.key for it in (*s.RUN, t.EPOCHS) if it.key not in {*runs.columns, *OWN_KEYS}]
    settings = pd.DataFrame([settled(cell).texts for cell in cells_of(values)], columns=fixed)
    unwanted = ["cell", "label", "score"] + ["circles"] * (values[t.JUDGE] != "circles")
    unwanted += [name for name in VALIDATION_NAMES if runs["validation_loss"].isna().all()]
    table = runs.join(settings, on="cell").drop(columns=unwanted)
    return table.to_csv(index=False, lineterminator="\n")
