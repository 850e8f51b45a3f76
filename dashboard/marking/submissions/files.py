"""Any files that a teacher has, as one class list: lists, students' own files, and ZIPs of them."""

import pickle
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import TypeVar

from dashboard.errors import RefusedError
from dashboard.marking.submissions.archives import File, unpacked
from dashboard.marking.submissions.documents import links_in
from dashboard.marking.submissions.entries import FILE
from dashboard.marking.submissions.file_names import Sender, senders
from dashboard.marking.submissions.identity import BRIGHTSPACE
from dashboard.marking.submissions.list_cells import MAX_ENTRIES, ListCell, check_size, plain_cell
from dashboard.marking.submissions.roster import Roster, stacked
from dashboard.tables.isolation import TOO_MUCH, read_isolated

TABLES = {".csv", ".tsv", ".xlsx", ".xls", ".ods"}
DOCUMENTS = {".docx", ".doc", ".odt", ".rtf", ".pdf", ".pptx", ".odp", ".webloc", ".url", ".ipynb"}
MAX_OTHER_LIST = 2**20  # bytes of text among other files; a student's could cost everyone's time
TOO_COSTLY = (
    "This takes more time or memory to read than the limit. "
    "Give fewer files at once, or save the list as CSV."
)

Result = TypeVar("Result")
ListReader = Callable[[bytes], Roster]


def _as_list(file: File, sender: Sender, read: ListReader) -> Roster | None:
    """The file as a class list, unless it is one student's."""
    is_long = len(file.content) > MAX_OTHER_LIST and file.suffix not in TABLES
    if sender.kind or file.problem or file.suffix in DOCUMENTS or is_long:
        return None
    with suppress(RefusedError):
        roster = read(file.content)
        linked = [row for row in roster.rows if any(cell.is_answer for cell in row.values())]
        columns = [*roster.names, *roster.ids]
        names = {"".join(row[name].words for name in columns if name in row) for row in linked}
        is_table = roster.shape == "table" and (roster.has_header or file.suffix in TABLES)
        is_named_inside = not sender.name and len(roster.rows) == 1
        is_named = any(names) or bool(linked and roster.doubts)
        if len(names - {""}) > 1 or (is_named and (is_table or is_named_inside)):
            return roster
    return None


def _students_files(files: Sequence[tuple[File, Sender]]) -> Roster:
    """A row for each file with a link, and one for each student who has no such file."""
    students = defaultdict(list)
    for number, (file, sender) in enumerate(files):
        students[sender[:3] if sender.kind else number].append((file, sender))
    check_size(len(students), 1, MAX_ENTRIES)
    rows = []
    for own in students.values():
        read = [(file, sender, links_in(file)) for file, sender in own]
        why = " ".join(cell.problem for *_, cell in read[:5])
        answers = [(file, sender, cell) for file, sender, cell in read if cell.is_answer]
        linked = [(file, sender, cell) for file, sender, cell in read if cell.links]
        for file, sender, link in answers or linked[-1:] or [(*own[0], ListCell(why, problem=why))]:
            late = "late" if sender.is_late else ""
            texts = {"Name": sender.name, sender.kind: sender.id, "Late": late}
            texts |= {"Upload": sender.time, FILE: file.name}
            cells = {heading: plain_cell(text) for heading, text in texts.items() if text}
            rows.append(cells | {"Link": link})
    header = list(dict.fromkeys(["Name", *(heading for row in rows for heading in row)]))
    ids = {sender.kind: sender.kind for _, sender in files if sender.id}
    times = ["Upload"] if "Upload" in header else []
    return Roster(header, rows, ["Name"], ["Link"], ids, times, shape="files")


def read_files(files: Sequence[File], read: ListReader) -> Roster:
    """Only for the isolated process. `read` is `read_roster`, with the teacher's choices."""
    inner = unpacked(files)
    found = list(zip(inner, senders(inner), strict=True))
    if any(sender.kind == BRIGHTSPACE for _, sender in found):  # it adds a page of its own
        found = [
            (file, sender) for file, sender in found if sender.kind or file.name != "index.html"
        ]
    if len(found) == 1:
        (file, sender), is_given = found[0], inner == list(files)
        if file.problem and not sender.kind:
            raise RefusedError(f"“{file.name}” {file.problem}.")
        if (is_given or file.suffix in TABLES) and not (sender.kind or file.suffix in DOCUMENTS):
            return read(file.content)
        # A list can be called quiz_2026_1001_all.csv, which looks like a student's in Canvas.
        if is_given and (roster := _as_list(file, Sender(sender.name), read)):
            return roster
    lists = [_as_list(file, sender, read) for file, sender in found]
    own = [pair for pair, roster in zip(found, lists, strict=True) if not roster]
    return stacked([*filter(None, lists), *([_students_files(own)] if own else [])])


def _with_files(reader: Callable[[list[File]], Result], packed: bytes) -> Result:
    return reader(pickle.loads(packed))


def read_files_isolated(reader: Callable[[list[File]], Result], files: Sequence[File]) -> Result:
    """`reader(files)`, with limits on its time and memory."""
    try:
        return read_isolated(partial(_with_files, reader), pickle.dumps(list(files)))
    except RefusedError as error:
        raise RefusedError(TOO_COSTLY if str(error) == TOO_MUCH else str(error)) from None
