"""/mark's questions, points and gradebook, and what becomes of the teacher's own marks."""

import csv
import io
import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.marking.submitting import CANVAS_BOOK, MET, MISSED, SET, A, B
from tests.marking.test_gradebooks import EMPTY_BOOK, worksheet
from tests.marking.test_lesson_marking import TEACHER, handed
from tests.support.documents import zipped
from tests.support.marking_steps import (
    goes_on_to_the_marks,
    opens_written_answers,
)
from tests.support.student import CALLBACKS, Student, callback_name

ANSWERS = handed(A, {1: ("2", "1"), 3: "Because."})  # of 5 points; question 3 is written


@pytest.fixture
def teacher(student, tmp_path):
    def choose(button, name, content):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        student.settled().choose_file(button, tmp_path / name)

    student.gives = choose
    return student


def mark(teacher, assignment, text):
    teacher.open("/mark").type("Type Assignment link", assignment)
    teacher.page.get_by_label("Names and links").fill(text)
    teacher.settled().press("Mark")
    goes_on_to_the_marks(teacher)
    return teacher.page


def points(teacher):
    text = teacher.download("Download CSV").read_text("utf-8-sig")
    return [row["points"] for row in csv.DictReader(io.StringIO(text)) if row["counts"] == "True"]


def gradebook(teacher):
    return teacher.download("Download the gradebook").read_bytes().decode()


def test_the_teacher_says_which_row_counts_and_who_a_team_is(teacher):
    page = mark(teacher, SET, f"Name,Link\nRed,{MET}\nRed,{MISSED}")
    teacher.gives("Choose the gradebook", "book.csv", EMPTY_BOOK)
    expect(page.get_by_text("0 of 3 grades filled in")).to_be_visible()
    page.get_by_label("Which counts?").select_option("higher")
    page.get_by_label("Who gets the points of “Red”").select_option("101")
    page.get_by_label("Another member of the team").select_option("103")
    assert gradebook(teacher) == CANVAS_BOOK.format(10, "", 10)
    teacher.settled().page.reload()
    expect(page.get_by_text("2 of 3 grades filled in")).to_be_visible()

    teacher.gives("Choose the gradebook", "other.csv", EMPTY_BOOK.replace("Two", "Four"))
    expect(page.get_by_label("Who gets the points of “Red”")).to_have_value("unchosen")


def test_a_list_in_doubt_is_marked_once_the_teacher_picks_the_column(teacher):
    teacher.open("/mark").type("Type Assignment link", SET)
    teacher.gives("Choose files", "class.csv", f"Name 1,Name 2,Link\n{B},{A},{MET}")
    teacher.is_told("Which column has the name")
    teacher.settled().page.get_by_role("group", name="Name columns").get_by_text("Name 2").click()
    expect(teacher.page.locator("#ranking tbody th")).to_have_text([A])


def test_moodles_groups_and_a_scale_of_words(teacher):
    book = worksheet("en", {"group": "Red"}, {"group": "Blue"}, maximum="Not yet\nCompetent")
    files = {"Red_2_assignsubmission_file/a.txt": MET, "Blue_1_assignsubmission_file/a.txt": MISSED}
    teacher.open("/mark").type("Type Assignment link", SET)
    teacher.gives("Choose files", "all.zip", zipped(files))
    goes_on_to_the_marks(teacher)
    teacher.gives("Choose the gradebook", "book.csv", book)
    teacher.page.get_by_label("for 100 of 100").select_option(label="Competent")
    teacher.page.get_by_label("for 0 of 100").select_option(label="Not yet")
    grades = [row["Grade"] for row in csv.DictReader(io.StringIO(gradebook(teacher)))]
    assert grades == ["Competent", "Not yet"]


def test_one_gradebooks_maximum_does_not_stay_for_the_next(teacher):
    page = mark(teacher, SET, f"{A},{MET}")
    hundred = CANVAS_BOOK.replace("10.00", "100.00")
    teacher.gives("Choose the gradebook", "first.csv", hundred.format("", "", ""))
    expect(page.get_by_label("Full points")).to_have_attribute("placeholder", "100")
    assert gradebook(teacher) == hundred.format(100, "", "")
    teacher.gives("Choose the gradebook", "second.csv", EMPTY_BOOK)
    assert gradebook(teacher) == CANVAS_BOOK.format(10, "", "")


