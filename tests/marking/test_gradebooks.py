"""Gradebooks: each grade goes into the right cell, or becomes a question."""

import csv
import io
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dashboard.cli import main
from dashboard.errors import RefusedError
from dashboard.marking.grades.csv_file import CsvFile
from dashboard.marking.grades.filling import fill_gradebook
from dashboard.marking.grades.points import Grade
from tests.marking.submitting import CANVAS_BOOK, CANVAS_ZIP, MET, MISSED, SET, A, B, C, as_csv
from tests.support.documents import zipped

EMPTY_BOOK = CANVAS_BOOK.format("", "", "")
WHEN = "Thursday, 1 October 2026, 10:00 AM"
LANGUAGES = {
    "en": (
        "Participant ",
        "Identifier,Full name,Email address,Status,Group,Grade,Maximum Grade,Grade can be changed,"
        "Last modified (submission),Online text,Last modified (grade),Feedback comments",
    ),
    "de": (
        "Teilnehmer/in",
        "ID,Vollständiger Name,E-Mail-Adresse,Status,Gruppe,Bewertung,Bestwertung,Änderbar,"
        "Zuletzt geändert (Abgabe),Texteingabe online,Zuletzt geändert (Bewertung),Feedback",
    ),
    "zh": ("参与者", "标识符,全名,邮箱,状态,小组,分数,最高分,可修改,提交时间,文本,评分时间,评语"),
}


def worksheet(language, *students, maximum="10.00"):
    """Each student is a dictionary of the cells that differ from the usual ones."""
    word, header = LANGUAGES[language]
    rows = [header.split(",")]
    for number, cells in enumerate(students, 1):
        usual = {
            "id": f"{word}{number}", "name": [A, B, C, "Student Four"][number - 1],
            "mail": f"s{number}@class.example", "status": "Submitted", "group": "Default group",
            "grade": "", "maximum": maximum, "can_change": "Yes", "submitted": WHEN, "text": "",
            "graded": "-", "feedback": "",
        }  # fmt: skip
        rows.append([*(usual | cells).values()])
    return as_csv(rows)


@pytest.fixture
def command(tmp_path, capsys):
    """Gives the filled gradebook's rows, and what the command said."""

    def run(book, listed=None, *options):
        (tmp_path / "book.csv").write_text(book, encoding="utf-8", newline="")
        files = ["--gradebook", str(tmp_path / "book.csv")]
        if listed:
            path = tmp_path / ("all.zip" if isinstance(listed, bytes) else "class.csv")
            path.write_bytes(listed if isinstance(listed, bytes) else listed.encode())
            files += ["--links", str(path)]
        main(["replay", "--assignment", SET, *files, *options, "--csv"])
        said = capsys.readouterr()
        return list(csv.reader(io.StringIO(said.out))), said.err

    return run


def moodle_grades(result):
    return [row[5] for row in result[0][1:]]


def option_for(words, said):
    """The option that the command offers beside these words."""
    return re.search(rf"(--answer \S+)  {re.escape(words)}", said)[1].split()


def grade(name, points=10, group="", **ids):
    ids = {kind.replace("_", " "): text for kind, text in ids.items()}
    key = f"{sum((name + group).encode()):06}"
    return Grade(
        key=key, name=name, ids=ids, group=group, counts=True, earned=points, points=points
    )


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_groups_grade_goes_to_its_members_and_not_to_whoever_has_its_number(command, language):
    book = worksheet(
        language, *({"group": name} for name in ("Team_Red", "Team_Red", "One", "One"))
    )
    archive = zipped(
        {"Team Red_3_assignsubmission_file/a.txt": MET, "One_1_assignsubmission_file/a.txt": MISSED}
    )
    assert moodle_grades(command(book, archive)) == ["10", "10", "0", "0"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_online_text_counts_and_the_teachers_feedback_does_not(command, language):
    students = {"text": MISSED + MET}, {"text": MISSED, "feedback": MET}, {"feedback": f"See {MET}"}
    result = command(worksheet(language, *students, maximum="20,00"))
    assert moodle_grades(result) == ["20", "0", ""]
    assert ("modified more recently" in result[1]) == (language != "en")


@pytest.mark.parametrize("language", LANGUAGES)
def test_namesakes_are_told_apart_by_moodles_id(command, language):
    book = worksheet(language, {}, {"name": A}, {}, maximum="20,00")
    result = command(book, zipped({f"{A}_2_assignsubmission_file/a.txt": MET}), "--points", "7.5")
    assert moodle_grades(result) == ["", "7,5", ""]
    assert "the gradebook's maximum is 20" in result[1]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_scale_gets_the_words_that_the_teacher_picks_and_no_number(command, language):
    book = worksheet(language, {"text": MET}, {"text": MISSED}, maximum='Not yet\n "Good", 2.5')
    result = command(book, None, "--points", "10")
    assert (moodle_grades(result), "takes words" in result[1]) == (["", ""], True)
    answers = "--answer", "word-10-of-10=2", "--answer", "word-0-of-10=1"
    assert moodle_grades(command(book, None, "--points", "10", *answers)) == [
        '"Good", 2.5',
        "Not yet",
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_worksheet_with_a_row_of_totals_added(command, language):
    book = worksheet(language, {"text": MET}, {"text": MISSED, "feedback": MET}) + "Total,,,,,0,20"
    result = command(book)
    assert (moodle_grades(result), "2 of 2 grades" in result[1]) == (["10", "0", "0"], True)


def test_locked_rows_stay_and_drafts_wait_for_the_teacher(command):
    draft = {"text": MET, "status": "Draft (not submitted) - Graded"}
    book = worksheet("en", {"text": MET, "can_change": "No"}, draft, {"text": MET})
    rows, said = command(book)
    assert (moodle_grades([rows]), "1 of 3 grades filled in" in said) == (["", "", "10"], True)
    assert moodle_grades(command(book, None, *option_for("Fill them in", said))) == ["", "10", "10"]


def test_in_another_language_a_row_that_may_be_locked_or_a_draft_is_asked_about(command):
    students = [{"text": MET, "can_change": word} for word in ("Nein", "Ja", "Ja")]
    students[1]["status"] = "Entwurf (nicht abgegeben)"
    result = command(worksheet("de", *students))
    assert (moodle_grades(result), result[1].count("Question:")) == (["", "", "10"], 2)


@pytest.mark.parametrize("header", ["Identifier,Status,Grade,Maximum Grade,X,Y", "A,B,C,D,E,F"])
def test_moodles_anonymous_marking(command, header):
    book = header + "".join(f"\nParticipant {number},Submitted,,10.00,Yes,-" for number in (7, 8))
    files = {
        "Participant_8_assignsubmission_file/a": MET,
        "Participant_7_assignsubmission_file/a": MISSED,
    }
    assert [row[2] for row in command(book, zipped(files))[0][1:]] == ["0", "10"]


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
