"""What a page shows of an uploaded table. The server keeps nothing: each request has its file."""

import binascii
from collections.abc import Callable
from typing import NamedTuple

from dashboard.dense.data_summary import NAMED, copies_words
from dashboard.errors import RefusedError
from dashboard.formats import shorten
from dashboard.settings.own import Own
from dashboard.tables.cells import Rows
from dashboard.tables.columns import in_order, label_of
from dashboard.tables.doubts import as_label, na_words, usual_na
from dashboard.tables.grouping import can_group
from dashboard.tables.labels import MAX_LABELS
from dashboard.tables.picking import (
    NO_INPUTS,
    Choice,
    na_question,
    pick,
    placeholders_in,
    reasons_beside,
    suggest,
)
from dashboard.tables.points import patch_for
from dashboard.tables.rows import usual_kind
from dashboard.tables.table import table_of

Positions = tuple[int, ...]


class Preview(NamedTuple):
    """All its words are users' text, never markup."""

    names: list[str]
    first_rows: Rows
    row_count: int
    usual_inputs: Positions  # for this label
    choice: Choice  # as it was given, with its gaps filled
    labels: dict[str, str]  # what class 1 can be, and how each is written
    can_be_amount: bool
    can_group: Positions  # the columns with few enough values
    questions: list[str]  # where a default is one of several
    na_words: str  # labels such as NA, if there are any
    placeholders: str  # numbers such as -999, if there are any
    notices: list[str]  # why these columns, and which rows are left out
    used: str = ""  # the rows, label and inputs, in a sentence
    problem: str = ""  # why this choice gives no points; another choice may
    patch: dict[str, str] | None = None  # the settings that use the points, if there is no problem


def upload_bytes(contents: object) -> bytes:
    """The file in a dcc.Upload's `contents`, which is a data URI."""
    try:
        if isinstance(contents, str) and contents.startswith("data:"):
            # base64.b64decode would first make one more copy of it.
            return binascii.a2b_base64(contents.partition("base64,")[2], strict_mode=True)
    except ValueError:
        pass
    raise RefusedError("This file did not arrive whole. Choose it again.")


def _what_is_used(own: Own) -> str:
    count, learned = len(own.names), f"{len(own.classes)} classes" if own.classes else "an amount"
    names = ": " + ", ".join(f"“{name}”" for name in own.names) if count <= NAMED else ""
    return (
        f"{len(own.y):,} rows will be used, to learn “{own.label}” ({learned}) "
        f"from {count} {'inputs' if count > 1 else 'input'}{names}."
    )


def preview_table(
    content: bytes,
    given: Choice = Choice(),  # noqa: B008 - it is frozen
    change_inputs: Callable[[Positions], Positions] = tuple,
) -> Preview:
    """Raises RefusedError if the file holds no table, and BusyError if it should be sent again.

    `change_inputs` is given the usual inputs, and gives those to use. Class 1 and the label's kind
    are kept for as long as its column allows them, even through a choice that has a problem.
    """
    table = table_of(content)
    defaults = suggest(table, given)
    written = table.columns[defaults.label]
    na = given.na or usual_na(written)
    label = as_label(written, na)
    labels = in_order(label.classes) if len(label.classes) <= MAX_LABELS else []
    ticked = change_inputs(defaults.inputs)
    inputs = tuple(at for at in ticked if at != defaults.label and at < len(table.columns))
    positive = label_of(given.positive) if label_of(given.positive) in labels else ""
    kind = given.kind if label.is_numeric and labels else None
    choice = given.with_changes(
        inputs=inputs, label=defaults.label, kind=kind, positive=positive, na=na or "missing"
    )
    reasons = reasons_beside(defaults, inputs)
    shown = Preview(
        names=[shorten(name) for name in table.names],
        first_rows=table.first_rows,
        row_count=len(table),
        usual_inputs=defaults.inputs,
        choice=choice.with_changes(kind="classes" if positive else kind or usual_kind(label)),
        labels={name: label.spelling(name) for name in labels},
        can_be_amount=label.is_numeric,
        can_group=tuple(at for at, column in enumerate(table.columns) if can_group(column)),
        questions=[*filter(None, [defaults.question, "" if na else na_question(written)])],
        na_words=" or ".join(f"“{written.spelling(word)}”" for word in na_words(written)),
        placeholders=placeholders_in(table, choice),
        notices=reasons,
    )
    if not inputs:
        return shown._replace(problem=f"{NO_INPUTS} Choose at least one.")
    try:
        picked = pick(table, choice)
    except RefusedError as error:
        return shown._replace(problem=str(error))
    notices = [*reasons, *picked.notices, *copies_words(picked.own)]
    if not picked.own.fits_a_link:
        notices.append("This is more than a link holds, so the file must go with your links.")
    return shown._replace(
        used=_what_is_used(picked.own), notices=notices, patch=patch_for(picked.own, picked.choice)
    )
