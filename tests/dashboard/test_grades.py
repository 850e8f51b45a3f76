"""Points, flags, the teacher's changes, and gradebooks."""

import csv
import io
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.documents import zipped
from dashboard.cli import main
from dashboard.marking.boundaries import boundaries
from dashboard.marking.grades.csv_file import CsvFile
from dashboard.marking.grades.filling import fill_gradebook
from dashboard.marking.grades.points import Grade
from dashboard.marking.marks import assignment_of, mark_whole
from dashboard.marking.ranking import Marked, ranked
from dashboard.playback.messages import RefusedError, pack
from dashboard.playback.replay import values_of
from dashboard.settings.results import WEIGHTS
from tests.dashboard.handing import handed_in
from tests.dashboard.submitting import (
    ALSO_MET,
    CANVAS_BOOK,
    CANVAS_ZIP,
    MET,
    MISSED,
    SET,
    A,
    B,
    C,
)

RULES = assignment_of(SET)


def marked(*pairs):
    return [
        Marked(name=name, student=name, link=link, mark=mark_whole(link, RULES))
        for name, link in pairs
    ]


def grade(name, points=10, **ids):
    ids = {kind.replace("_", " "): text for kind, text in ids.items()}
    return Grade(key=name, name=name, ids=ids, counts=True, earned=points, points=points)


def test_points_and_flags():
    easier = handed_in(SET.replace("rings", "blobs") + "&epoch=50")
    rows = marked(
        ("met", MET), ("same", MET), ("missed", MISSED), ("absent", ""), ("cut", MET[:-9]),
        ("lock", easier), ("again", ALSO_MET), ("again", MISSED[:-9]),
    )  # fmt: skip
    found = {it["name"]: it for it in ranked(rows, RULES, 7.5).rows if it["counts"]}
    assert {name: it["points"] for name, it in found.items()} == {
        "met": 7.5, "same": 7.5, "again": 7.5, "missed": 0, "lock": 0, "absent": None, "cut": None,
    }  # fmt: skip
    flags = {name: " ".join(it["flags"]) for name, it in found.items()}
    assert flags["met"].startswith("Identical to the result of same.")
    assert (flags["missed"], flags["absent"]) == ("", "")
    assert ("locked" in flags["lock"], "Another link" in flags["again"]) == (True, True)


def test_an_earlier_submission_takes_no_rank_points_or_flag_from_anyone():
    rows = ranked(marked((A, MET), (B, MET), (A, MISSED)), RULES, 10).rows
    seen = [(it["name"], it["rank"], it["points"], it["epoch"]) for it in rows]
    assert seen == [(B, 1, 10, 200), (A, 2, 0, 1), (A, None, None, 200)]
    assert rows[0]["flags"] == []


def test_a_change_stays_with_its_submission():
    rows = marked((A, MET), (B, MISSED), (C, ""))
    keys = [it.key for it in ranked(rows, RULES, 10).grades]
    changes = dict(zip(keys, ("-", "2,5", "ten"), strict=True))
    changed = ranked(rows[::-1], RULES, 10, changes)
    assert [it["points"] for it in changed.rows] == [None, 2.5, None]
    assert changed.rows[1]["flags"] == ["The teacher changed the points."]
    assert changed.grades[2].problem.startswith(f"Points for {C}: “ten” is not a number")
    assert ranked([*rows, *marked((B, ALSO_MET))], RULES, 10, changes).grades[0].points != 2.5


@pytest.mark.parametrize(
    ("assignment", "link", "why"),
    [
        (SET, "/shapes?epoch=5", "another page, /shapes"),
        (SET, "https://class.example/neuron?w1=2", "not a link to a page that trains"),
        (SET, f"{SET}&title=Week 2&epoch=1", "another assignment: its title is “Week 2”"),
        (SET, SET.replace("0.9", "0.5") + "&epoch=1", "another assignment: its goal"),
        (f"{SET}&task=Fold", f"{SET}&task=Bend&epoch=1", "another assignment: its instruction"),
        (f"{SET}&title=T", SET.replace("0.9", "0.5") + "&title=T&epoch=1", None),
        ("/shapes?seed=2", "/shapes?epoch=5", None),
    ],
)
def test_a_link_to_another_page_or_assignment_is_not_marked(assignment, link, why):
    error = mark_whole(link, assignment_of(assignment)).error
    assert why in error if why else error is None


