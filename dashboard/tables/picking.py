"""Some columns of a table become a class's own points."""

from dataclasses import replace
from math import ceil, log10
from typing import Annotated, Any, NamedTuple

import numpy as np
from pydantic import Field, ValidationError

from dashboard.errors import RefusedError
from dashboard.formats import shorten
from dashboard.messages import Message
from dashboard.settings import training as s
from dashboard.settings.kinds import UnusableError
from dashboard.settings.own import MAX_LEAKS, MAX_NAME, MAX_USED, Own
from dashboard.tables import doubts
from dashboard.tables.cells import MAX_COLUMNS
from dashboard.tables.columns import Column, label_of
from dashboard.tables.defaults import Defaults, defaults_for
from dashboard.tables.grouping import grouping_in
from dashboard.tables.leaks import is_worked_out, restates
from dashboard.tables.rows import LabelKind, UsableRows, usable_rows, usual_kind
from dashboard.tables.table import Table
from engine import Array, Integers
from engine.data.datasets import Points
from engine.data.splitting import sample
from engine.data.tables import MAX_CLASSES

NO_INPUTS = "No column besides the label is an input."
MOST_REASONS = 10
BEYOND_CHANCE = 5  # times as many rows as there are could be made, so equal ones are copies
# Every request carries the points, so a large table's are rounded. A file's fingerprint is of the
# rounded points: these two numbers are part of the link format.
MOST_EXACT = 30_000  # measurements
DIGITS = 4  # kept of a column's range

Position = Annotated[int, Field(ge=0, lt=MAX_COLUMNS)]


class Choice(Message):
    """Columns count from 0. Whatever is left out gets its default."""

    inputs: tuple[Position, ...] = Field(default=(), max_length=MAX_COLUMNS)
    label: Position | None = None
    kind: LabelKind | None = None
    positive: str = Field(default="", max_length=200)  # the label of class 1; the rest are class 0
    na: doubts.NaMeaning | None = None  # of a label such as NA
    placeholders: doubts.PlaceholderMeaning = "missing"  # of a number such as -999
    group: Position | None = None  # to split the scores by. It changes nothing else.


class Picked(NamedTuple):
    own: Own
    choice: Choice
    notices: list[str]


def suggest(table: Table, given: Choice) -> Defaults:
    """The given columns, and defaults for those that are left open."""
    if max((*given.inputs, given.label or 0, given.group or 0)) >= len(table.columns):
        raise RefusedError(f"This table has only {len(table.columns)} columns.")
    if given.inputs and given.label is not None:
        return Defaults(given.inputs, given.label, {}, "")
    columns = [_with_placeholders_as(given, column) for column in table.columns]
    defaults = defaults_for(replace(table, columns=columns), given.label)
    return defaults._replace(inputs=given.inputs or defaults.inputs)


def _with_placeholders_as(choice: Choice, column: Column) -> Column:
    return doubts.without_placeholders(column) if choice.placeholders == "missing" else column


def placeholders_in(table: Table, choice: Choice) -> str:
    """In words, those of the chosen columns."""
    chosen = (table.columns[at] for at in (*choice.inputs, choice.label or 0))
    return " or ".join(sorted({text for column in chosen for text in doubts.placeholders(column)}))


def reasons_beside(defaults: Defaults, inputs: tuple[int, ...]) -> list[str]:
    """Those that still hold, if these are the inputs."""
    found = [why for at, why in sorted(defaults.reasons.items()) if at not in inputs]
    more = len(found) - MOST_REASONS
    return found if more <= 1 else [*found[:MOST_REASONS], f"{more} more columns are left out."]


def na_question(label: Column) -> str:
    words = " or ".join(f"“{label.spelling(word)}”" for word in doubts.na_words(label))
    return f"In {label.quoted}, is {words} a class, or does it mean that the label is missing?"


def _rounded(measurements: Array) -> list[float]:
    span = float(np.ptp(measurements))
    decimals = ceil(DIGITS - log10(span)) if span else 15
    return [round(number, decimals) + 0.0 for number in measurements.tolist()]


def _against_the_rest(rows: UsableRows, label: Column, positive: str) -> UsableRows:
    if positive not in rows.labels:
        raise RefusedError(f"No row has the label “{shorten(positive)}”.")
    others = [other for other in rows.labels if other != positive]
    notice = (
        f"{label.quoted} has {len(rows.labels)} labels. Class 1 is “{label.spelling(positive)}”; "
        "the rest are class 0."
    )
    return rows._replace(
        y=(rows.y == rows.labels.index(positive)) * 1.0,
        labels=[others[0] if len(others) == 1 else "other", positive],
        notices=[*rows.notices, notice] if len(others) > 1 else rows.notices,
    )


def _group_fields(group: Column | None, used: Integers) -> dict[str, Any]:
    if not group:
        return {}
    names, codes = grouping_in(group)
    name = shorten(group.name, MAX_NAME)
    return {"group": name, "group_names": names, "groups": codes[used].tolist()}


