"""Some columns of a table become a class's own points."""

from contextlib import suppress
from typing import Annotated, NamedTuple

import numpy as np
from numpy.typing import NDArray
from pydantic import Field, ValidationError

from dashboard.playback.messages import Message, RefusedError
from dashboard.settings import training as s
from dashboard.settings.checks import NEEDS_FILE
from dashboard.settings.kinds import shorten
from dashboard.settings.own import IN_A_LINK, MAX_NAME, MAX_USED, Own
from dashboard.settings.setting import Values
from dashboard.tables.cells import MAX_COLUMNS
from dashboard.tables.columns import Column, in_order, label_of, non_labels
from dashboard.tables.defaults import MAX_LABELS, defaults_for
from dashboard.tables.table import Table, table_of
from engine import Array
from engine.data.datasets import Points
from engine.data.splitting import sample

INPUTS = 2  # that a network takes
TOO_FEW_INPUTS = "This table does not have two columns of numbers besides its label."
OTHER_TABLE = "This is not the table that the link was made from."

Position = Annotated[int, Field(ge=0, lt=MAX_COLUMNS)]


class Choice(Message):
    """Columns count from 0. Whatever is left out gets its default."""

    inputs: tuple[Position, ...] = Field(default=(), max_length=MAX_COLUMNS)
    label: Position | None = None
    positive: str = Field(default="", max_length=200)  # the label of class 1


class Suggestion(NamedTuple):
    choice: Choice
    reasons: list[str]  # for the defaults in it
    question: str


class UsableRows(NamedTuple):
    x: Array  # (inputs, rows)
    y: NDArray[np.intp]  # (rows,), each a place in `labels`
    labels: list[str]
    notices: list[str]


class Picked(NamedTuple):
    own: Own
    choice: Choice
    notices: list[str]

    @property
    def patch(self) -> dict[str, str]:
        """The settings that use these points."""
        used = (*self.choice.inputs, self.choice.label or 0)
        return patch_for(self.own, ",".join(str(at + 1) for at in used), self.choice.positive)


def patch_for(own: Own, columns: str = "", positive: str = "") -> dict[str, str]:
    source = {"file": own.fingerprint, "columns": columns, "positive": positive}
    if len(own.y) <= IN_A_LINK:
        source = dict.fromkeys(source, "")
    return {"data": "own", "own": own.text} | source


def suggest(table: Table, given: Choice) -> Suggestion:
    """The given choice, with its gaps filled."""
    if given.inputs and given.label is not None:
        return Suggestion(given, [], "")
    defaults = defaults_for(table)
    label = defaults.label if given.label is None else given.label
    spare = [at for at in defaults.inputs if at != label]
    inputs = given.inputs or tuple(spare[:INPUTS])
    reasons = [defaults.reasons[at] for at in sorted(defaults.reasons)[:10]]
    if not given.inputs and len(spare) > INPUTS:
        reasons.append(f"Of {len(spare)} columns of numbers, the first {INPUTS} are the inputs.")
    choice = given.model_copy(update={"inputs": inputs, "label": label})
    return Suggestion(choice, reasons, defaults.question if given.label is None else "")


def _left_out(faults: list[tuple[str, NDArray[np.bool_]]]) -> tuple[NDArray[np.bool_], list[str]]:
    """Which rows are usable, and a count of the others by their first fault."""
    usable, notices = np.ones_like(faults[0][1]), []
    for why, has_fault in faults:
        if count := int((usable & has_fault).sum()):
            notices.append(f"{count:,} row{'s' * (count > 1)} left out: {why}.")
        usable &= ~has_fault
    return usable, notices


def usable_rows(inputs: list[Column], label: Column, positive: str = "") -> UsableRows:
    """For any number of inputs and classes."""
    name = f"“{shorten(label.name, MAX_NAME)}”"
    for column in inputs:
        if column.problem:
            raise RefusedError(column.problem)
    choose = f"Choose a column with 2 to {MAX_LABELS} different labels."
    if not label.label_texts:
        raise RefusedError(
            f"{name} holds {'amounts' if label.is_numeric else 'too many labels'}. {choose}"
        )
    missing, strays = non_labels(label.label_counts(), positive)
    named = [(f"“{shorten(column.name, MAX_NAME)}”", column) for column in inputs]
    usable, notices = _left_out(
        [
            *((f"{its} is empty", column.is_empty) for its, column in named),
            *((f"{its} is not a usable number", np.isnan(it.numbers)) for its, it in named),
            (f"{name} has no label", label.has_label({"", *missing})),
            (f"{name} has a label that no other row has", label.has_label(strays)),
        ]
    )
    codes = label.codes[usable]
    labels = in_order(label.label_texts[code] for code in np.unique(codes))
    if not 2 <= len(labels) <= MAX_LABELS:
        count = f"{len(labels):,} different label{'s' * (len(labels) != 1)}"
        holds = "holds amounts" if label.is_numeric and len(labels) > 1 else f"has {count}"
        raise RefusedError(" ".join([f"{name} {holds} in the usable rows.", choose, *notices]))
    places = np.array([labels.index(it) if it in labels else -1 for it in label.label_texts])
    x = np.array([column.numbers[usable] for column in inputs])
    return UsableRows(x, places[codes], labels, notices)


