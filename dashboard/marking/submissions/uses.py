"""What each column of a class list is for. A known export says so; any other table is examined."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from dashboard.marking.submissions import headings, moodle
from dashboard.marking.submissions.identity import MOODLE, id_columns
from dashboard.marking.submissions.list_cells import EMPTY, ListCell

REMARK = re.compile(r" .* |\d:\d\d")  # three words, or a time


class Uses(NamedTuple):
    """Columns, from 0. With several choices of `names` or `links`, the teacher is asked."""

    names: list[list[int]]
    links: list[list[int]]
    ids: dict[int, str]  # each with its kind
    times: list[int]
    details: list[int]  # which could tell two students of one name apart


def _is_detail(texts: Sequence[str]) -> bool:
    """Such as a section or a seat, and not a comment or the row's number."""
    is_numbering = [*texts] == [str(number + 1) for number in range(len(texts))]
    is_remark = any(not text or (REMARK.search(text) and texts.count(text) == 1) for text in texts)
    return not (is_numbering or is_remark)


def _any_table(header: Sequence[str], columns: headings.Columns, times: list[int]) -> Uses:
    texts = [[cell.text for cell in column] for column in columns]
    ids, links = id_columns(header, texts), headings.link_columns(columns)
    # A link that was pasted in place of a name is the student's own.
    strays = [at for found in headings.named_columns(header) for at in found if at in links]
    headed = [at for at in links if header[at] and at not in strays]
    taken = {*ids, *times, *headed}
    free = [at for at in range(len(header)) if at not in taken and any(texts[at])]
    names = headings.named_columns([header[at] if at in free else "" for at in range(len(header))])
    # If the column that is headed as the name is empty, no other holds it.
    if not headings.named_columns(header):
        unheaded = [at for at in free if not headings.NOT_THE_STUDENT.search(header[at].casefold())]
        names = headings.columns_like_names(columns, unheaded, min(links, default=0))
    return Uses(
        names,
        [[at, *strays] for at in headed] if len(headed) > 1 else [links],
        ids,
        headings.time_of_handing_in(header, times),
        [at for at in free if at not in links and _is_detail(texts[at])],
    )


def uses_of(header: Sequence[str], columns: Sequence[Sequence[ListCell]]) -> Uses:
    texts = [[cell.text for cell in column] for column in columns]
    sheet = moodle.worksheet(header, texts)
    if sheet and (sheet.is_english or sheet.submitted):
        ids = id_columns(header[: sheet.grade], texts[: sheet.grade]) | {sheet.identifier: MOODLE}
        times = [] if sheet.submitted is None else [sheet.submitted]
        return Uses([[sheet.name]], [[] if sheet.text is None else [sheet.text]], ids, times, [])
    times, places = (
        headings.time_columns(columns),
        {text.casefold(): at for at, text in enumerate(header)},
    )
    # Microsoft Forms begins with the response's number, its start, its end, and the address and
    # name of whoever was signed in. Google Forms begins with the time.
    is_in_order = places.get("id") == 0 and times[:2] == [1, 2] and len(header) > 5
    is_microsoft = is_in_order or {"id", "completion time"} <= places.keys()
    # A quiz repeats each question's heading above the teacher's points and feedback for it, as in
    # Google's "Link [Feedback]" and Microsoft's "Feedback - Link".
    questions = [re.sub(r" \[[^\[]*\]$|^[^-]* - ", "", text).casefold() for text in header]
    left_out = {
        at for at, text in enumerate(questions) if text != header[at].casefold() and text in places
    }
    left_out |= {places["id"]} if is_microsoft else set()
    kept = [[EMPTY] * len(cells) if at in left_out else cells for at, cells in enumerate(columns)]
    uses = _any_table(header, kept, times)
    if not is_microsoft:
        return uses
    account = 4 if is_in_order else places.get("name")
    names = [[account]] if account is not None and any(texts[account]) else uses.names
    return uses._replace(times=[places.get("completion time", 2)], names=names)
