"""Some columns of a table become a class's own points."""

from collections.abc import Iterator
from contextlib import suppress
from math import ceil, log10
from typing import Annotated, NamedTuple

import numpy as np
from pydantic import Field, ValidationError

from dashboard.playback.messages import Message, RefusedError
from dashboard.settings import links
from dashboard.settings import training as s
from dashboard.settings.checks import NEEDS_FILE
from dashboard.settings.kinds import UnusableError, shorten
from dashboard.settings.own import MAX_NAME, MAX_USED, Own
from dashboard.settings.setting import Values
from dashboard.tables.cells import MAX_COLUMNS
from dashboard.tables.columns import Column, label_of
from dashboard.tables.defaults import MAX_LABELS, defaults_for
from dashboard.tables.rows import LabelKind, UsableRows, usable_rows, usual_kind
from dashboard.tables.table import Table, table_of
from engine import Array
from engine.data.datasets import Points
from engine.data.splitting import sample
from engine.data.tables import MAX_CLASSES

NO_INPUTS = "No column besides the label is an input."
OTHER_TABLE = "This is not the table that the link was made from."
MOST_REASONS = 10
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


class Suggestion(NamedTuple):
    choice: Choice
    reasons: dict[int, str]  # for the defaults in it, by column
    question: str

    def reasons_beside(self, inputs: tuple[int, ...]) -> list[str]:
        """Those that still hold, if these are the inputs."""
        found = [why for at, why in sorted(self.reasons.items()) if at not in inputs]
        more = len(found) - MOST_REASONS
        return found if more <= 1 else [*found[:MOST_REASONS], f"{more} more are passed over."]


class Picked(NamedTuple):
    own: Own
    choice: Choice
    notices: list[str]

    @property
    def patch(self) -> dict[str, str]:
        """The settings that use these points."""
        if self.own.fits_a_link:
            return patch_for(self.own)
        used = (*self.choice.inputs, self.choice.label or 0)
        return patch_for(self.own) | {
            "file": self.own.fingerprint,
            "columns": ",".join(str(at + 1) for at in used),
            "positive": self.choice.positive,
        }


def patch_for(own: Own) -> dict[str, str]:
    """The settings for points that travel in the link."""
    return {"data": "own", "own": own.text, "file": "", "columns": "", "positive": ""}


def suggest(table: Table, given: Choice) -> Suggestion:
    """The given choice, with the columns that it leaves open."""
    if max((*given.inputs, given.label or 0)) >= len(table.columns):
        raise RefusedError(f"This table has only {len(table.columns)} columns.")
    if given.inputs and given.label is not None:
        return Suggestion(given, {}, "")
    defaults = defaults_for(table, given.label)
    columns = {"inputs": given.inputs or defaults.inputs, "label": defaults.label}
    return Suggestion(given.model_copy(update=columns), defaults.reasons, defaults.question)


def _rounded(measurements: Array) -> list[float]:
    span = float(np.ptp(measurements))
    decimals = ceil(DIGITS - log10(span)) if span else 15
    return [round(it, decimals) + 0.0 for it in measurements.tolist()]


def _against_the_rest(rows: UsableRows, label: Column, positive: str) -> UsableRows:
    if positive not in rows.labels:
        raise RefusedError(f"No row has the label “{shorten(positive)}”.")
    others = [it for it in rows.labels if it != positive]
    notice = (
        f"{label.quoted} has {len(rows.labels)} labels. Class 1 is “{positive}”; "
        "the rest are class 0."
    )
    return rows._replace(
        y=(rows.y == rows.labels.index(positive)) * 1.0,
        labels=[others[0] if len(others) == 1 else "other", positive],
        notices=rows.notices + [notice] * (len(others) > 1),
    )


