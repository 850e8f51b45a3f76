"""A link's settings, on a file's points. A link that names a file has only their fingerprint."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import product

from dashboard.errors import RefusedError
from dashboard.settings import links
from dashboard.settings import training as s
from dashboard.settings.checks import NEEDS_FILE
from dashboard.settings.own import Own
from dashboard.settings.setting import Values
from dashboard.tables import doubts
from dashboard.tables.labels import MAX_LABELS
from dashboard.tables.picking import Choice, Picked, pick, placeholders_in, suggest
from dashboard.tables.table import Table, table_of

OTHER_TABLE = "This is not the table that the link was made from."
KEEP_PLACEHOLDERS = "If {} is a real measurement, add --placeholders number."


def patch_for(own: Own, choice: Choice | None = None) -> dict[str, str]:
    """The settings that use these points. With too many for a link, they name a file's columns."""
    patch = {"data": "own", "own": own.text, "file": "", "columns": "", "positive": ""}
    if own.group:
        patch[s.GROUP.key] = own.group
    if own.fits_a_link or not choice:
        return patch
    columns = ",".join(str(at + 1) for at in (*choice.inputs, choice.label or 0))
    return patch | {"file": own.fingerprint, "columns": columns, "positive": choice.positive}


def _readings(content: bytes, given: Choice) -> Iterator[tuple[Table, Choice]]:
    """Arguments for `pick`. A link does not say how doubts were settled, or by which release."""
    table = table_of(content)
    defaults = suggest(table, given)
    label = table.columns[defaults.label]
    kinds = [given.kind] if given.kind or not label.is_numeric else ["classes", "amount"]
    nas = ["missing", "class"] if doubts.na_words(label) else ["missing"]
    has_placeholders = placeholders_in(
        table, given.with_changes(inputs=defaults.inputs, label=defaults.label)
    )
    meanings = ["missing", "number"] if has_placeholders else ["missing"]
    for kind, na, meaning in product(kinds, nas, meanings):
        yield table, given.with_changes(kind=kind, na=na, placeholders=meaning)
    given = given.with_changes(na="missing", placeholders="number")
    for kind in kinds:
        yield table_of(content, "2.0"), given.with_changes(kind=kind)
    if len(given.inputs) != 2 or given.label is None:
        return
    table = table_of(content, "1.0")
    # The label of class 1 is searched for, as its accents may have been decoded otherwise.
    for label in table.columns[given.label :][:1]:
        for positive in [given.positive, *dict(label.label_counts().most_common(MAX_LABELS))]:
            yield table, given.with_changes(positive=positive)


def _find_points(content: bytes, choice: Choice, fingerprint: str) -> Picked:
    table, why = table_of(content), "Its points differ."
    try:
        picked = pick(table, choice)
        if picked.own.fingerprint == fingerprint:
            return picked
    except RefusedError as error:
        why = str(error)
    with suppress(RefusedError):
        for reading in _readings(content, choice):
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
            choice = choice.with_changes(inputs=tuple(linked[:-1]), label=linked[-1])
        choice = choice.with_changes(positive=choice.positive or values[s.POSITIVE])
        if choice.group is None and (group := values.texts.get(s.GROUP.key)):
            with suppress(RefusedError):  # the link's own check then says that it is missing
                choice = choice.with_changes(group=table_of(content).find(group))
        picked = _find_points(content, choice, fingerprint)
    else:
        table = table_of(content)
        picked = pick(table, choice)
        if choice.placeholders == "missing" and (found := placeholders_in(table, picked.choice)):
            picked.notices.append(KEEP_PLACEHOLDERS.format(found))
    refusal = "" if values.refusal == NEEDS_FILE else values.refusal
    texts = {**values.texts, **patch_for(picked.own, picked.choice)}
    return links.checked(Values(values.form, texts, (*values.notices, *picked.notices), refusal))
