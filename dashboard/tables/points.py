"""Three columns of a table become a class's own points."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd
from pydantic import ValidationError

from dashboard.playback.messages import RefusedError
from dashboard.settings import training as s
from dashboard.settings.checks import NEEDS_FILE
from dashboard.settings.kinds import NUMBER, number_text, shorten
from dashboard.settings.own import IN_A_LINK, MAX_NAME, MAX_USED, Own
from dashboard.settings.setting import Values
from dashboard.tables.table import Table
from engine.data.datasets import Points
from engine.data.splitting import sample

MAX_LABELS = 20
MISSING = {"na", "n/a", "#n/a", "nan", "null", "?", "-"}


class Picked(NamedTuple):
    own: Own
    columns: tuple[int, int, int]
    labels: list[str]
    positive: str
    notices: list[str]

    @property
    def patch(self) -> dict[str, str]:
        """The settings that use these points."""
        columns = ",".join(str(position + 1) for position in self.columns)
        return patch_for(self.own, columns, self.positive)


def patch_for(own: Own, columns: str = "", positive: str = "") -> dict[str, str]:
    source = {"file": own.fingerprint, "columns": columns, "positive": positive}
    if len(own.y) <= IN_A_LINK:
        source = dict.fromkeys(source, "")
    return {"data": "own", "own": own.text} | source


def guess_columns(table: Table) -> tuple[int, int, int]:
    """The first two columns of numbers, and the last that could be a label."""
    last = len(table.names) - 1
    kinds = {at: table.kinds(at) for at in range(last, -1, -1)}
    fits = [at for at, n in kinds.items() if n == 2 or (at == last and 2 <= n <= MAX_LABELS)]
    label = next((at for at in fits if len(set(table.numeric) - {at}) >= 2), last)
    inputs = [position for position in table.numeric if position != label]
    if len(inputs) < 2:
        raise RefusedError("This table does not have two columns of numbers besides its label.")
    return inputs[0], inputs[1], label


def _label(text: str) -> str:
    """The same for "Yes" and "yes", and for "1" and "1,0"."""
    text = " ".join(text.split()).casefold()[:100]
    number = text.replace("−", "-").replace(",", ".")
    return number_text(float(number)) if NUMBER.fullmatch(number) else text


def _in_order(labels: set[str]) -> list[str]:
    """Class 1 is guessed to be the last: 1 after 0, yes after no, and ripe after unripe."""

    def place(label: str) -> tuple[bool, float, str]:
        negates = re.sub(r"^(un|in|not?|non)[ _-]?", "", label) in labels - {label}
        return not negates, float(label) if NUMBER.fullmatch(label) else 0.0, label

    return sorted(labels, key=place)


def _no_labels(labels: pd.Series, positive: str) -> tuple[set[str], set[str]]:
    """Words for a missing label, and strays such as "Total": but only where two labels remain."""
    counts = {str(label): int(n) for label, n in labels[labels != ""].value_counts().items()}
    real = {label: n for label, n in counts.items() if label not in MISSING or label == positive}
    if len(real) < 2:
        return set(), set()
    strays = {label for label, n in real.items() if n == 1 and label != positive}
    few = len(real) - len(strays) == 2 and 10 * len(strays) <= sum(real.values())
    return set(counts) - set(real), strays if few else set()


def _left_out(faults: dict[str, pd.Series]) -> tuple[pd.Series, list[str]]:
    """Which rows are usable, and a count of the others by their first fault."""
    table = pd.DataFrame(faults)
    bad = table.any(axis=1)
    counts = table[bad].idxmax(axis=1).value_counts(sort=False)
    return ~bad, [f"{n:,} row{'s' * (n > 1)} left out: {why}." for why, n in counts.items()]


def pick(table: Table, columns: Sequence[int] = (), positive: str = "") -> Picked:
    across, up, last = columns or guess_columns(table)
    if len({across, up, last}) < 3 or max(across, up, last) >= len(table.names):
        raise RefusedError("Choose three different columns of this table.")
    names = [shorten(table.names[position], MAX_NAME) for position in (across, up, last)]
    x1, x2 = table.measurements(across), table.measurements(up)
    given = table.column(last)
    labels = given.map({text: _label(text) for text in given.unique()})
    missing, strays = _no_labels(labels, _label(positive))
    usable, notices = _left_out(
        {
            f"“{names[0]}” is empty": table.column(across) == "",
            f"“{names[1]}” is empty": table.column(up) == "",
            f"“{names[0]}” is not a usable number": x1.isna(),
            f"“{names[1]}” is not a usable number": x2.isna(),
            f"“{names[2]}” has no label": labels.isin({"", *missing}),
            f"“{names[2]}” has a label that no other row has": labels.isin(strays),
        }
    )
    kinds = _in_order(set(labels[usable]))
    if not 2 <= len(kinds) <= MAX_LABELS:
        raise RefusedError(
            f"“{names[2]}” has {len(kinds):,} different label{'s' * (len(kinds) != 1)} in the "
            f"usable rows. Choose a column with 2 to {MAX_LABELS}. {' '.join(notices)}".strip()
        )
    positive = _label(positive) or kinds[-1]
    if positive not in kinds:
        raise RefusedError(f"No row has the label “{shorten(positive)}”.")
    others = [kind for kind in kinds if kind != positive]
    if not columns and last != len(table.names) - 1:
        notices.append(f"The last column holds no classes, so “{names[2]}” is the label.")
    if len(others) > 1:
        notices.append(
            f"“{names[2]}” has {len(kinds)} labels. Class 1 is “{positive}”; the rest are class 0."
        )

    whole = Points(np.array([x1[usable], x2[usable]]), np.array([labels[usable] == positive]) * 1.0)
    x, y = sample(whole, MAX_USED)
    rows = whole.y.size if whole.y.size > y.size else 0
    if rows:
        notices.append(f"{y.size:,} of the {rows:,} usable rows are sampled at random.")
    classes = [others[0] if len(others) == 1 else "other", positive]
    try:
        own = Own.model_validate(
            {"x1": x[0].tolist(), "x2": x[1].tolist(), "y": y[0].astype(int).tolist()}
            | {"names": names[:2], "classes": [shorten(it, 24) for it in classes], "rows": rows}
        )
    except ValidationError:
        raise RefusedError("These numbers are too close together to tell apart.") from None
    return Picked(own, (across, up, last), kinds, positive, notices)


def with_table(
    values: Values, table: Table, columns: Sequence[int] = (), label: str = ""
) -> Values:
    """The experiment on this table's points. If the link names a file, it must be that one."""
    wanted = values[s.FILE] if values[s.DATA] == "own" else ""
    if wanted:
        columns = columns or [int(number) - 1 for number in values[s.COLUMNS]]
        label = label or values[s.POSITIVE]
    other = "This is not the table that the link was made from."
    try:
        picked = pick(table, columns, label)
    except RefusedError as error:
        raise RefusedError(f"{other} {error}" if wanted else str(error)) from None
    if wanted and wanted != picked.own.fingerprint:
        raise RefusedError(f"{other} Its points differ.")
    refusal = "" if values.refusal == NEEDS_FILE else values.refusal
    texts = {**values.texts, **picked.patch}
    return Values(values.form, texts, (*values.notices, *picked.notices), refusal)
