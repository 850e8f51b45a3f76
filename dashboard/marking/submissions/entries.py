"""A class list's rows as entries: who handed in which link, and when."""

from collections.abc import Iterable

from pydantic import Field

from dashboard.course.hand_ins import hand_in_of
from dashboard.errors import RefusedError
from dashboard.formats import shorten
from dashboard.marking.submissions import headings
from dashboard.marking.submissions.found_links import FoundLink, LinkKind
from dashboard.marking.submissions.identity import EMAIL, Ids, Words, id_in
from dashboard.marking.submissions.list_cells import EMPTY, MAX_ENTRIES, ListCell
from dashboard.marking.submissions.roster import Roster
from dashboard.marking.submissions.times import Time, read_time
from dashboard.messages import Message
from dashboard.settings.links import Link, path_of
from dashboard.settings.worksheets import ANSWERS_PATH

MAX_NAME = 120
FILE = "File"  # the heading of the column that names a student's own file
NO_LINK = "There is no link in this row."
OVERSIZED = "This link is far longer than any that Foldlab writes, so it was not opened."


class Entry(Message):
    """One submission. With a `problem` there is nothing to mark, and it says why."""

    name: Words
    link: Link
    ids: Ids = Field(default={})
    group: Words = ""  # its section or class
    details: Words = ""  # other cells that could tell namesakes apart
    row: int | None = None  # in the list; one row may have several links
    time: Time = Time()
    cells: dict[Words, Words] = Field(default={}, max_length=2000)  # the list's own columns
    problem: Words = ""


def _signature(link: str) -> tuple[str, str]:
    """The name and the time that a link with answers has inside it."""
    try:
        work = hand_in_of(link) if path_of(link) == ANSWERS_PATH else None
    except RefusedError:
        work = None
    return (work.name, f"{work.time:%Y-%m-%d %H:%M:%S %z}") if work else ("", "")


def _handed_in(cells: list[ListCell]) -> list[FoundLink]:
    """Beside a result may be the assignment's link, or a shortened copy to display."""
    links = [link for cell in cells if not cell.is_question for link in cell.links]
    best = max((link.kind for link in links), default=LinkKind.OTHER)
    kept = list(dict.fromkeys(link for link in links if link.kind >= min(best, LinkKind.OVERSIZED)))
    if best == LinkKind.OTHER or len(kept) > MAX_ENTRIES:
        return kept[: 1 if best == LinkKind.OTHER else None]
    whole = [link.text for link in kept if link.text.endswith((".end", ".diverged"))]
    return [
        link
        for link in kept
        if link.text in whole or not any(text.startswith(link.text.rstrip("…")) for text in whole)
    ]


def _no_link(row: dict[str, ListCell]) -> str:
    elsewhere = [heading for heading, cell in row.items() if cell.is_answer]
    hint = (
        f"There is no link in the link column, but “{elsewhere[0]}” has one." if elsewhere else ""
    )
    return " ".join(cell.problem for cell in row.values() if cell.problem) or hint or NO_LINK


def _entries(roster: Roster, row: dict[str, ListCell], number: int) -> list[Entry]:
    def texts(columns: Iterable[str]) -> list[str]:
        return [row[heading].text for heading in columns if row.get(heading, EMPTY).text]

    linked = [row.get(heading, EMPTY) for heading in roster.links]
    ids = {kind: id_in("".join(texts([heading])), kind) for heading, kind in roster.ids.items()}
    ids = {kind: text for kind, text in ids.items() if text}
    parts = [row.get(heading, EMPTY).words for heading in roster.names]
    longest = max(parts, key=len, default="")  # a whole name may be beside its own parts
    is_whole = all({*part.split()} < {*longest.split()} for part in parts if part != longest)
    name = longest if is_whole and " " in longest else " ".join(filter(None, parts))
    name = name or next((cell.words for cell in linked if not roster.has_header), "")
    groups = [heading for heading in row if headings.GROUP.fullmatch(headings.plain(heading))]
    is_repeated = len(roster.names) == 1 and (roster.names == ["Name"] or not roster.has_header)
    left_out = roster.links + roster.names if is_repeated else roster.links
    entries = []
    for link in _handed_in(linked) or [FoundLink("", LinkKind.OTHER)]:
        is_oversized = link.kind == LinkKind.OVERSIZED
        signed_name, signed_time = _signature("" if is_oversized else link.text)
        stand_in = ids.get(EMAIL) or next(iter(ids.values()), f"Row {number}")
        entry = Entry(
            name=shorten(name or signed_name or stand_in, MAX_NAME),
            link="" if is_oversized else link.text,
            ids=ids,
            group=shorten(" ".join(texts(groups)), MAX_NAME),
            details=shorten(
                ", ".join(texts(sorted({*roster.details} - {*roster.names, *groups}))), 200
            ),
            row=number,
            time=read_time([*texts(roster.times), signed_time][0]),
            cells={heading: cell.text for heading, cell in row.items() if heading not in left_out},
            problem=OVERSIZED if is_oversized else "" if link.text else _no_link(row),
        )
        entries.append(entry)
    return entries


def entries_of(roster: Roster) -> list[Entry]:
    """An entry for each link, and one for each row that has none. Each uses its own row alone."""
    entries: list[Entry] = []
    for number, row in enumerate(roster.rows, 1):
        entries += _entries(roster, row, number)
        if len(entries) > MAX_ENTRIES:
            raise RefusedError(f"This list is longer than the limit of {MAX_ENTRIES} links.")
    return entries
