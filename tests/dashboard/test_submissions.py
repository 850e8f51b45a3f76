"""Files and ZIPs: whose link is whose, and which of a student's counts."""

import html
import plistlib
import random
import sys
import zipfile
from contextlib import suppress
from datetime import UTC, datetime

import pytest

from benchmarks.documents import pdf, zipped
from dashboard.marking.submissions.archives import File
from dashboard.marking.submissions.entries import entries_of
from dashboard.marking.submissions.files import read_files, read_files_isolated
from dashboard.marking.submissions.latest import standings
from dashboard.marking.submissions.times import readings
from dashboard.playback.messages import RefusedError
from tests.dashboard.junk import scrambled
from tests.dashboard.submitting import ALSO_MET, MET, MISSED, SET, A, B, C, office
from tests.dashboard.tables import as_workbook

ESCAPED = html.escape(MET)
ADDRESS, FRAGMENT = MET.split("#")


def entries(files, **columns):
    given = [File(name, it.encode() if isinstance(it, str) else it) for name, it in files.items()]
    return entries_of(read_files(given).with_columns(**columns))


def pairs(files):
    return [(it.name, it.link) for it in entries(files)]


def counting(files, **columns):
    found = entries(files, **columns)
    decided = standings(found, [bool(it.link) for it in found])
    return [(it.link, note) for it, (counts, note) in zip(found, decided, strict=True) if counts]


@pytest.mark.parametrize(
    ("path", "name", "ids"),
    [
        (f"{A}_900_assignsubmission_file_/r.txt", A, {"Moodle id": "900"}),
        ("Zoë O'One_9_assignsubmission_file_r_1_222_x.txt", "Zoë O'One", {"Moodle id": "9"}),
        (f"Week 3/{A}_900_assignsubmission_onlinetext/onlinetext.html", A, {"Moodle id": "900"}),
        ("onestudent_101_5001_result_2_333_b.txt", "onestudent", {"Canvas id": "101"}),
        ("one_student_late_101_5001_r-1.txt", "one_student", {"Canvas id": "101"}),
        ("onestudent_LATE_101_text.html", "onestudent", {"Canvas id": "101"}),
        ("onestudent_101_link.html", "onestudent", {"Canvas id": "101"}),
        ("LATE_101_5001_r.txt", "Student 101", {"Canvas id": "101"}),
    ],
)
def test_a_course_sites_names_give_the_student(path, name, ids):
    archive = zipped({path: MET, f"__MACOSX/._{path}": "x", ".DS_Store": "x"})
    (entry,) = entries({"all_2026_1001_a.zip": archive})
    assert (entry.name, entry.ids, entry.link) == (name, ids, MET)
    assert entry.cells.get("Late", "") == "late" * ("late" in path.lower())


DOCUMENTS = {
    "note.txt": f"Hello,\nthe task was {SET}\nand mine is {MET}.\nThanks".encode("utf-16"),
    "link.html": f'<meta http-equiv="Refresh" content="0; url={ESCAPED}" /><a href="{ESCAPED}">',
    "text.html": f'<html xmlns="http://www.w3.org/1999/xhtml"><p>{ESCAPED[:-99]}<b>{MET[-99:]}</b>',
    "split.docx": office(
        {"word/document.xml": f"<w:p><w:t>{ESCAPED[:-9]}</w:t><w:t>{MET[-9:]}</w:t></w:p><w:t>Bye"}
    ),
    "behind.docx": office({"word/_rels/document.xml.rels": f'<R Target="{ESCAPED}"/>'}),
    "field.docx": office(
        {"word/document.xml": f'<w:p>HYPERLINK "{html.escape(ADDRESS)}" \\l "{FRAGMENT}"</w:p>'}
    ),
    "a.odt": office({"content.xml": f'<text:p><text:a xlink:href="{ESCAPED}">mine</text:a>'}),
    "a.rtf": "{\\rtf1\\ansi\n\\f0\\fs24 Mine:\\par " + f"{MET[:80]}\r\n{MET[80:]}" + "\\par Bye}",
    "text.pdf": pdf(text=MET),
    "link.pdf": pdf(text="Mine", link=MET),
    "a.url": f"[InternetShortcut]\r\nURL={MET}\r\n",
    "a.webloc": plistlib.dumps({"URL": MET}, fmt=plistlib.FMT_BINARY),
    "a.ipynb": f'{{"source": ["{MET}\\n"]}}',
    "a.xlsx": as_workbook([["Mine", MET]]),
    "a.zip": zipped({"work/result.txt": MET, "work/plot.png": "x"}),
}


