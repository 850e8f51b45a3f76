"""Class lists: whose link is whose."""

import csv
import html
import io
import json
import zipfile
from urllib.parse import quote

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from dashboard.cli import main
from dashboard.errors import RefusedError
from dashboard.marking.marks import assignment_of, mark_whole
from dashboard.marking.submissions.entries import entries_of
from dashboard.marking.submissions.roster import read_roster
from tests.marking.listing import ONE, PLAIN, SET, THREE, TWO, pairs
from tests.marking.submitting import A, B, C, as_csv
from tests.support.tables import as_workbook

QUESTION = f"Open {SET} and hand in your result"
SEEDED = settings(derandomize=True, deadline=None, database=None, max_examples=150)


@pytest.mark.parametrize(
    "form",
    [
        "{0},{1}",
        '{0},"{1}"',
        "{0};{1};late",
        "{0}\t{1}",
        "{0} {1}",
        "{0}: <{1}>",
        "{1},{0}",
        "{0} - {1}.",
        '"{0} {1}',
        "{0}\n{1}",
        "{1}\n{0}",
        "{0}\n\n{1}",
        "{1}\n\n{0}",
        "Name: {0}\nLink: {1}",
        "{0} “{1}”!",
        "{0} [{1}]({1})",
        "{0},https://lms.example/?id=5,{1}",
        "<p>{0}<br><a href='{1}'>{1}</a></p>",
        '<tr><td>{0}</td><td><p><a href="{1}">here</a></p></td></tr>',
    ],
)
def test_a_list_as_people_type_it(form):
    names, links = ["Team Ä", "Team B"], [ONE, PLAIN]
    text = "\r\n\r\n".join(map(form.format, names, links))
    assert pairs(text.encode("utf-8-sig")) == list(zip(names, links, strict=True))


def test_a_spreadsheet_from_a_form():
    rows = [["Week 3"], ["Time", "Your name", "Result link", "Comment"]]
    rows += [["10:02", A, ONE, "none"], ["10:03", B, PLAIN, "none"], ["10:09", C]]
    for content in (as_workbook(rows), as_csv(rows).encode("utf-16")):
        assert pairs(content) == [(A, ONE), (B, PLAIN), (C, "")]
        assert "Week 3" in read_roster(content).notices[0]


def test_every_link_is_marked_however_it_came():
    filtered = f"https://filter.example/?url={quote(ONE, safe='')}&data=05"
    text = f"Name,Result\nA,{SET},{ONE},{TWO}\nB,{filtered}\nC,{ONE[8:]}"
    assert pairs(text) == [("A", ONE), ("A", TWO), ("B", ONE), ("C", ONE[8:])]
    assert "not a link" in mark_whole("https://lms.example/?id=5", None).error


def test_sheets_are_matched_by_heading_and_any_left_out_is_counted():
    assert pairs(as_workbook([["A", ONE]], [["B", TWO]])) == [("A", ONE), ("B", TWO)]
    book = as_workbook([["Name", "Link"], [A, ONE]], [["notes"]], [["Link", "Name"], [TWO, B]])
    assert pairs(book) == [(A, ONE), (B, TWO)]
    assert read_roster(book).notices == ["Sheets with no links were left out: 1."]


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        (f"Name,Link\n{A},{ONE}\n{B},\n,{THREE}", [(A, ONE), (B, ""), ("Row 3", THREE)]),
        (f"Name,Link\n{A},{ONE}\n{B}\n{THREE}", [(A, ONE), (B, ""), ("Row 3", THREE)]),
        (f"{A}, absent\n{B}, {TWO}", [(A, ""), (B, TWO)]),
        (f"{A}, no link\n{B}, {TWO}", [(A, ""), (B, TWO)]),
        (f"{A}\n{B}\n{TWO}\n{C}\n{THREE}", [(A, ""), (B, TWO), (C, THREE)]),
        (f"{ONE}\n{A}\n{B}\n{THREE}\n{C}", [(A, ONE), (B, ""), (C, THREE)]),
        (f"{A}\n{ONE[:-9]}\n{B}\n{TWO}", [(A, ONE[:-9]), (B, TWO)]),
        (f"{A},{ONE}\n{B} {TWO}\n{C};{THREE}", [(A, ONE), (B, TWO), (C, THREE)]),
        (f"One,Student,{ONE}\nTwo,Student,{TWO}", [("One Student", ONE), ("Two Student", TWO)]),
        (f"1,{A},A,{ONE}\n2,{B},B,{TWO}", [(A, ONE), (B, TWO)]),
        (f"Link\n{ONE}\n{TWO}", [("Row 1", ONE), ("Row 2", TWO)]),
        (f"{A},{SET},0\n{B},{PLAIN},0", [(A, SET), (B, PLAIN)]),
        (f"```\n| Name | Link |\n|---|---|\n| {A} | {ONE} |\n```", [(A, ONE)]),
    ],
    ids=range(13),
)
def test_nobody_vanishes_or_gets_a_neighbours_link(text, wanted):
    assert pairs(text) == wanted


