"""What a page shows of an uploaded table. The server keeps nothing: each request has its file."""

import binascii
from collections.abc import Callable
from typing import NamedTuple

from dashboard.playback.data_summary import NAMED
from dashboard.playback.messages import RefusedError
from dashboard.settings.kinds import shorten
from dashboard.settings.own import Own
from dashboard.tables.cells import Rows
from dashboard.tables.columns import Column, in_order, label_of, non_labels
from dashboard.tables.defaults import MAX_LABELS
from dashboard.tables.points import NO_INPUTS, Choice, pick, suggest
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
    labels: list[str]  # what class 1 can be
    can_be_amount: bool
    question: str  # to show beside the label's menu, where the default is one of several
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


def _labels(label: Column) -> list[str]:
    counts = label.label_counts()
    labels = set(counts).difference(*non_labels(counts))
    return in_order(labels) if len(labels) <= MAX_LABELS else []


def _what_is_used(own: Own) -> str:
    count, learned = len(own.names), f"{len(own.classes)} classes" if own.classes else "an amount"
    names = ": " + ", ".join(f"“{name}”" for name in own.names) if count <= NAMED else ""
    return (
        f"{len(own.y):,} rows will be used, to learn “{own.label}” ({learned}) "
        f"from {count} input{'s' * (count > 1)}{names}."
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
    suggestion = suggest(table, given)
    usual, at = suggestion.choice.inputs, suggestion.choice.label or 0
    label, labels = table.columns[at], _labels(table.columns[at])
    inputs = tuple(it for it in change_inputs(usual) if it != at and it < len(table.columns))
    positive = label_of(given.positive) if label_of(given.positive) in labels else ""
    kind = given.kind if label.is_numeric and labels else None
    choice = Choice(inputs=inputs, label=at, kind=kind, positive=positive)
    reasons = suggestion.reasons_beside(inputs)
    shown = Preview(
        names=[shorten(name) for name in table.names],
        first_rows=table.first_rows,
        row_count=len(table),
        usual_inputs=usual,
        choice=choice.model_copy(
            update={"kind": "classes" if positive else kind or usual_kind(label)}
        ),
        labels=labels,
        can_be_amount=label.is_numeric,
        question=suggestion.question,
        notices=reasons,
    )
    if not inputs:
        return shown._replace(problem=f"{NO_INPUTS} Choose at least one.")
    try:
        picked = pick(table, choice)
    except RefusedError as error:
        return shown._replace(problem=str(error))
    notices = [*reasons, *picked.notices]
    if not picked.own.fits_a_link:
        notices.append("This is more than a link holds, so the file must go with your links.")
    return shown._replace(used=_what_is_used(picked.own), notices=notices, patch=picked.patch)