def test_a_download_has_the_number_that_was_typed_just_before(teacher):
    page = mark(teacher, SET, f"{A},{MET}\n{B},{MISSED}")
    teacher.gives("Choose the gradebook", "book.csv", EMPTY_BOOK)
    expect(page.get_by_text("2 of 3 grades filled in")).to_be_visible()
    teacher.settled().delay(300)
    page.get_by_label("Full points").fill("8")  # its reply draws the boxes afresh
    page.get_by_label(f"Points for {B}").press_sequentially("2.5", delay=50)
    assert gradebook(teacher) == CANVAS_BOOK.format(8, 2.5, "")
    expect(page.get_by_label(f"Points for {B}")).to_have_value("2.5")
    page.get_by_label(f"Points for {A}").fill("7")
    assert points(teacher) == ["7", "2.5"]


def test_clear_my_changes_reaches_a_closed_tab_and_can_be_undone_after_a_reload(teacher):
    page = mark(teacher, TEACHER, ANSWERS)
    written, total = (
        page.get_by_label(f"Points for {A} on question 3"),
        page.get_by_label(f"Points for {A}", exact=True),
    )
    opens_written_answers(teacher)
    written.fill("1.5")
    page.get_by_label("Points are for").select_option("first")
    assert points(teacher) == ["1.5"]
    teacher.choose("By student")
    total.fill("4")
    teacher.settled().page.reload()
    expect(written).to_have_value("1.5")
    expect(page.get_by_label("Points are for")).to_have_value("first")

    teacher.settled().press("Clear my changes")
    expect(total).to_have_value("")
    assert points(teacher) == [""]
    teacher.settled().page.reload()
    teacher.state_is("finished")
    teacher.press("Undo")
    expect(written).to_have_value("1.5")
    assert points(teacher) == ["4"]


def test_clear_leaves_no_key_or_name_anywhere_and_can_be_undone(teacher):
    page = teacher.open("/mark?assignment=" + quote(TEACHER, safe="")).page
    link, written = page.get_by_label("Type Assignment link"), page.get_by_label("on question 3")
    page.get_by_label("Names and links").fill(ANSWERS)
    teacher.settled().press("Mark")
    goes_on_to_the_marks(teacher)
    opens_written_answers(teacher)
    written.fill("2")
    teacher.settled().go("One neuron is a tilted plane").page.go_back()
    expect(written).to_have_value("2")
    assert page.url == f"{teacher.site}/mark"

    teacher.goes_offline()
    teacher.button("Clear").dblclick()
    expect(link).to_have_value("")
    expect(written).to_be_hidden()
    teacher.comes_online()
    expect(written).not_to_be_attached()
    teacher.settled().press("Undo")
    expect(written).to_have_value("2")
    assert points(teacher) == ["3"]

    teacher.press("Clear")
    kept = teacher.settled().page.evaluate("Object.values(sessionStorage).join()")
    assert not re.search("Student|sheet|answers", kept)
    page.reload()
    teacher.ready().settled()
    expect(link).to_have_value("")
    expect(teacher.button("Undo")).to_be_hidden()


def test_a_tab_that_is_opened_again_shows_nothing_until_the_list_is_given(teacher):
    page = mark(teacher, TEACHER, ANSWERS)
    opens_written_answers(teacher)
    page.get_by_label("on question 3").fill("2")
    teacher.settled().page.goto("about:blank")  # like closing, it leaves sessionStorage as it is
    page.wait_for_timeout(600)
    teacher.open("/mark").settled()
    expect(page.get_by_label("Type Assignment link")).to_have_value("")
    assert not re.search("Student|sheet", page.evaluate("Object.values(sessionStorage).join()"))
    other_tab = Student(page.context.new_page(), teacher.site)
    expect(mark(other_tab, TEACHER, ANSWERS).get_by_label("on question 3")).to_have_value("2")
    other_tab.press("Clear")
    assert other_tab.settled().page.evaluate("Object.keys(localStorage).join()") == ""


def test_the_count_is_not_final_while_the_table_cannot_be_made(teacher):
    def without_ranking(route):
        return route.abort() if callback_name(route.request) == "mark-rank" else route.continue_()

    teacher.open("/mark").page.route(CALLBACKS, without_ranking)
    teacher.page.get_by_label("Names and links").fill(f"{A},{MET}")
    teacher.press("Mark")
    teacher.is_told("not answering")
    teacher.sees("marked", "Making the table…")
    teacher.comes_online()
    teacher.sees("marked", "1 of 1 marked")
