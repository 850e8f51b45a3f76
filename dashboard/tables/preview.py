"""What a page shows of an uploaded table. The server keeps nothing: each request has its file."""

import base64
from typing import NamedTuple

from dashboard.playback.messages import RefusedError
from dashboard.settings.kinds import shorten
from dashboard.settings.own import IN_A_LINK
from dashboard.tables.cells import Rows
from dashboard.tables.columns import in_order, label_of, non_labels
from dashboard.tables.defaults import MAX_LABELS
from dashboard.tables.points import INPUTS, TOO_FEW_INPUTS, Choice, pick, suggest
from dashboard.tables.table import Table, table_of


class Preview(NamedTuple):
    """All its words are users' text, never markup."""

    names: list[str]
    first_rows: Rows
    row_count: int
    choice: Choice  # as it was given, with its gaps filled
    labels: list[str]  # what class 1 can be
    question: str  # to show beside the label's menu, where the default is one of several
    notices: list[str]  # what is used, why these columns, and which rows are left out
    problem: str  # why this choice gives no points; another choice may
    patch: dict[str, str] | None  # the settings that use the points, if there is no problem


def upload_bytes(contents: object) -> bytes:
    """The file in a dcc.Upload's `contents`, which is a data URI."""
    try:
        if isinstance(contents, str) and contents.startswith("data:"):
            return base64.b64decode(contents.partition("base64,")[2], validate=True)
    except ValueError:
        pass
    raise RefusedError("This file did not arrive whole. Choose it again.")


def _labels(table: Table, position: int | None) -> list[str]:
    if position is None or position >= len(table.columns):
        return []
    counts = table.columns[position].label_counts()
    labels = set(counts).difference(*non_labels(counts))
    return in_order(labels) if len(labels) <= MAX_LABELS else []


def preview_table(content: bytes, given: Choice = Choice()) -> Preview:  # noqa: B008 - it is frozen
    """Raises RefusedError if the file holds no table, and BusyError if it should be sent again.

    Class 1 is kept for as long as the label's column has it, even through a choice that has a
    problem, as when two axes are being swapped.
    """
    table = table_of(content)
    choice, reasons, question = suggest(table, given)
    labels = _labels(table, choice.label)
    if label_of(choice.positive) not in labels:
        choice = choice.model_copy(update={"positive": ""})
    names = [shorten(name) for name in table.names]
    shown = Preview(
        names, table.first_rows, len(table), choice, labels, question, reasons, "", None
    )
    try:
        picked = pick(table, choice)
    except RefusedError as error:
        if len(choice.inputs) < INPUTS:  # the columns that were passed over are the cause
            return shown._replace(problem=" ".join([TOO_FEW_INPUTS, *reasons]), notices=[])
        return shown._replace(problem=str(error))
    count = len(picked.own.y)
    notices = [f"{count:,} points will be used.", *reasons, *picked.notices]
    if count > IN_A_LINK:
        notices.append(f"A link holds {IN_A_LINK} points, so this file must go with your links.")
    labels = labels or [picked.choice.positive]
    return shown._replace(choice=picked.choice, labels=labels, notices=notices, patch=picked.patch)
