"""A trial's runs, summed up cell by cell."""

from collections.abc import Iterable

import pandas as pd

from dashboard.playback.messages import Json
from dashboard.playback.reports import SCORE_NAMES
from dashboard.playback.trials import Outcome, cells_of
from dashboard.settings.setting import Values
from dashboard.settings.trials import JUDGE

SCORES = [*SCORE_NAMES, "circles"]


def runs_table(values: Values, outcomes: Iterable[Outcome]) -> pd.DataFrame:
    """A row for each run, with its varied settings. `score` is what it is judged by."""
    cells = cells_of(values)
    settings = pd.DataFrame([cell.varied | {"label": cell.label} for cell in cells])
    runs = pd.DataFrame(map(dict, outcomes), columns=list(Outcome.model_fields))
    runs = runs.astype({"cell": int, "copies": bool} | dict.fromkeys(SCORES, float))
    judge = values[JUDGE]
    return settings.merge(runs, left_index=True, right_on="cell").assign(
        score=lambda rows: rows[judge],
        perfect=lambda rows: rows[judge.replace("loss", "accuracy")] == 1,
    )


def summarise(values: Values, runs: pd.DataFrame) -> pd.DataFrame:
    """A row for each cell that has any runs."""
    best, worst = ("min", "max") if values[JUDGE].endswith("loss") else ("max", "min")
    flagged = runs.assign(
        perfect_train=runs["train_accuracy"] == 1,
        dead=runs["status"] == "dead",
        diverged=runs["status"] == "diverged",
    )
    counts = ("perfect", "perfect_train", "dead", "diverged", "copies")
    cells = flagged.groupby("cell")
    table = cells.agg(
        label=("label", "first"),
        runs=("score", "size"),
        median=("score", "median"),
        best=("score", best),
        worst=("score", worst),
        **{name: (name, "sum") for name in counts},
    ).assign(low=cells["score"].quantile(0.25), high=cells["score"].quantile(0.75))
    classes = cells["train_accuracy"].count() > 0  # a regression is never perfect or imperfect
    return table.assign(**{name: table[name].astype("Int64").where(classes) for name in counts[:2]})


def records(table: pd.DataFrame) -> list[Json]:
    rows = table.astype(object).where(table.notna(), None).to_dict("records")
    return [{str(name): value for name, value in row.items()} for row in rows]
