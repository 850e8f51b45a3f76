"""Lines of names and links, as typed or mailed, become rows of a name and a link."""

from itertools import pairwise
from typing import Literal

from dashboard.marking.submissions.headings import is_heading
from dashboard.marking.submissions.list_cells import ListCell, plain_cell

NamesCome = Literal["before", "after"]
DOUBT = {"names_come": "Does each name come before its link, or after it?"}


def _without_label(line: ListCell) -> ListCell:
    """As in "Name: Student One" and "Link: https://…"."""
    if line.links:
        return line._replace(before="") if is_heading(line.before) else line
    label, _, rest = line.text.partition(":")
    return plain_cell(rest) if rest and is_heading(label) else line


def _pairs(lines: list[ListCell]) -> int:
    """How many links that are alone on their line have a name on the line before."""
    return sum(
        bool(not name.links and link.links and not link.words) for name, link in pairwise(lines)
    )


def rows_of(
    lines: list[ListCell], names_come: NamesCome | None
) -> tuple[list[dict[str, ListCell]], dict[str, str]]:
    """A row for each link and for each other line, and a doubt if it reads as well both ways."""
    if not lines[0].links and all(map(is_heading, lines[0].text.split())):
        lines = lines[1:]
    lines = [_without_label(line) for line in lines if line.text]
    before, after = _pairs(lines), _pairs(lines[::-1])
    step = -1 if names_come == "after" or (not names_come and after > before) else 1
    rows: list[dict[str, ListCell]] = []
    for line in lines[::step]:
        link = ListCell(" ".join(found.text for found in line.links)[:1000], links=line.links)
        if rows and not rows[-1]["Link"].links and not line.words:
            rows[-1]["Link"] = link
        else:
            rows.append(
                {"Name": plain_cell(line.words), "Link": line if line.is_question else link}
            )
    return rows[::step], DOUBT if before == after > 0 and not names_come else {}
