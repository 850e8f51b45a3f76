"""Playground marks, scored and put in order."""

import math
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from dashboard.course.hand_ins import HandIn
from dashboard.marking.grades.points import Grade, GradePoints, Score, grades_of
from dashboard.marking.grades.table import CHANGED, marks_table
from dashboard.marking.marks import Mark
from dashboard.marking.questions import Questions
from dashboard.marking.submissions.entries import Entry
from dashboard.messages import Json
from dashboard.settings import links
from dashboard.settings.assignment import RANK, parts_in_words
from dashboard.settings.goals import MEASURES
from dashboard.settings.setting import Values
from dashboard.trials.text import score_words

NOT_MARKED = "Not marked: marking stopped before this row, so the ranks are not final."
FIRST_COLUMNS = ("rank", "epoch", "parameters", "features", "layers", "neurons")
NOT_COLUMNS = {"fingerprint", "packed_weights", "met"}
LOCKS_CHANGED = "A locked setting was changed, so it earns no points."
OTHER_WEIGHTS = "Its weights did not come from its settings."
UNUSABLE = "The link could not be marked, so its points are left to you."


class Marked(Entry):
    """An entry, with its mark once it has one."""

    mark: Mark | None = None
    work: HandIn | None = None  # the answers themselves, if they came from a class and not a link


def measure_of(assignment: Values | None) -> str:
    return assignment[RANK] if assignment else RANK.default


class Ranking(NamedTuple):
    """All three are in the order of the ranks."""

    rows: list[Json]
    grades: list[Grade]
    places: list[int]  # in the list


def mark_of(row: Marked) -> Mark:
    return Mark(error=row.problem) if row.problem else row.mark or Mark(error=NOT_MARKED)


def score_for_error(row: Marked, error: str) -> Score:
    """A row that is still waiting may yet count. One whose link failed is left to the teacher."""
    is_waiting = error == NOT_MARKED
    return Score(is_waiting, flags=(UNUSABLE,) if row.link and not is_waiting else ())


def _score(row: Marked, mark: Mark, has_assignment: bool) -> Score:
    """All or nothing. With no goal to miss, keeping the locks is enough."""
    if mark.error:
        return score_for_error(row, mark.error)
    is_met = mark.goal_met is not False and not mark.locks_changed
    flags = [LOCKS_CHANGED] if mark.locks_changed else []
    flags += [OTHER_WEIGHTS] if mark.mismatch == "elsewhere" else []
    return Score(True, float(is_met) if has_assignment else None, mark.fingerprint, tuple(flags))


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
    return [row | {name: row[f"comparable_{name}"] for name in losses} for row in rows]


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


def is_no_worse(mark: Mark, other: Mark, assignment: Values) -> bool:
    """Whether the first would be ranked above the other, or level with it."""
    measure = measure_of(assignment)
    rows = _with_comparable_losses([mark.model_dump(), other.model_dump()], measure)
    return _merit(rows[0], measure) <= _merit(rows[1], measure)


def ranked(
    rows: Sequence[Marked],
    assignment: Values | None,
    full: GradePoints | None = None,
    changes: Mapping[str, str] | None = None,
    questions: Questions | None = None,
) -> Ranking:
    """Those that kept the locks come first; among them those that met the goal; then the best.

    Pass every row of the list, so that any which are not marked yet are there and say so.
    """
    marks, measure = [mark_of(row) for row in rows], measure_of(assignment)
    scores = [_score(row, mark, bool(assignment)) for row, mark in zip(rows, marks, strict=True)]
    name = links.write(assignment) if assignment else ""
    grades = grades_of(rows, scores, full, changes or {}, questions or Questions(), name)
    columns = [
        dict.fromkeys(FIRST_COLUMNS) | mark.model_dump(exclude=NOT_COLUMNS) for mark in marks
    ]
    compared = zip(grades, _with_comparable_losses(columns, measure), strict=True)
    merits = [(not grade.counts, *_merit(row, measure)) for grade, row in compared]
    ordered, table = sorted(merits), marks_table(rows, grades, columns)
    for row, merit in zip(table, merits, strict=True):
        if row["counts"] and not row["error"]:
            row["rank"] = bisect_left(ordered, merit) + 1
    places = sorted(range(len(rows)), key=merits.__getitem__)
    rank_first = [{"rank": None} | table[at] for at in places]
    return Ranking(rank_first, [grades[at] for at in places], places)


def in_words(row: Json, measure: str, has_points: bool = True) -> dict[str, str]:
    """A row as it is shown, by heading."""
    shown = dict.fromkeys((measure, "test_loss", "test_accuracy", "parameters", "epoch"))

    def figure(name: str) -> str:
        if row[name] is None or "accuracy" in name:
            return score_words(row[name], name)
        return f"{row[name]:.4g}" if "loss" in name else f"{row[name]:,}"

    flags = [flag for flag in row["flags"] if flag != CHANGED]
    trouble = [row["error"], row["status"] not in {"ok", None} and f"{row['status']}.".capitalize()]
    return {
        "Name": row["name"],
        "Rank": str(row["rank"] or "–"),
        **({"Points": "–" if row["points"] is None else str(row["points"])} if has_points else {}),
        "Goal": {True: "met", False: "not met", None: "–"}[row["goal_met"]],
        **{MEASURES[name].capitalize(): figure(name) for name in shown},
        "Locks changed": parts_in_words(row["locks_changed"]) or "–",
        "Typed weights": str(len(row["typed_weights"]) or "–"),
        "Weights": row["weights"] or "–",
        "Notes": " ".join([*filter(None, trouble), *flags, *row["notices"]]),
    }
