"""Marks, in order: as a table to read, and as CSV."""

import math
from bisect import bisect_left
from collections.abc import Sequence

from dashboard.marking.marks import Mark
from dashboard.marking.roster import Entry
from dashboard.playback.messages import Json
from dashboard.playback.trial_text import score_words
from dashboard.settings.assignment import RANK, parts_in_words
from dashboard.settings.goals import MEASURES
from dashboard.settings.setting import Values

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


def _with_comparable_losses(rows: list[Json], measure: str) -> list[Json]:
    """What to rank by. Where it is not the loss on show, the row's notices say so."""
    if len({row["loss"] for row in rows} - {None}) < 2:
        return rows
    loss = measure if measure.endswith("_loss") else "test_loss"
    for row in rows:
        shown, used = row[loss], row[f"comparable_{loss}"]
        if None not in (shown, used) and abs(shown - used) > 1e-9 * abs(used):
            note = f"On the assignment's scale, its {MEASURES[loss]} ranks as {used:.4g}."
            row["notices"].append(note)
    losses = "train_loss", "test_loss"
    return [row | {it: row[f"comparable_{it}"] for it in losses} for row in rows]


def _merit(row: Json, measure: str) -> tuple[float, ...]:
    """The least is the best."""

    def score(name: str) -> float:
        sign = -1 if "accuracy" in name else 1
        return math.inf if row[name] is None else sign * float(row[name])

    return (
        row["error"] is not None,
        bool(row["locks_changed"]),
        row["goal_met"] is False,
        row["status"] == "diverged",
        score(measure),
        score("test_loss"),
        score("train_loss") if row["test_loss"] is None else 0,
    )


def ranked(rows: Sequence[Marked], measure: str) -> list[Json]:
    """Those that kept the locks come first; among them those that met the goal; then the best.

    Pass every row of the list, so that any which are not marked yet are there and say so.
    """
    flat, headings = [_flat(row) for row in rows], _own_headings(rows)
    merits = [_merit(row, measure) for row in _with_comparable_losses(flat, measure)]
    ordered = sorted(merits)
    return [
        {"rank": None if flat[at]["error"] else bisect_left(ordered, merits[at]) + 1}
        | flat[at]
        | {name: rows[at].cells.get(heading, "") for heading, name in headings.items()}
        for at in sorted(range(len(rows)), key=merits.__getitem__)
    ]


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
