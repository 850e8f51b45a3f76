"""Seeded properties: whatever a file holds, it gives rows or a refusal, and never an exception."""

import random
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from dashboard.errors import RefusedError
from dashboard.marking.grades.filling import _fill
from dashboard.marking.grades.points import Score, grades_of
from dashboard.marking.questions import Questions
from dashboard.marking.submissions.entries import Entry
from dashboard.marking.submissions.times import read_time
from tests.marking.submitting import MET, MISSED, SET, A, B, as_csv, read_entries
from tests.marking.test_gradebooks import EMPTY_BOOK, grade, worksheet
from tests.marking.test_submissions import DOCUMENTS
from tests.support.documents import zipped
from tests.support.junk import scrambled

SEEDED = settings(derandomize=True, deadline=None, database=None, max_examples=150)
TEXT = [MET, MISSED, SET, "https://", "/playground", "?a=", "&", "#", ".end", "%", "\ue000", "0"]
TEXT += [
    ",",
    ";",
    "\t",
    "\n",
    "\n\n",
    '"',
    " ",
    "<a href=",
    "<p>",
    "</tr>",
    ">",
    "Name",
    "é",
    "<![",
]
TEXT += ["https://urldefense.com/v3/__", "__;é!", "**", "&#57344;", "&#xd800;", "result=", "%ff"]
CELLS = [
    MET,
    MISSED,
    A,
    B,
    "",
    "-",
    "Name",
    "ID",
    "Link",
    "Section",
    "Identifier",
    "Grade",
    "Scale",
]
CELLS += [
    "Participant 1",
    "Participant 2",
    "a@b.example",
    "10.00",
    "1/2/26 9:00",
    "²",
    "a\nb",
    "x" * 1500,
]
CELLS += ["Student", "Rings (71)", "101", "Yes", "(", "1,000", "Online text", "Last name"]
PATH = [
    "_",
    "1",
    "5001",
    " - ",
    "/",
    ".zip",
    ".txt",
    "a",
    "LATE",
    "anon",
    "_assignsubmission_",
    "٣",
]
PATH += ["_attempt_2026-10-01-09-00-00", "1-2 - ", "Oct 1, 2026 905 AM", "link.html", "index.html"]
TIME = [
    "1",
    "13",
    "2026",
    "99999999999",
    "0",
    ":",
    "/",
    ".",
    " ",
    "-",
    "+",
    "PM",
    "Oct",
    "Z",
    "²",
    "٣",
]


def joined(pieces, most=25):
    return st.lists(st.sampled_from(pieces), max_size=most).map("".join)


def check_list(files):
    """Every entry survives the trip to the browser, and some row of each list counts."""
    try:
        entries = read_entries(files)
    except RefusedError:
        return
    assert [Entry.model_validate_json(entry.model_dump_json()) for entry in entries] == entries
    grades = grades_of(entries, [Score(True, 1)] * len(entries), 10, {}, Questions())
    assert len({grade.key for grade in grades}) == len(entries)
    assert any(grade.counts for grade in grades)


def check_gradebook(content):
    """Filling it in with no grades changes no cell."""
    with suppress(RefusedError):
        _fill([grade(A), grade(B, Moodle_id="2")], 10, "", Questions(), content)
        filled = _fill([], 10, "", Questions(), content)
        assert filled.content in {b"", content} or filled.kind == "Canvas's gradebook"


@SEEDED
@given(joined(TEXT))
def test_any_text(text):
    check_list({"a.csv": text})


@SEEDED
@given(st.lists(st.lists(st.sampled_from(CELLS), max_size=8), max_size=5))
def test_any_table_as_a_list_or_a_gradebook(rows):
    check_list({"a.csv": as_csv(rows)})
    check_gradebook(as_csv(rows).encode())


@SEEDED
@given(
    st.dictionaries(joined(PATH, 9).filter(bool), st.sampled_from([MET, MISSED, ""]), max_size=4)
)
def test_any_names_in_a_zip(files):
    check_list({"all.zip": zipped(files)})


@SEEDED
@given(joined(TIME, 14))
def test_any_time(text):
    assert all(seconds >= 0 for seconds in read_time(text).readings.values())


def test_a_damaged_document_costs_no_other_student():
    luck = random.Random(0)
    for name, content in 6 * [*DOCUMENTS.items()]:
        whole = content.encode() if isinstance(content, str) else content
        archive = zipped({f"a_1_501_{name}": scrambled(whole, luck), "b_2_502_a.txt": MET})
        last = read_entries({"all.zip": archive})[-1]
        assert (last.name, last.link) == ("b", MET)
        check_list({"all.zip": scrambled(archive, luck)})


def test_a_damaged_gradebook():
    luck = random.Random(0)
    for book in 100 * [EMPTY_BOOK, worksheet("en", {}, {}), worksheet("de", {}, {})]:
        check_gradebook(scrambled(book.encode(), luck))