def test_the_wall_has_the_weights_that_count_and_no_names():
    wall = boundaries(marked((A, MISSED), (A, MET), (B, ALSO_MET), (C, "")), RULES)
    wanted = {pack(values_of(it)[WEIGHTS].parameters) for it in (MET, ALSO_MET)}
    assert ({it.model["parameters"] for it in wall}, len(wall)) == (wanted, 2)
    assert "Student" not in str(wall)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_command_gives_canvass_gradebook_back_with_only_its_grades(tmp_path, capsys, encoding):
    archive, book, out = (tmp_path / name for name in ("all.zip", "book.csv", "out.csv"))
    archive.write_bytes(CANVAS_ZIP)
    text = CANVAS_BOOK.replace("Two", "Zoë")
    book.write_bytes(text.format("", "4", "").encode(encoding))
    command = ["replay", "--links", str(archive), "--assignment", SET, "--gradebook", str(book)]
    main([*command, "--csv", str(out)])
    assert out.read_bytes() == text.format("10", "4", "0").encode(encoding)
    assert "2 of 3 grades filled in" in capsys.readouterr().err
    with pytest.raises(SystemExit, match="overwrite"):
        main([*command, "--csv", str(book)])


@pytest.mark.parametrize(
    ("header", "word"),
    [
        ("Identifier,Full name,ID number,Group,Grade,Maximum Grade,Changed,Text", "Participant "),
        (
            "ID,Vollständiger Name,Matrikelnummer,Gruppe,Bewertung,Bestwertung,Am,Text",
            "Teilnehmer/in",
        ),
        ("Kitambulisho,Jina,Nambari,Kikundi,Alama,Upeo,Tarehe,Maandishi", "Mshiriki "),
        ("标识符,全名,编号,小组,分数,最高分,修改,文本", "参与者"),
    ],
)
def test_moodles_worksheet_in_any_language(tmp_path, capsys, header, word):
    text = (
        f'\ufeff{header}\n"{word}900","{A}",902,,{{}},"20,00",-,"<p>a, ""b""\n{MET}</p>"\n'
        f'"{word}901","{A}",900,,{{}},"20,00",-,\n"{word}902","{C}",901,,{{}},"20,00",-,\n'
    )
    archive, book = tmp_path / "all.zip", tmp_path / "book.csv"
    archive.write_bytes(zipped({f"{A}_901_assignsubmission_file/a.txt": MET}))
    book.write_text(text.format("", "", ""), encoding="utf-8")
    command = ["replay", "--assignment", SET, "--gradebook", str(book), "--csv"]
    main([*command, "--links", str(archive), "--points", "7.5"])
    said = capsys.readouterr()
    assert said.out == text.format("", '"7,5"', "")
    assert "the gradebook's maximum is 20" in said.err
    main(command)  # its own online text
    assert capsys.readouterr().out == text.format("20", "", "")


@pytest.mark.parametrize(
    ("grades", "cells", "why"),
    [
        ([grade(B, Canvas_id="101")], ("10", "", ""), ""),
        ([grade(A, Canvas_id="999")], ("", "", ""), "no row has Canvas id 999"),
        ([grade(A, id="999")], ("", "", ""), "no row has id 999"),
        ([grade("Nickname", student_number="s2")], ("", "10", ""), ""),
        ([grade(A, student_number="s2")], ("", "", ""), "the name is in one row"),
        ([grade(A, id="101", sis_id="s2")], ("", "", ""), "several rows have"),
        ([grade("student  THREE", Moodle_id="101")], ("", "", "10"), ""),
        ([grade("Student")], ("", "", ""), "no row has this name"),
        ([grade(A), grade("One Student")], ("", "", ""), "fits the same row"),
        ([grade(A, 3), grade("x", 5, Canvas_id="101")], ("5", "", ""), "fits the same row"),
    ],
    ids=range(10),
)
def test_nobody_is_matched_on_a_guess(grades, cells, why):
    filled = fill_gradebook(CANVAS_BOOK.format("", "", "").encode(), grades, 10)
    assert filled.content.decode() == CANVAS_BOOK.format(*cells)
    assert why in filled.warnings[0] if why else not filled.warnings


