"""Gradebooks: each grade goes into the right cell, or becomes a question."""

import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dashboard.cli import main
from dashboard.errors import RefusedError
from dashboard.marking.grades.csv_file import CsvFile
from dashboard.marking.grades.filling import fill_gradebook
from dashboard.marking.grades.points import Grade
from tests.marking.gradebooks import moodle_grades, option_for, worksheet
from tests.marking.submitting import CANVAS_BOOK, CANVAS_ZIP, MET, MISSED, SET, A, B, C
from tests.support.documents import zipped

EMPTY_BOOK = CANVAS_BOOK.format("", "", "")


def grade(name, points=10, group="", **ids):
    ids = {kind.replace("_", " "): text for kind, text in ids.items()}
    key = f"{sum((name + group).encode()):06}"
    return Grade(
        key=key, name=name, ids=ids, group=group, counts=True, earned=points, points=points
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_canvass_gradebook_keeps_its_encoding_and_quotes(tmp_path, capsys, encoding):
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


def test_canvas_gets_back_no_other_assignments_grades(command):
    book = (
        "LastName,FirstName,ID,SIS Login ID,Section,Notes,Essay (70),Rings (71),Current Score\n"
        ",,,,,,Manual Posting,,\n"
        '    Points Possible,,,,,,20.00,"1,000.00",(read only)\n'
        "One,Student,101,s1,A,Shy,12.00,,60\n"
    )
    with pytest.raises(SystemExit, match=r"--grade-column: 7 Essay \(70\); 8 Rings \(71\)"):
        command(book, CANVAS_ZIP)
    assert command(book, CANVAS_ZIP, "--grade-column", "rings")[0] == [
        ["LastName", "FirstName", "ID", "SIS Login ID", "Section", "Rings (71)"],
        [""] * 6,
        ["    Points Possible", "", "", "", "", "1,000.00"],
        ["One", "Student", "101", "s1", "A", "1000"],
    ]


@pytest.mark.parametrize(
    ("text", "maximum", "cell"),
    [
        ("2,50", 2.5, "1,5"),
        ("1.000,00", 1000, "1,5"),
        ("1\xa0000,00", 1000, "1,5"),
        ("1,000", 1000, "1.5"),
    ],
)
def test_canvass_numbers_in_any_language(text, maximum, cell):
    book = f"Student;ID;Section;Rings (71)\nPoints Possible;;;{text}\nOne, Student;101;A;"
    filled = fill_gradebook(book.encode(), [grade(A, 1.5)])
    assert (filled.maximum, filled.content.decode()) == (maximum, book + cell)


def test_a_canvas_team_is_asked_about_and_may_be_several_rows(command):
    archive = zipped({"team_1_101_5001_a.txt": MET})
    rows, said = command(EMPTY_BOOK, archive)
    assert [row[5] for row in rows[2:]] == ["", "", ""]
    option, answer = option_for("One, Student", said)
    assert [row[5] for row in command(EMPTY_BOOK, archive, option, f"{answer},103")[0][2:]] == [
        "10",
        "",
        "10",
    ]


@pytest.mark.parametrize(
    ("grades", "cells", "why"),
    [
        ([grade("twostudent", Canvas_id="102")], ("", "10", ""), ""),
        ([grade("S. Two", student_number="s2")], ("", "10", ""), ""),
        ([grade("Nickname", id="102", login="s2")], ("", "10", ""), ""),
        ([grade("student  THREE", Moodle_id="101")], ("", "", "10"), ""),
        ([grade(A, id="1"), grade(B, id="2")], ("10", "10", ""), ""),
        ([grade(B, Canvas_id="101")], ("", "", ""), "101 fits One, Student, and the name fits Two"),
        ([grade(A, Canvas_id="999")], ("", "", ""), "Canvas id 999 fits no row"),
        ([grade("Nickname", student_number="s2")], ("", "", ""), "the name fits no row"),
        ([grade(A, id="101", sis_id="s2")], ("", "", ""), "sis id s2 fits Two"),
        ([grade("Student")], ("", "", ""), "name fits no row"),
        ([grade("Student Ab3xZ", Canvas_anonymous_id="101")], ("", "", ""), "name fits no row"),
        ([grade(A), grade("One, Student")], ("", "", ""), "fits the same row"),
        ([grade(A, 3), grade("x", 5, Canvas_id="101")], ("", "", ""), "fits the same row"),
    ],
    ids=range(13),
)
def test_a_grade_is_written_only_where_two_things_agree(grades, cells, why):
    filled = fill_gradebook(EMPTY_BOOK.encode(), grades, 10)
    assert filled.content.decode() == CANVAS_BOOK.format(*cells)
    assert why in filled.questions[0].words if why else not filled.questions


def test_one_answer_settles_both_claims_on_a_row():
    grades = [grade(A, 3), grade("x", 5, Canvas_id="101")]
    key = fill_gradebook(EMPTY_BOOK.encode(), grades, 10).questions[1].key
    for answer, cells in (("nobody", (3, "", "")), ("102", (3, 5, "")), ("999", ("", "", ""))):
        filled = fill_gradebook(EMPTY_BOOK.encode(), grades, 10, answers={key: answer})
        assert filled.content.decode() == CANVAS_BOOK.format(*cells)


def test_addresses_without_names_are_confirmed_all_at_once(command):
    book, listed = (
        worksheet("en", {}, {}),
        f"Email,Link\ns2@class.example,{MET}\ns1@class.example,{MISSED}",
    )
    result = command(book, listed)
    assert moodle_grades(result) == ["", ""]
    result = command(book, listed, *option_for("Yes", result[1]))
    assert (moodle_grades(result), "Question" in result[1]) == (["0", "10"], False)


def test_twins_with_one_address_each_get_their_own(command):
    book = worksheet("en", {"mail": "family@class.example"}, {"mail": "family@class.example"})
    listed = f"Name,Email,Link\n{B},family@class.example,{MET}\n{A},family@class.example,{MISSED}"
    assert moodle_grades(command(book, listed)) == ["0", "10"]


def test_a_name_that_two_rows_have_needs_its_section_or_the_teacher():
    book = CANVAS_BOOK.replace("Two", "One").replace("=A1", "B")
    empty = book.format("", "", "").encode()
    filled = fill_gradebook(empty, [grade(A)])
    assert (filled.content, [*filled.questions[0].choices][:2]) == (empty, ["101", "102"])
    filled = fill_gradebook(empty, [grade(A, 3, "a"), grade(A, 7, "B")])
    assert filled.content.decode() == book.format(7, 3, "")


def test_points_above_the_maximum_wait_for_the_teacher():
    for answer, cell in (("", ""), ("scale", "9.67"), ("cap", "10"), ("keep", "96.67")):
        filled = fill_gradebook(
            EMPTY_BOOK.encode(), [grade(A, 96.67)], 100, answers={"above-10": answer}
        )
        assert filled.content.decode() == CANVAS_BOOK.format(cell, "", "")


def test_a_replaced_grade_is_named_and_an_excused_or_unassigned_one_stays():
    grades = [grade(A), grade(B), grade(C)]
    filled = fill_gradebook(CANVAS_BOOK.format("3", "EX", "N/A").encode(), grades)
    assert filled.content.decode() == CANVAS_BOOK.format("10", "EX", "N/A")
    assert filled.warnings == ["Earlier grades replaced: One, Student (3 to 10)."]


def test_a_gradebook_that_a_spreadsheet_saved_again():
    text = "Week 3\n\nrings (71); id; student\n10; ; Points Possible\n {}; 101.0; One, Student\n"
    filled = fill_gradebook(text.format("").encode(), [grade("onestudent", Canvas_id="101")])
    assert (filled.content.decode(), filled.maximum) == (text.format(10), 10)


def test_a_teachers_own_sheet_of_names_and_grades():
    text = f"Name,Grade\n{A},{{}}\n{B},\n"
    assert fill_gradebook(text.format("").encode(), [grade(A)]).content.decode() == text.format(10)


@pytest.mark.parametrize("content", [b"", zipped({}), b"just words", b"x,y\n1,2", b"Name,Age\nA,7"])
def test_what_is_no_gradebook_is_refused(content):
    with pytest.raises(RefusedError, match="gradebook"):
        fill_gradebook(content, [])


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
