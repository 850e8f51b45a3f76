"""Marks, in order: as a table to read, and as CSV."""

from collections.abc import Sequence

import pandas as pd

from dashboard.marking.marks import Mark
from dashboard.marking.roster import Entry
from dashboard.playback.messages import Json
from dashboard.playback.trial_summary import records
from dashboard.playback.trial_text import score_words
from dashboard.settings.assignment import RANK, parts_in_words
from dashboard.settings.goals import MEASURES
from dashboard.settings.setting import Values

FORMULA = ("=", "+", "-", "@", "\t", "\r")
NOT_MARKED = "Not marked: marking stopped before this row, so the ranks are not final."
OUR_COLUMNS = ("rank", "name", *Mark.model_fields, "link")
RESERVED = {*OUR_COLUMNS, "points", "flags"}


class Marked(Entry):
    """An entry, with its mark once it has one."""

    mark: Mark | None = None


def measure_of(assignment: Values | None) -> str:
    return assignment[RANK] if assignment else RANK.default


def _own_headings(rows: Sequence[Marked]) -> dict[str, str]:
    """The list's own columns, each under a name that none of ours has, in any letter case."""
    given = dict.fromkeys(heading for row in rows for heading in row.cells)
    taken, names = RESERVED | {heading.casefold() for heading in given}, {}
    for heading in given:
        name = heading
        while name.casefold() in (RESERVED if name == heading else taken):
            name += " (list)"
        taken.add(name.casefold())
        names[heading] = name
    return names


def _flat(row: Marked) -> Json:
    mark = Mark(error=row.problem) if row.problem else row.mark or Mark(error=NOT_MARKED)
    return {"name": row.name, **mark.model_dump(), "link": row.link}


def _with_comparable_losses(table: pd.DataFrame, measure: str) -> pd.DataFrame:
    """What to rank by. Where it is not the loss on show, the row's notices say so."""
    if table["loss"].nunique() < 2:
        return table
    loss = measure if measure.endswith("_loss") else "test_loss"
    for notices, shown, used in table[["notices", loss, f"comparable_{loss}"]].to_numpy():
        if None not in (shown, used) and abs(shown - used) > 1e-9 * abs(used):
            notices.append(f"On the assignment's scale, its {MEASURES[loss]} ranks as {used:.4g}.")
    return table.assign(**{it: table[f"comparable_{it}"] for it in ("train_loss", "test_loss")})


def ranked(rows: Sequence[Marked], measure: str) -> list[Json]:
    """Those that kept the locks come first; among them those that met the goal; then the best.

    Pass every row of the list, so that any which are not marked yet are there and say so.
    """
    table = pd.DataFrame(map(_flat, rows), columns=list(OUR_COLUMNS[1:]), dtype=object)
    scores = _with_comparable_losses(table, measure)
    order = pd.DataFrame(
        {
            "error": table["error"].notna(),
            "locks": table["locks_changed"].map(bool),
            "missed": table["goal_met"].eq(False),
            "diverged": table["status"].eq("diverged"),
            "measure": scores[measure].astype(float) * (-1 if "accuracy" in measure else 1),
            "test": scores["test_loss"].astype(float),
            "train": scores["train_loss"].astype(float).where(table["test_loss"].isna()),
        }
    )
    order = order.sort_values(order.columns.tolist(), kind="stable")
    places = pd.Series(range(1, len(order) + 1), order.index).mask(order.duplicated()).ffill()
    table.insert(0, "rank", places.astype("Int64").mask(order["error"]))
    headings = _own_headings(rows)
    return [
        record | {name: rows[at].cells.get(heading, "") for heading, name in headings.items()}
        for at, record in zip(order.index, records(table.loc[order.index]), strict=True)
    ]


def as_text(cell: object) -> object:
    """A spreadsheet would run a cell that begins like a formula."""
    if isinstance(cell, list):
        cell = "; ".join(cell)
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip(" ").startswith(FORMULA) else cell


def as_csv(rows: Sequence[Json]) -> str:
    cells = [{as_text(name): as_text(cell) for name, cell in row.items()} for row in rows]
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
        "Locks changed": parts_in_words(row["locks_changed"]) or "–",
        "Typed weights": str(len(row["typed_weights"]) or "–"),
        "Weights": row["weights"] or "–",
        "Notes": " ".join([*filter(None, trouble), *row["notices"]]),
    }