@pytest.mark.parametrize("name", DOCUMENTS)
def test_the_link_is_found_in_whatever_a_student_uploads(name):
    archive = zipped({f"{A}_1_assignsubmission_file/{name}": DOCUMENTS[name]})
    assert pairs({"all.zip": archive}) == [(A, MET)]


def test_a_file_without_a_link_keeps_its_student_and_says_why():
    files = {
        "a_1_501_plot.png": "x",
        "b_2_502_a.pdf": "%PDF-1.4 broken",
        "c_3_503_a.txt": "See https://docs.example/mine",
        "d_4_504_a.txt": " " * 6_000_000,
        "e_5_505_a.zip": zipped({"a.zip": zipped({"a.txt": MET})}),
        "f_6_506_a.zip": zipped({"a.txt": MET}, zipfile.ZIP_BZIP2),
        "g_7_507_plot.png": "x",
        "g_7_508_a.txt": MET,
    }
    whys = ["picture", "is damaged", "no Foldlab link", "5 MB", "inside two", "rare way", ""]
    found = entries({"all.zip": zipped(files)})
    assert [why in it.problem for it, why in zip(found, whys, strict=True)] == [True] * 7
    assert [it.link for it in found] == [""] * 6 + [MET]


@pytest.mark.parametrize(
    ("archive", "why"),
    [
        (zipped({f"{n}.txt": "" for n in range(2001)}), "more files than the limit"),
        (zipped({f"{n}.txt": "" for n in range(501)}), "limit of 500"),
        (zipped({f"{n}.txt": " " * 5_000_000 for n in range(7)}), "limit of 30 MB"),
        (zipped({"a.txt": MET})[:-30], "cut short"),
        (zipped({}), "empty"),
    ],
    ids=range(5),
)
def test_a_zip_past_a_limit_is_refused(archive, why):
    with pytest.raises(RefusedError, match=why):
        entries({"all.zip": archive})


def test_any_damaged_zip_or_document_gives_rows_or_a_refusal():
    luck, read = random.Random(0), 0
    for name, content in 8 * [*DOCUMENTS.items()]:
        whole = content.encode() if isinstance(content, str) else content
        inner = zipped({f"a_1_501_{name}": scrambled(whole, luck), "b_2_502_a.txt": MET})
        assert pairs({"all.zip": inner})[-1] == ("b", MET)
        with suppress(RefusedError):
            read += bool(entries({"all.zip": scrambled(inner, luck)}))
    assert read


def test_lists_and_students_files_can_be_given_together():
    files = {
        "a.csv": f"Name,Link\n{A},{MET}",
        f"{B}.txt": f"Here it is: {MISSED}",
        "foldlab-result (1).txt": f"{C} {ALSO_MET}",
        "foldlab-result (2).txt": MET,
        "foldlab-result (3).txt": MISSED,
    }
    assert pairs(files) == [(A, MET), (C, ALSO_MET), (B, MISSED), ("Row 4", MET), ("Row 5", MISSED)]
    assert len(counting(files)) == 5
    folders = zipped({f"Class/{A}/result.txt": MET, f"Class/{B}/result.txt": MISSED})
    assert pairs({"all.zip": folders}) == [(A, MET), (B, MISSED)]


def test_a_name_that_only_looks_like_canvass_merges_nobody():
    assert len(counting({"one_2026_1001_a.txt": MET, "two_2026_1001_a.txt": MISSED})) == 2
    assert pairs({"quiz_2026_1001_a.csv": f"{A},{MET}\n{B},{MISSED}"}) == [(A, MET), (B, MISSED)]


@pytest.mark.parametrize(
    "text",
    [
        "2026-10-13 14:05:00 UTC",
        "2026-10-13T16:05:00+02:00",
        "2026/10/13 9:05:00 AM GMT-5",
        "10/13/26 2:05 PM",
        "13/10/2026 14:05:00",
        "13.10.2026, 14:05",
        "Tuesday, 13 October 2026, 2:05 PM",
        "October 13th, 2026 at 2:05pm",
        "mardi 13 octobre 2026, 14:05",
        "martes, 13 de octubre de 2026, 14:05",
        "Dienstag, 13. Oktober 2026, 14:05",
        "вторник, 13 октября 2026, 14:05",
        "2026年 10月 13日(火曜日) 14:05",
        "2026/10/13 下午 2:05:00",
    ],
)
def test_times_as_course_sites_and_forms_write_them(text):
    assert {*readings(text)} - {None} == {datetime(2026, 10, 13, 14, 5, tzinfo=UTC).timestamp()}


