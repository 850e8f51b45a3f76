"""Lines of names and links, as typed or mailed, become rows of a name and a link."""

from itertools import groupby
from typing import Literal

from dashboard.marking.submissions.headings import is_heading
from dashboard.marking.submissions.list_cells import EMPTY, Cell, Sheet, plain_cell

NamesCome = Literal["before", "after"]
UNSURE = (
    "It is not clear whether each name comes before its link or after it. "
    "They were taken to come before: check the first row."
)


def _without_label(line: Cell) -> Cell:
    """As in "Name: Student One" and "Link: https://…"."""
    if line.links:
        return line._replace(before="") if is_heading(plain_cell(line.before)) else line
    label, colon, rest = line.text.partition(":")
    return plain_cell(rest.strip()) if colon and rest and is_heading(plain_cell(label)) else line


def _is_bare(line: Cell) -> bool:
    return bool(line.links) and not line.words


def _blocks(lines: list[Cell]) -> list[list[Cell]]:
    """Blank lines part one student from the next, unless they also part names from links."""
    blocks = [list(block) for filled, block in groupby(lines, lambda it: bool(it.text)) if filled]
    with_links = [block for block in blocks if any(map(_is_bare, block))]
    if 2 * sum(all(line.links for line in block) for block in with_links) > len(with_links):
        return [[line for block in blocks for line in block]]
    return blocks


def _order(block: list[Cell]) -> NamesCome | None:
    """Where the names are, if only one way gives a name to every link that could have one."""
    beside = [EMPTY, *block, EMPTY]
    bare = [at for at, line in enumerate(beside) if _is_bare(line)]
    before, after = (
        sum(bool(beside[at + step].text) and not beside[at + step].links for at in bare)
        for step in (-1, 1)
    )
    return None if before == after else "before" if before > after else "after"


def _rows(block: list[Cell], order: NamesCome) -> Sheet:
    rows: Sheet = []
    waiting = False  # whether the last row is a name on a line of its own
    for line in block if order == "before" else reversed(block):
        link = Cell(" ".join(it.text for it in line.links)[:1000], links=line.links)
        if _is_bare(line) and waiting:
            rows[-1][1] = link
        else:
            rows.append([plain_cell(line.words), line if line.is_question else link])
        waiting = not line.links
    return rows if order == "before" else rows[::-1]


def rows_of(lines: list[Cell], names_come: NamesCome | None) -> tuple[Sheet, list[str]]:
    """A row for each link and for each other line, and any notices."""
    if not lines[0].links and all(is_heading(plain_cell(word)) for word in lines[0].text.split()):
        lines = lines[1:]
    blocks = _blocks([_without_label(line) for line in lines])
    orders = [_order(block) for block in blocks]
    usual: NamesCome = "after" if orders.count("after") > orders.count("before") else "before"
    rows = [
        row
        for block, order in zip(blocks, orders, strict=True)
        for row in _rows(block, names_come or order or usual)
    ]
    differs = any(_rows(block, "before") != _rows(block, "after") for block in blocks)
    return rows, [UNSURE] if differs and not names_come and not any(orders) else []
