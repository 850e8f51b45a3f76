"""Any files that a teacher has, as one class list: lists, students' own files, and ZIPs of them."""

import pickle
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import TypeVar

from dashboard.marking.submissions.archives import File, unpacked
from dashboard.marking.submissions.documents import links_in
from dashboard.marking.submissions.file_names import Sender, senders
from dashboard.marking.submissions.free_text import NamesCome
from dashboard.marking.submissions.identity import SITE_IDS
from dashboard.marking.submissions.list_cells import MAX_ENTRIES, TOO_MANY, Cell, plain_cell
from dashboard.marking.submissions.roster import Roster, read_roster, stacked
from dashboard.playback.messages import RefusedError
from dashboard.tables.isolation import TOO_MUCH, read_isolated

TABLES = {".csv", ".tsv", ".xlsx", ".xls", ".ods"}
DOCUMENTS = {".docx", ".doc", ".odt", ".rtf", ".pdf", ".pptx", ".odp", ".webloc", ".url", ".ipynb"}
FILE_ORDER = "A student's files are in the order of Canvas's uploads, or of their times in the ZIP."
TOO_COSTLY = (
    "This takes more time or memory to read than the limit. "
    "Give fewer files at once, or save the list as CSV."
)

Result = TypeVar("Result")


def _as_list(file: File, sender: Sender, read: Callable[[bytes], Roster]) -> Roster | None:
    """The file as a class list, unless it is one student's."""
    if sender.id or file.problem or file.suffix in DOCUMENTS:
        return None
    with suppress(RefusedError):
        roster = read(file.content)
        names = [
            " ".join(row[at].words for at in roster.name_columns).strip()
            for row in roster.rows
            if any(row[at].is_answer for at in roster.link_columns)
        ]
        is_table = bool(roster.header_row) or file.suffix in TABLES
        is_named_inside = not sender.name and len(roster.rows) == 1
        if len(set(names) - {""}) > 1 or (any(names) and (is_table or is_named_inside)):
            return roster
    return None


def _students_files(files: Sequence[tuple[File, Sender]]) -> Roster:
    """A row for each file with a link, and one for each student who has no such file."""
    students = defaultdict(list)
    for number, (file, sender) in enumerate(files):
        students[(sender.kind, sender.id) if sender.id else number].append((file, sender))
    if len(students) > MAX_ENTRIES:
        raise RefusedError(TOO_MANY)
    kinds = [kind for kind in SITE_IDS if any(sender.kind == kind for _, sender in files)]
    late = ["Late"] * any(sender.is_late for _, sender in files)
    header, rows = ["Name", *kinds, *late, "File", "Link"], []
    for own in students.values():
        own.sort(key=lambda it: (it[1].upload, it[0].saved))
        read = [(file, sender, links_in(file)) for file, sender in own]
        whole = {it[2].links: it for it in read if it[2].is_answer}
        if not whole:
            why = " ".join(cell.problem for *_, cell in read[:5])
            linked = [it for it in read if it[2].links]
            whole = {(): linked[-1] if linked else (*own[0], Cell(why, problem=why))}
        for file, sender, link in whole.values():
            texts = {"Name": sender.name, sender.kind: sender.id, "File": file.name}
            texts["Late"] = "late" * sender.is_late
            rows.append([*(plain_cell(texts.get(name, "")) for name in header[:-1]), link])
    return Roster.model_construct(
        header=header,
        rows=rows,
        name_columns=[0],
        link_columns=[len(header) - 1],
        id_columns=dict(enumerate(kinds, 1)),
        header_row=1,
        is_files=True,
        notices=[FILE_ORDER] * (len(rows) > len(students)),
    )


def read_files(
    files: Sequence[File],
    *,
    wanted: Sequence[str] = (),
    header_row: int | None = None,
    names_come: NamesCome | None = None,
) -> Roster:
    """Only for the isolated process. The options are `read_roster`'s."""
    read = partial(read_roster, wanted=wanted, header_row=header_row, names_come=names_come)
    inner = unpacked(files)
    found = list(zip(inner, senders([file.path for file in inner]), strict=True))
    if len(found) == 1:
        (file, sender), is_given = found[0], inner == list(files)
        if file.problem and not sender.id:
            raise RefusedError(f"“{file.name}” {file.problem}.")
        is_document = file.suffix in DOCUMENTS
        if (is_given or file.suffix in TABLES) and not (sender.id or is_document):
            return read(file.content)
        # A list can be called quiz_2026_1001_all.csv, which looks like a student's in Canvas.
        if is_given and (roster := _as_list(file, Sender(sender.name), read)):
            return roster
    lists = [_as_list(file, sender, read) for file, sender in found]
    own = [it for it, roster in zip(found, lists, strict=True) if not roster]
    return stacked([*filter(None, lists), *([_students_files(own)] if own else [])])


def _with_files(reader: Callable[[list[File]], Result], packed: bytes) -> Result:
    return reader(pickle.loads(packed))


def read_files_isolated(reader: Callable[[list[File]], Result], files: Sequence[File]) -> Result:
    """`reader(files)`, with limits on its time and memory."""
    try:
        return read_isolated(partial(_with_files, reader), pickle.dumps(list(files)))
    except RefusedError as error:
        raise RefusedError(TOO_COSTLY if str(error) == TOO_MUCH else str(error)) from None