def _own(rows: UsableRows, label: Column) -> tuple[Own, list[str]]:
    """As many of the rows as a request can carry, and what was done to make them fit."""
    x, (y,) = sample(Points(rows.x, rows.y[None]), MAX_USED, regression=not rows.labels)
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
    try:
        own = Own(
            names=tuple(rows.names),
            classes=tuple(shorten(it, 24) for it in rows.labels),
            x1=columns[0],
            x2=columns[1] if len(columns) > 1 else [],
            more=columns[2:],
            y=(y.astype(int) if rows.labels else y).tolist(),
            rows=sampled_from,
            label=shorten(label.name, MAX_NAME),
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


def pick(table: Table, given: Choice = Choice()) -> Picked:  # noqa: B008 - it is frozen
    """Refuses where the columns are a question. `notices` begin with the defaults' reasons."""
    suggestion = suggest(table, given)
    choice, positive = suggestion.choice, label_of(given.positive)
    used, reasons = [*choice.inputs, choice.label or 0], suggestion.reasons_beside(choice.inputs)
    *inputs, label = (table.columns[at] for at in used)
    if not inputs:
        raise RefusedError(" ".join([NO_INPUTS, *reasons]))
    if len(set(used)) < len(used):
        raise RefusedError("Choose each column only once, as an input or as the label.")
    if suggestion.question:
        raise RefusedError(
            f'{suggestion.question} Say which with --columns, as in "{shorten(label.name)}". '
            "To choose the inputs too, list them before it."
        )
    if positive and given.kind == "amount":
        raise RefusedError("An amount has no class 1. Leave out --positive.")

    kind = given.kind or ("classes" if positive else usual_kind(label))
    reasons += [] if given.kind or positive else _kind_notices(label, kind)
    rows = usable_rows(inputs, label, kind, positive)
    if positive:
        rows = _against_the_rest(rows, label, positive)
    own, notices = _own(rows, label)
    choice = choice.model_copy(update={"kind": kind, "positive": positive})
    return Picked(own, choice, [*reasons, *rows.notices, *notices])


def _other_readings(content: bytes, choice: Choice) -> Iterator[tuple[Table, Choice]]:
    """A link does not say whether its label is an amount, or whether release 1.0 read its file."""
    table = table_of(content)
    for kind in () if choice.kind else ("classes", "amount"):
        yield table, choice.model_copy(update={"kind": kind})
    if len(choice.inputs) != 2 or choice.label is None:
        return
    table = table_of(content, as_1_0=True)
    # The label of class 1 is searched for, as its accents may have been decoded otherwise.
    for label in table.columns[choice.label :][:1]:
        for positive in [choice.positive, *dict(label.label_counts().most_common(MAX_LABELS))]:
            yield table, choice.model_copy(update={"positive": positive})


def _find_points(content: bytes, choice: Choice, fingerprint: str) -> Picked:
    """The points that a link names."""
    table, why = table_of(content), "Its points differ."
    try:
        picked = pick(table, choice)
        if picked.own.fingerprint == fingerprint:
            return picked
    except RefusedError as error:
        why = str(error)
    with suppress(RefusedError):
        for reading in _other_readings(content, choice):
            with suppress(RefusedError):
                picked = pick(*reading)
                if picked.own.fingerprint == fingerprint:
                    return picked
    raise RefusedError(f"{OTHER_TABLE} {why}")


def with_file(values: Values, content: bytes, choice: Choice = Choice()) -> Values:  # noqa: B008
    """The experiment on this file's points. If the link names a file, it must be that one."""
    fingerprint = values[s.FILE] if values[s.DATA] == "own" else ""
    if fingerprint:
        linked = [int(number) - 1 for number in values[s.COLUMNS]]
        if linked and not choice.inputs:
            choice = choice.model_copy(update={"inputs": tuple(linked[:-1]), "label": linked[-1]})
        choice = choice.model_copy(update={"positive": choice.positive or values[s.POSITIVE]})
        picked = _find_points(content, choice, fingerprint)
    else:
        picked = pick(table_of(content), choice)
    refusal = "" if values.refusal == NEEDS_FILE else values.refusal
    texts = {**values.texts, **picked.patch}
    return links.checked(Values(values.form, texts, (*values.notices, *picked.notices), refusal))