def test_a_gradebook_that_a_spreadsheet_saved_again():
    text = "Week 3\n\nrings (71); id; student\n10; ; Points Possible\n {}; 101.0; One, Student\n"
    filled = fill_gradebook(text.format("").encode(), [grade("x", Canvas_id="101")])
    assert (filled.content.decode(), filled.maximum) == (text.format(10), "10")


def test_a_name_that_two_rows_have_fills_neither():
    book = CANVAS_BOOK.replace("Two", "One").format("", "", "").encode()
    filled = fill_gradebook(book, [grade(A)])
    assert (filled.content, filled.warnings) == (
        book,
        (f"Not matched: {A}, as 2 rows have this name.",),
    )


def test_a_replaced_grade_is_named_and_an_excused_one_stays():
    filled = fill_gradebook(CANVAS_BOOK.format("3", "EX", "9").encode(), [grade(A), grade(B)])
    assert filled.content.decode() == CANVAS_BOOK.format("10", "EX", "9")
    assert filled.warnings == ("Earlier grades replaced: One, Student (3 to 10).",)


def test_of_several_assignments_the_teacher_chooses(tmp_path, capsys):
    book, listed = tmp_path / "book.csv", tmp_path / "class.csv"
    text = "Student;ID;Quiz (70);Rings (71)\nPoints Possible;;5,00;2,50\nOne, Student;101;;{}\n"
    book.write_text(text.format(""))
    listed.write_text(f"{A},{MET}")
    command = ["replay", "--links", str(listed), "--assignment", SET, "--gradebook", str(book)]
    with pytest.raises(SystemExit, match=r"--grade-column: 3 Quiz \(70\); 4 Rings \(71\)"):
        main([*command, "--csv"])
    main([*command, "--csv", "--grade-column", "rings"])
    assert capsys.readouterr().out == text.format("2,5")


@pytest.mark.parametrize("content", [b"", zipped({}), b"just words", b"x,y\n1,2", b"Name,Id\nA,7"])
def test_what_is_no_gradebook_is_refused(content):
    with pytest.raises(RefusedError, match="gradebook"):
        fill_gradebook(content, [])


def test_the_command_takes_files_and_folders_and_gives_points(tmp_path, capsys):
    folder, listed = tmp_path / "all" / f"{A}_1_assignsubmission_file", tmp_path / "late.csv"
    folder.mkdir(parents=True)
    (folder / "result.txt").write_text(MET)
    listed.write_text(f"Name,points,Link\n{B},=1,{MISSED}\n{C},,")
    given = ["--links", str(folder.parent), str(listed), "--assignment", SET]
    main(["replay", *given, "--points", "10", "--csv"])
    rows = csv.DictReader(io.StringIO(capsys.readouterr().out))
    seen = [(it["name"], it["points"], it["Moodle id"], it["points (list)"]) for it in rows]
    assert seen == [(A, "10", "1", ""), (B, "0", "", "'=1"), (C, "", "", "")]
    main(["replay", *given, "--json"])
    assert {it["points"] for it in json.loads(capsys.readouterr().out)} == {None}
    with pytest.raises(SystemExit, match="not a number"):
        main(["replay", *given, "--points", "nan"])


@settings(derandomize=True, deadline=None, database=None, max_examples=100)
@given(
    st.lists(st.lists(st.text('aé,;"\n =', max_size=5), min_size=3, max_size=3), min_size=1),
    st.sampled_from(",;\t"),
    st.integers(0, 2),
)
def test_replacing_a_cell_changes_no_other(rows, separator, column):
    rows, text = [["Name", "Id", "Grade"], *rows], io.StringIO()
    csv.writer(text, delimiter=separator, quoting=csv.QUOTE_ALL).writerows(rows)
    filled = CsvFile(text.getvalue().encode("utf-8-sig")).with_cells({(1, column): "7,5"})
    rows[1][column] = "7,5"
    assert [*csv.reader(io.StringIO(filled.decode("utf-8-sig")), delimiter=separator)] == rows