def _own(
    rows: UsableRows, label: Column, leaks: list[Column], group: Column | None
) -> tuple[Own, list[str]]:
    """As many of the rows as a request can carry, and what was done to make them fit."""
    numbered = np.vstack([rows.x, np.flatnonzero(rows.usable)])
    sampled, (y,) = sample(Points(numbered, rows.y[None]), MAX_USED, regression=not rows.labels)
    x, used = sampled[:-1], sampled[-1].astype(int)
    notices, columns = [], x.tolist()
    sampled_from = rows.y.size if rows.y.size > y.size else 0
    if sampled_from:
        notices.append(f"{y.size:,} of the {sampled_from:,} usable rows are sampled at random.")
    if x.size > MOST_EXACT and (rounded := [*map(_rounded, x)]) != columns:
        columns = rounded
        notices.append(
            f"With over {MOST_EXACT:,} measurements, each is rounded, by less than a "
            f"{10**DIGITS:,}th of its column's range."
        )
    different = np.unique([*columns, y], axis=1).shape[1]
    try:
        own = Own(
            names=tuple(rows.names),
            classes=tuple(shorten(label.spelling(name), 24) for name in rows.labels),
            x1=columns[0],
            x2=columns[1] if len(columns) > 1 else [],
            more=columns[2:],
            y=(y.astype(int) if rows.labels else y).tolist(),
            rows=sampled_from,
            label=shorten(label.name, MAX_NAME),
            copies_together=different < y.size and rows.variety >= BEYOND_CHANCE * different,
            leaks=tuple(shorten(column.name, MAX_NAME) for column in leaks[:MAX_LEAKS]),
            **_group_fields(group, used),
        )
        s.OWN.kind.value(own.text)
    except ValidationError:
        raise RefusedError("These numbers are too close together to tell apart.") from None
    except UnusableError:
        raise RefusedError("These numbers have too many digits. Choose fewer inputs.") from None
    return own, notices


def _kind_notices(label: Column, kind: LabelKind) -> list[str]:
    """Where the label could as well have been read the other way."""
    numbers = label.numbers[~np.isnan(label.numbers)]
    count = np.unique(numbers).size
    if not label.is_numeric or not 2 < count <= min(MAX_CLASSES, numbers.size // 2):
        return []
    used, other = ("classes", "an amount") if kind == "classes" else ("an amount", "classes")
    return [
        f"{label.quoted} has {count} different numbers, which are read as {used}. "
        f"You can choose to learn {other} instead."
    ]


def _leak_notices(inputs: list[Column], label: Column) -> list[str]:
    return [
        f"{column.quoted} alone gives every label, so a high score is easy. Leave it out if it "
        "would not be known before the label is."
        for column in inputs
        if len(inputs) > 1
        and (restates(column, label) or is_worked_out(doubts.as_input(column), label))
    ][:MOST_REASONS]


def _spelling_notices(columns: list[Column]) -> list[str]:
    """Where two values differ by a full stop, a comma or a semicolon at the end."""
    found = []
    for column in columns:
        values = {} if column.is_numeric else column.label_counts()
        for value in values:
            bare = value.rstrip(".,;")
            if bare != value and bare in values:
                found.append(
                    f"In {column.quoted}, “{column.spelling(bare)}” and “{column.spelling(value)}” "
                    "count as two values. If they are one, write them alike."
                )
    return found[:MOST_REASONS]


def pick(table: Table, given: Choice = Choice()) -> Picked:  # noqa: B008
    """Refuses where the choice is a question. `notices` begin with the defaults' reasons."""
    defaults, positive = suggest(table, given), label_of(given.positive)
    used, reasons = [*defaults.inputs, defaults.label], reasons_beside(defaults, defaults.inputs)
    *inputs, label = (_with_placeholders_as(given, table.columns[at]) for at in used)
    if not inputs:
        raise RefusedError(" ".join([NO_INPUTS, *reasons]))
    if len(set(used)) < len(used):
        raise RefusedError("Choose each column only once, as an input or as the label.")
    if defaults.question:
        raise RefusedError(
            f'{defaults.question} Say which with --columns, as in "{shorten(label.name)}". '
            "To choose the inputs too, list them before it."
        )
    if positive and given.kind == "amount":
        raise RefusedError("An amount has no class 1. Leave out --positive.")
    na = given.na or ("class" if positive in doubts.na_words(label) else doubts.usual_na(label))
    if not na:
        raise RefusedError(f"{na_question(label)} Say which with --na class or --na missing.")

    label = doubts.as_label(label, na)
    kind = given.kind or ("classes" if positive else usual_kind(label))
    reasons += [] if given.kind or positive else _kind_notices(label, kind)
    if table.release == "now":
        rows = usable_rows([*map(doubts.as_input, inputs)], label, kind, positive)
    else:  # its links have no codes, lose the rows with a gap in a text, and split copies
        rows = usable_rows(inputs, label, kind, positive)._replace(variety=0)
    if positive:
        rows = _against_the_rest(rows, label, positive)
    unused = [column for at, column in enumerate(table.columns) if at not in used]
    leaks = [column for column in unused if restates(column, label)]
    group = None if given.group is None else table.columns[given.group]
    own, notices = _own(rows, label, leaks, group)
    warnings = [*_leak_notices(inputs, label), *_spelling_notices([*inputs, label])]
    notices = [*reasons, *table.notices, *warnings, *rows.notices, *notices]
    choice = given.with_changes(
        inputs=defaults.inputs, label=defaults.label, kind=kind, positive=positive, na=na
    )
    return Picked(own, choice, notices)
