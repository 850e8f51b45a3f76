"""Marks, in order: as a table to read, and as CSV."""

from collections.abc import Sequence

import pandas as pd
from pydantic import Field

from dashboard.marking.marks import Mark, Words
from dashboard.marking.roster import MAX_ENTRIES
from dashboard.playback.messages import Json, Link, LinkRequest, Message
from dashboard.playback.trial_summary import records
from dashboard.playback.trial_text import score_words
from dashboard.settings.assignment import RANK
from dashboard.settings.goals import MEASURES
from dashboard.settings.setting import Values

FORMULA = ("=", "+", "-", "@", "\t", "\r")


class Marked(Message):
    name: Words
    link: Link
    mark: Mark


class Marks(LinkRequest):
    """`link` is the assignment."""

    rows: list[Marked] = Field(max_length=MAX_ENTRIES)


def measure_of(assignment: Values | None) -> str:
    return assignment[RANK] if assignment else RANK.default


def ranked(rows: Sequence[Marked], measure: str) -> list[Json]:
    """Those that kept the locks come first; among them those that met the goal; then the best."""
    flat = [{"name": row.name, **row.mark.model_dump(), "link": row.link} for row in rows]
    table = pd.DataFrame(flat, columns=["name", *Mark.model_fields, "link"], dtype=object)
    order = pd.DataFrame(
        {
            "error": table["error"].notna(),
            "locks": table["locks_changed"].map(bool),
            "missed": table["goal_met"].eq(False),
            "diverged": table["status"].eq("diverged"),
            "measure": table[measure].astype(float) * (-1 if "accuracy" in measure else 1),
            "test": table["test_loss"].astype(float),
            "train": table["train_loss"].astype(float).where(table["test_loss"].isna()),
        }
    )
    order = order.sort_values(order.columns.tolist(), kind="stable")
    places = pd.Series(range(1, len(order) + 1), order.index).mask(order.duplicated()).ffill()
    table.insert(0, "rank", places.astype("Int64").mask(order["error"]))
    return records(table.loc[order.index])


def as_text(cell: object) -> object:
    """A spreadsheet would run a cell that begins like a formula."""
    if isinstance(cell, list):
        cell = "; ".join(cell)
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip(" ").startswith(FORMULA) else cell


def as_csv(rows: Sequence[Json]) -> str:
    cells = [{name: as_text(cell) for name, cell in row.items()} for row in rows]
    return pd.DataFrame(cells, dtype=object).to_csv(index=False, lineterminator="\n")


def in_words(row: Json, measure: str) -> dict[str, str]:
    """A row as it is shown, by heading."""
    shown = dict.fromkeys((measure, "test_loss", "test_accuracy", "parameters", "epoch"))

    def figure(name: str) -> str:
        if row[name] is None or "accuracy" in name:
            return score_words(row[name], name)
        return f"{row[name]:.4g}" if "loss" in name else f"{row[name]:,}"

    trouble = [row["error"], row["status"] not in {"ok", None} and f"{row['status']}.".capitalize()]
    return {
        "Name": row["name"],
        "Rank": str(row["rank"] or "–"),
        "Goal": {True: "met", False: "not met", None: "–"}[row["goal_met"]],
        **{MEASURES[name].capitalize(): figure(name) for name in shown},
        "Locks changed": ", ".join(row["locks_changed"]) or "–",
        "Typed weights": str(len(row["typed_weights"]) or "–"),
        "Weights": row["weights"] or "–",
        "Notes": " ".join([*filter(None, trouble), *row["notices"]]),
    }