def test_free_text_that_reads_both_ways_is_asked_about():
    text = f"{A}\n{ONE}\n{B}\n{TWO}\n{C}".encode()
    assert list(read_roster(text).doubts) == ["names_come"]
    assert pairs(text, names_come="before") == [(A, ONE), (B, TWO), (C, "")]
    assert pairs(text, names_come="after") == [(A, ""), (B, ONE), (C, TWO)]
    assert read_roster(f"{A}\n{ONE}\n{B}\n{TWO}".encode()).doubts == {}


@pytest.mark.parametrize(
    "header",
    [
        ["ID", "Full name", "Username", "Question 1", "Response 1"],
        ["Identifiant", "Nom complet", "Adresse de courriel", "Question", "Texte en ligne"],
        ["ID", "Vollständiger Name", "E-Mail-Adresse", "Frage 1", "Antwort 1"],
        ["学号", "姓名", "邮箱", "题目", "回答"],
        ["Nambari", "Jina", "Barua pepe", "Swali", "Jibu"],
        ["id", "name", "login", "text", f"4711: {QUESTION}"],
        ["id", "name", "login", "text", f"Paste a link like {TWO} here"],
    ],
    ids=range(7),
)
@pytest.mark.parametrize("order", [(0, 1, 2, 3, 4), (4, 3, 2, 1, 0), (2, 4, 0, 3, 1)])
def test_a_header_or_a_question_is_never_a_submission(header, order):
    answers = [(A, "-"), (B, TWO), (C, f'<p><a href="{html.escape(THREE)}">mine</a></p>')]
    rows = [
        [f"10{n}", name, f"s{n}@class.example", QUESTION, answer]
        for n, (name, answer) in enumerate(answers)
    ]
    text = as_csv([[row[at] for at in order] for row in (header, *rows)], ";")
    assert pairs(text) == [(A, ""), (B, TWO), (C, THREE)]


def test_the_assignments_own_link_gets_no_rank():
    assert pairs(as_csv([["Name", "Question", "Answer"], [A, QUESTION, "-"]])) == [(A, "")]
    roster = read_roster(f"Homework: {SET}\n{A} {ONE}".encode())
    assignment = assignment_of(SET.replace("%3E%3D0.9", ">=90%"))
    first, second = (mark_whole(entry.link, assignment) for entry in entries_of(roster))
    assert ("assignment's link" in first.error, second.error) == (True, None)


def test_the_teacher_can_change_the_columns_and_the_header():
    text = f"Jina,Kikundi,Kiungo,Tena\n{A},x,{ONE},{TWO}\n{B},y,,{THREE}"
    assert pairs(text, names=["kikundi", "1"], links=["Kiungo"]) == [
        (f"x {A}", ONE),
        (f"y {B}", ""),
    ]
    assert pairs(text, header_row=1, names=["1"], links=["4"]) == [(A, TWO), (B, THREE)]
    roster = read_roster(text.encode(), wanted=["Kiungo"]).with_columns(links=["Kiungo"])
    assert "“Tena” has one" in entries_of(roster)[1].problem
    with pytest.raises(RefusedError, match=r"no column “9”.*1 Jina, 2 Kikundi"):
        roster.with_columns(names=["9"])


def test_a_linked_sheet_of_countless_cells_is_refused_unread():
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", "<a>" + "<c/>" * 10**6 + "<hyperlinks/></a>")
    with pytest.raises(RefusedError, match="too large for a class list"):
        read_roster(saved.getvalue())


@pytest.mark.parametrize("quote_mark", ["", '"'])
@pytest.mark.parametrize(
    "link",
    [
        PLAIN + "," * 210_000,
        PLAIN + ",1" * 210_000,
        ONE.replace("2,2", "," * 210_000),
        ONE + ",x" * 2000 + "&title=" + "," * 210_000,
    ],
    ids=range(4),
)
def test_a_link_of_countless_commas_is_one_row_with_an_error(link, quote_mark):
    text = f"{A},{ONE}\n{B},{quote_mark}{link}{quote_mark}\n{C},{THREE}"
    first, second, third = entries_of(read_roster(text.encode()))
    assert (first.link, second.link, third.link) == (ONE, "", THREE)
    assert (second.name, "far longer" in second.problem) == (B, True)


def test_a_first_line_of_countless_names_is_read():
    assert pairs("name" * 12_000 + f"1\n{A},{ONE}")[-1] == (A, ONE)


