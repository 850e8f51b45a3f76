"""A trial's runs, summed up cell by cell."""

from collections.abc import Iterable, Sequence
from itertools import combinations, groupby
from operator import itemgetter

import numpy as np

from dashboard.formats import counted, percent
from dashboard.messages import Json
from dashboard.settings.setting import Values
from dashboard.trials.cells import Outcome, cells_of
from dashboard.trials.settings import JUDGE, SEEDS
from engine.analysis.trials import chance_of_split

UNLIKELY = 0.05  # a chance below which luck is a poor explanation
MOST_KINDS = 3  # of run that get a verdict: as many as a comparison has panes
FIRST_COLUMNS = ("cell", "seed", "data_seed")  # of an Outcome's fields


def runs_table(values: Values, outcomes: Iterable[Outcome]) -> list[Json]:
    """A row for each run, cell by cell, with its varied settings. It is judged by `score`."""
    cells, judge = cells_of(values), values[JUDGE]
    runs = sorted(
        (dict(outcome) for outcome in outcomes if outcome.cell < len(cells)), key=itemgetter("cell")
    )
    return [
        cells[run["cell"]].varied
        | {"label": cells[run["cell"]].label}
        | dict.fromkeys(FIRST_COLUMNS)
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


def _pair_verdict(values: Values, pair: Sequence[Sequence[Json]], pairs: int) -> str:
    """Which won from each seed, and whether that is luck."""
    first, second = np.array([[run["score"] for run in runs] for runs in pair], dtype=float)
    lead = (second - first) * (-1 if values[JUDGE].endswith("loss") else 1)
    wins = [int((lead < 0).sum()), int((lead > 0).sum())]
    names = [f"“{runs[0]['label']}”" for runs in pair]
    if not any(wins):
        return (
            f"{'The two' if pairs == 1 else ' and '.join(names)} scored the same from every seed."
        )
    ties, chance = len(lead) - sum(wins), chance_of_split(*wins)
    # With more pairs, one is more likely to look uneven by luck, so each must be more uneven.
    verdict = "Probably not luck" if chance < UNLIKELY / pairs else "It could be luck"
    counts = " and ".join(f"{name} won {won}" for name, won in zip(names, wins, strict=True))
    tied = f", with {ties} tied" if ties else ""
    how_often = "under 0.1%" if chance < 0.001 else percent(chance)
    return (
        f"{verdict}. Of {counted(len(lead), 'start')}, {counts}{tied}. Tossing a coin gives a "
        f"split at least that uneven {how_often} of the time."
    )


def luck_verdict(values: Values, runs: Sequence[Json]) -> str:
    """For a finished trial of two or three kinds of run, with a line for each pair."""
    cells, kinds = list(by_cell(runs).values()), len(cells_of(values))
    if not 2 <= kinds <= MOST_KINDS or [len(some) for some in cells] != [values[SEEDS]] * kinds:
        return ""
    pairs = list(combinations(cells, 2))
    return "\n".join(_pair_verdict(values, pair, len(pairs)) for pair in pairs)
