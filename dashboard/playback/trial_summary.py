"""A trial's runs, summed up cell by cell."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from operator import itemgetter

import numpy as np

from dashboard.playback.messages import Json
from dashboard.playback.trials import Outcome, cells_of
from dashboard.settings.setting import Values
from dashboard.settings.trials import JUDGE


def runs_table(values: Values, outcomes: Iterable[Outcome]) -> list[Json]:
    """A row for each run, cell by cell, with its varied settings. It is judged by `score`."""
    cells, judge = cells_of(values), values[JUDGE]
    runs = sorted((dict(it) for it in outcomes if it.cell < len(cells)), key=itemgetter("cell"))
    return [
        cells[run["cell"]].varied
        | {"label": cells[run["cell"]].label}
        | run
        | {"score": run[judge], "perfect": run[judge.replace("loss", "accuracy")] == 1}
        for run in runs
    ]


def by_cell(runs: Iterable[Json]) -> dict[int, list[Json]]:
    """The rows of a `runs_table`, for each cell that has any."""
    return {cell: list(some) for cell, some in groupby(runs, itemgetter("cell"))}


def _summary(runs: Sequence[Json], judge: str) -> Json:
    scores = [run["score"] for run in runs if run["score"] is not None]
    quartiles = np.percentile(scores, [0, 25, 50, 75, 100]).tolist() if scores else [None] * 5
    least, low, median, high, most = quartiles
    best, worst = (least, most) if judge.endswith("loss") else (most, least)
    # A regression is never perfect or imperfect.
    has_classes = any(run["train_accuracy"] is not None for run in runs)
    return {
        "label": runs[0]["label"],
        "runs": len(runs),
        "median": median,
        "best": best,
        "worst": worst,
        "perfect": sum(run["perfect"] for run in runs) if has_classes else None,
        "perfect_train": sum(run["train_accuracy"] == 1 for run in runs) if has_classes else None,
        "dead": sum(run["status"] == "dead" for run in runs),
        "diverged": sum(run["status"] == "diverged" for run in runs),
        "copies": sum(run["copies"] for run in runs),
        "low": low,
        "high": high,
    }


def summarise(values: Values, runs: Iterable[Json]) -> list[Json]:
    """A row for each cell that has any runs."""
    return [_summary(some, values[JUDGE]) for some in by_cell(runs).values()]