@pytest.mark.parametrize(
    ("first", "second", "other", "link", "how"),
    [
        ("2026/10/01 1:00:00 PM", "2026/10/01 12:30:00 PM", "2026/10/01 9:00", MET, "by time"),
        ("1 février 2026, 9:00", "30 janvier 2026, 9:00", "-", MET, "by time"),
        ("01/02/2026 9:00", "02/01/2026 9:00", "13/01/2026 9:00", MET, "by time"),
        ("02/01/2026 9:00", "01/02/2026 9:00", "01/13/2026 9:00", MET, "by time"),
        ("01/02/2026 9:00", "02/01/2026 9:00", "03/01/2026 9:00", MISSED, "day first or month"),
        ("2026-10-01", "2026-10-01", "2026-10-01", MISSED, "times are equal"),
        ("2026-10-01", "", "2026-10-01", MISSED, "no times"),
    ],
    ids=range(7),
)
def test_the_later_submission_counts_and_says_how(first, second, other, link, how):
    text = f"Name;When;Link\n{A};{first};{MET}\n{B};{other};{MET}\n{A};{second};{MISSED}"
    (found,) = (it for it in counting({"a.csv": text}) if it[1])
    assert (found[0], how in found[1], "name alone" in found[1]) == (link, True, True)


def test_canvass_later_upload_counts_whatever_the_zips_order():
    archive = zipped({"a_1_1000_r-1.txt": MET, "a_1_999_r.txt": MISSED})
    assert [link for link, _ in counting({"all.zip": archive})] == [MET]


@pytest.mark.parametrize(
    ("header", "first", "second", "students"),
    [
        ("Name,Student ID", f"{A},7", f"{A},8", 2),
        ("Name,Student ID", f"{A},007", "S. One,7", 1),
        ("Name,Id", f"{A},1", f"{A},2", 2),
        ("Name,E-mail", f"{A},s1@class.example", f"{A},S1@class.example", 1),
        ("Name,Student ID,Username", f"{A},7,family", f"{B},8,family", 2),
        ("Name,Student ID,Username", f"{A},7,one", f"{A},8,one", 1),
        ("Name,Teacher", f"{A},t@class.example", f"{B},t@class.example", 2),
        ("Name,Username", f"{A},-", f"{B},-", 2),
        ("ID,Completion time,Name", f"1,10/1/26 9:00,{A}", f"2,10/1/26 9:05,{A}", 1),
    ],
)
def test_who_is_the_same_student(header, first, second, students):
    assert len(counting({"a.csv": f"{header},Link\n{first},{MET}\n{second},{MISSED}"})) == students


def test_only_moodles_participants_are_taken_for_moodles_ids():
    def ids(heading, word):
        rows = f"{word}7,{A},x,10,{MET}\n{word}8,{B},y,10,{MISSED}"
        return entries({"a.csv": f"{heading},Name,Group,Maximum,Link\n{rows}"})[0].ids

    assert ids("Kitambulisho", "Mshiriki ") == {"Moodle id": "7"}
    assert ids("Username", "student") == {"username": "student7"}


def test_a_time_or_a_status_is_nobodys_name():
    text = f"2026-10-02 10:00,{A},{MET}\n2026-10-01 11:00,{A},{MISSED}"
    assert pairs({"a.csv": text}) == [(A, MET), (A, MISSED)]
    anonymous = (
        "Identifier,Status,Grade,Maximum Grade,Online text\n"
        f"Participant 7,Submitted,,10.00,{MET}\nParticipant 8,No submission,,10.00,"
    )
    assert pairs({"a.csv": anonymous}) == [("Participant 7", MET), ("Participant 8", "")]
    archive = zipped({f"Participant_{n}_assignsubmission_file_/a.txt": MET for n in (7, 8)})
    assert pairs({"a.zip": archive}) == [("Participant 7", MET), ("Participant 8", MET)]


@pytest.mark.skipif(sys.platform == "win32", reason="It has no timer signal.")
def test_one_costly_file_costs_no_other_student():
    files = {"a_1_501_a.pdf": pdf(text="x" * 4_000_000), "b_2_502_a.txt": MET}
    costly, other = entries_of(read_files_isolated(read_files, [File("all.zip", zipped(files))]))
    assert ("too costly" in costly.problem, other.link) == (True, MET)


def test_the_teacher_can_choose_the_id_and_the_time():
    text = f"Name,Seat,Sent,Seen,Link\n{A},x,2026-10-02,2026-10-03,{MET}\n"
    files = {"a.csv": text + f"{A},y,2026-10-01,2026-10-04,{MISSED}"}
    assert [link for link, _ in counting(files)] == [MET]
    assert [link for link, _ in counting(files, time="Seen")] == [MISSED]
    assert len(counting(files, id="Seat")) == 2
