"""Files and ZIPs: whose link is whose."""

import html
import plistlib
import sys
import zipfile
from functools import partial

import pytest

from dashboard.errors import RefusedError
from dashboard.marking.submissions.archives import File
from dashboard.marking.submissions.entries import entries_of
from dashboard.marking.submissions.files import read_files, read_files_isolated
from dashboard.marking.submissions.roster import read_roster
from tests.marking.submitting import ALSO_MET, MET, MISSED, SET, A, B, C, open_document, word
from tests.marking.submitting import read_entries as entries
from tests.support.documents import pdf, zipped
from tests.support.tables import as_workbook

ESCAPED = html.escape(MET)
ADDRESS, FRAGMENT = MET.split("#")
FIELD = f'HYPERLINK "{ADDRESS}" \\l "{FRAGMENT}"'


def pairs(files):
    return [(entry.name, entry.link) for entry in entries(files)]


def run(inside):
    return f"<w:r>{inside}</w:r>"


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
        ("team_1_101_5001_r.txt", "team_1", {"Canvas id": "101"}),
        ("team_12_LATE_101_link.html", "team_12", {"Canvas id": "101"}),
        ("onestudent_101_5001_20261001_r.txt", "onestudent", {"Canvas id": "101"}),
        ("anon_Ab3xZ_5001_r.txt", "Student Ab3xZ", {"Canvas anonymous id": "Ab3xZ"}),
        ("LATE_anon_12345_5001_r.txt", "Student 12345", {"Canvas anonymous id": "12345"}),
        ("Default group_assignsubmission_file/r.txt", "Default group", {}),
        ("Week_3_s17_attempt_2026-10-01-14-05-00_r.txt", "s17", {"Username": "s17"}),
        (f"71-900 - {A} - Oct 1, 2026 205 PM - r.txt", A, {"Brightspace id": "71"}),
        (f"71-900 - {A} - 1 okt. 2026 1405/r.txt", A, {"Brightspace id": "71"}),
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
    "split.docx": word(
        f"<w:p>{run(f'<w:t>{ESCAPED[:-9]}</w:t>')}{run(f'<w:rPr><w:b/></w:rPr><w:t>{MET[-9:]}</w:t>')}"
        f"</w:p><w:p>{run('<w:t>Bye</w:t>')}</w:p>"
    ),
    "behind.docx": word(
        f'<w:p><w:hyperlink r:id="r1">{run("<w:t>mine</w:t>")}</w:hyperlink></w:p>', ESCAPED
    ),
    "field.docx": word(
        f'<w:p><w:fldSimple w:instr="{html.escape(FIELD)}">{run("<w:t>mine</w:t>")}'
        "</w:fldSimple></w:p>"
    ),
    "table.docx": word(
        f"<w:tbl><w:tr><w:tc><w:p>{run(f'<w:t>{ESCAPED}</w:t>')}</w:p></w:tc></w:tr></w:tbl>"
    ),
    "a.odt": open_document(f'<text:p><text:a xlink:href="{ESCAPED}">mine</text:a></text:p>'),
    "xml.webloc": plistlib.dumps({"URL": MET}),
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
    assert [why in entry.problem for entry, why in zip(found, whys, strict=True)] == [True] * 7
    assert [entry.link for entry in found] == [""] * 6 + [MET]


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


def test_lists_and_students_files_can_be_given_together():
    files = {
        "a.csv": f"Name,Link\n{A},{MET}",
        f"{B}.txt": f"Here it is: {MISSED}",
        "foldlab-result (1).txt": f"{C} {ALSO_MET}",
        "foldlab-result (2).txt": MET,
        "foldlab-result (3).txt": MISSED,
    }
    assert pairs(files) == [(A, MET), (C, ALSO_MET), (B, MISSED), ("Row 4", MET), ("Row 5", MISSED)]
    folders = zipped({f"Class/{A}/result.txt": MET, f"Class/{B}/result.txt": MISSED})
    assert pairs({"all.zip": folders}) == [(A, MET), (B, MISSED)]


def test_a_list_may_have_a_name_like_canvass():
    assert pairs({"quiz_2026_1001_a.csv": f"{A},{MET}\n{B},{MISSED}"}) == [(A, MET), (B, MISSED)]


def test_only_moodles_participants_are_taken_for_moodles_ids():
    def ids(header, cells):
        rows = f"Mshiriki 7,{A},{cells.format(MET)}\nMshiriki 8,{B},{cells.format(MISSED)}"
        return entries({"a.csv": f"{header}\n{rows}"})[0].ids

    worksheet = "Kitambulisho,Jina,Hali,Alama,Upeo,Badilika,Saa,Maandishi,Saa 2"
    assert ids(worksheet, "x,,10,Ndiyo,1 Okt 2026 10:00,{},-") == {"Moodle id": "7"}
    assert ids("Username,Name,Group,Maximum,Link", "x,10,{}") == {"username": "mshiriki 7"}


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


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces both limits.")
@pytest.mark.parametrize(
    "costly",
    [
        lambda: {"a_1_501_a.pdf": pdf(text="x" * 4_000_000)},
        lambda: {"a_1_501_a.docx": word("<w:p><w:r><w:t>a</w:t></w:r></w:p>" * 800_000)},
    ],
    ids=["time", "memory"],
)
def test_one_costly_file_costs_no_other_student(costly):
    archive = File("all.zip", zipped(costly() | {"b_2_502_a.txt": MET}))
    first, other = entries_of(read_files_isolated(partial(read_files, read=read_roster), [archive]))
    assert ("too costly" in first.problem, other.link) == (True, MET)