def _chosen_columns(table: Table, suggestion: Suggestion) -> tuple[list[Column], Column]:
    choice = suggestion.choice
    if len(choice.inputs) < INPUTS:
        raise RefusedError(" ".join([TOO_FEW_INPUTS, *suggestion.reasons]))
    used = [*choice.inputs, choice.label or 0]
    if not len(set(used)) == len(used) == INPUTS + 1 or max(used) >= len(table.columns):
        raise RefusedError("Choose three different columns of this table.")
    *inputs, label = (table.columns[at] for at in used)
    return inputs, label


def pick(table: Table, given: Choice = Choice()) -> Picked:  # noqa: B008 - it is frozen
    """Refuses where the columns are a question. `notices` begin with the defaults' reasons."""
    suggestion = suggest(table, given)
    inputs, label = _chosen_columns(table, suggestion)
    if suggestion.question:
        example = ",".join(shorten(column.name) for column in (*inputs, label))
        raise RefusedError(f'{suggestion.question} Say which with --columns, as in "{example}".')
    x, places, labels, notices = usable_rows(inputs, label, label_of(given.positive))
    positive = label_of(given.positive) or labels[-1]
    if positive not in labels:
        raise RefusedError(f"No row has the label “{shorten(positive)}”.")
    others = [it for it in labels if it != positive]
    if len(others) > 1:
        notices.append(
            f"“{shorten(label.name, MAX_NAME)}” has {len(labels)} labels. Class 1 is “{positive}”; "
            "the rest are class 0."
        )

    x, y = sample(Points(x, np.array([places == labels.index(positive)]) * 1.0), MAX_USED)
    rows = places.size if places.size > y.size else 0
    if rows:
        notices.append(f"{y.size:,} of the {rows:,} usable rows are sampled at random.")
    classes = [others[0] if len(others) == 1 else "other", positive]
    try:
        own = Own.model_validate(
            {"x1": x[0].tolist(), "x2": x[1].tolist(), "y": y[0].astype(int).tolist()}
            | {"names": [shorten(column.name, MAX_NAME) for column in inputs], "rows": rows}
            | {
                "label": shorten(label.name, MAX_NAME),
                "classes": [shorten(it, 24) for it in classes],
            }
        )
    except ValidationError:
        raise RefusedError("These numbers are too close together to tell apart.") from None
    choice = suggestion.choice.model_copy(update={"positive": positive})
    return Picked(own, choice, [*suggestion.reasons, *notices])


def _find_points(content: bytes, choice: Choice, fingerprint: str) -> Picked:
    """The points that a link names. One from release 1.0 may need the file read as it was then."""
    table, why = table_of(content), "Its points differ."
    try:
        picked = pick(table, choice)
        if picked.own.fingerprint == fingerprint:
            return picked
    except RefusedError as error:
        why = str(error)
    with suppress(RefusedError):
        table = table_of(content, as_1_0=True)
        _, label = _chosen_columns(table, suggest(table, choice))
        # The label of class 1 is searched for, as its accents may have been decoded otherwise.
        for positive in [choice.positive, *dict(label.label_counts().most_common(MAX_LABELS))]:
            with suppress(RefusedError):
                picked = pick(table, choice.model_copy(update={"positive": positive}))
                if picked.own.fingerprint == fingerprint:
                    return picked
    raise RefusedError(f"{OTHER_TABLE} {why}")


def with_file(values: Values, content: bytes, choice: Choice = Choice()) -> Values:  # noqa: B008
    """The experiment on this file's points. If the link names a file, it must be that one."""
    fingerprint = values[s.FILE] if values[s.DATA] == "own" else ""
    if fingerprint:
        linked = [int(number) - 1 for number in values[s.COLUMNS]]
        if linked and not choice.inputs:
            choice = Choice(inputs=tuple(linked[:-1]), label=linked[-1], positive=choice.positive)
        choice = choice.model_copy(update={"positive": choice.positive or values[s.POSITIVE]})
        picked = _find_points(content, choice, fingerprint)
    else:
        picked = pick(table_of(content), choice)
    refusal = "" if values.refusal == NEEDS_FILE else values.refusal
    texts = {**values.texts, **picked.patch}
    return Values(values.form, texts, (*values.notices, *picked.notices), refusal)