def test_the_lists_own_columns_come_through_as_text(tmp_path, capsys):
    listed, marks = tmp_path / "class.csv", tmp_path / "marks.csv"
    header = ["Id", "Name", "Rank", "status", "=Sum", "runs", "Id", "Link"]
    rows = [["007", A, "first", "late", "=1+1", "3", "x", ""], ["8", B, "", "", "", "", "y", TWO]]
    listed.write_text(as_csv([header, *rows]))
    main(["replay", "--links", str(listed), "--json", "--csv", str(marks)])
    said = capsys.readouterr()
    assert "names from “Name” and links from “Link”" in said.err
    second = json.loads(said.out)[1]
    own = ["Id", "Rank (list)", "status (list)", "=Sum", "runs", "Id (7)"]
    assert [second[name] for name in own] == ["007", "first", "late", "=1+1", "3", "x"]
    table = list(csv.DictReader(io.StringIO(marks.read_text(encoding="utf-8-sig"))))
    assert (table[0]["rank"], table[0]["status"], table[1]["'=Sum"]) == ("1", "ok", "'=1+1")
    main(["replay", "--links", str(listed), "--json", "--name-columns", "1", "--link-column", "8"])
    assert [row["name"] for row in json.loads(capsys.readouterr().out)] == ["8", "007"]


NAMES = st.from_regex(r"[A-ZÉŁ][a-zëß]{4,8}(,| O'|) Q[a-z]{2,8}", fullmatch=True)
ANSWERS = st.sampled_from([ONE, TWO, ONE[:150], PLAIN, "", "-", "absent, ill"])


@SEEDED
@given(
    st.lists(st.tuples(NAMES, ANSWERS), min_size=1, max_size=8).filter(
        lambda rows: any("//" in answer for _, answer in rows)
    ),
    st.permutations(range(4)),
    st.sampled_from(",;\t"),
)
@example([("Aaaaa, Qaa", ONE)] * 2, [1, 0, 2, 3], ";")
def test_each_row_of_any_table_keeps_its_own_link(students, order, separator):
    rows = [["Id", "Name", "Question", "Answer"]]
    rows += [[str(n), name, QUESTION, answer] for n, (name, answer) in enumerate(students)]
    text = as_csv([[row[at] for at in order] for row in rows], separator)
    assert pairs(text) == [(name, answer * ("//" in answer)) for name, answer in students]


def test_a_header_settles_whether_commas_or_semicolons_separate():
    text = as_csv([["Name", "Id", "Question", "Answer"], ["Last, First", "0", QUESTION, ONE]], ";")
    assert pairs(text) == [("Last, First", ONE)]


@pytest.mark.parametrize(
    ("header", "cells", "name"),
    [
        ("Your name,Partner's name", f"{A},{B}", A),
        ("Partner's name,What is your name?", f"{B},{A}", A),
        ("Nom du binôme,Votre nom", f"{B},{A}", A),
        ("Team,Student name", f"Red,{A}", A),
        ("First name,Last name,Preferred name", "Student,One,Uno", A),
        ("Name,First name,Last name", f"{A},Student,One", A),
        ("Name,Vorname", "One,Student", "One Student"),
        ("Name,E-mail,Comment", ",one@class.example,Hard", "one@class.example"),
        ("Name,Student ID", ",s17", "s17"),
    ],
)
def test_the_name_is_the_students_own(header, cells, name):
    assert pairs(f"{header},Link\n{cells},{ONE}") == [(name, ONE)]


@pytest.mark.parametrize(
    ("header", "cells", "option", "column"),
    [
        ("Name 1,Name 2,Link", f"{B},{A},{ONE}", "--name-columns", "Name 2"),
        ("Name,Link,Comment", f"{A},{ONE},See {TWO}", "--link-column", "Link"),
    ],
    ids=["names", "links"],
)
def test_the_command_asks_which_column_and_names_the_option(
    tmp_path, capsys, header, cells, option, column
):
    (listed := tmp_path / "class.csv").write_text(f"{header}\n{cells}")
    with pytest.raises(SystemExit, match=f"Which col.*“{column}”.*{option}"):
        main(["replay", "--links", str(listed)])
    main(["replay", "--links", str(listed), "--json", option, column])
    (row,) = json.loads(capsys.readouterr().out)
    assert (row["name"], row["link"]) == (A, ONE)


@pytest.mark.parametrize("feedback", ["Your link [Feedback]", "Feedback - Your link"])
def test_a_link_in_a_quizs_feedback_is_the_teachers(feedback):
    rows = [["Timestamp", "Name", "Your link", feedback]]
    rows += [["2026/10/01 9:00:00", A, ONE, TWO], ["2026/10/01 9:05:00", B, "", THREE]]
    assert pairs(as_csv(rows)) == [(A, ONE), (B, "")]
