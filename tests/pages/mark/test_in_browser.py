"""/mark: the list and its columns, marking, and what is kept, dropped or cleared."""

import re
from datetime import UTC, datetime
from urllib.parse import urlencode

import pandas as pd
import pytest
from playwright.sync_api import expect

from dashboard.course.hand_ins import HandIn, hand_in_link
from dashboard.course.marked_copies import marked_copy_of
from dashboard.course.worksheets import sheet_links, worksheet_form
from dashboard.lesson_format.answer_key import name_of
from dashboard.replay import values_of
from dashboard.settings import links
from dashboard.tables.points import with_file
from tests.marking import submitting
from tests.support.handing import handed_in
from tests.support.marking_steps import (
    GIVE,
    MARKS,
    goes_on_to_the_marks,
)
from tests.support.tables import as_text, measured

SET = "/playground?data=rings&goal=test_accuracy>=95%&lock=data,data_seed"
LONG = "/playground?data=rings&batch=1&epoch=3000"


@pytest.fixture(scope="module")
def good():
    return handed_in("/playground?data=rings&hidden=4&epoch=200")


def paste(teacher, text):
    teacher.page.get_by_label("Names and links").fill(text)


def names(teacher):
    return teacher.page.locator("#ranking tbody th")


def test_a_list_is_ranked_in_words_even_after_a_double_click(student, good):
    other = handed_in("/playground?data=rings&hidden=4&epoch=200&data_seed=1")
    huge = "https://class.example/playground?hidden=" + "," * 210_000
    student.open("/mark").delay(150)
    paste(student, f"Huge\t{huge}\nB\t{other}\n=<b>A</b>\t{good}\nC\t{good[:-7]}")
    student.page.get_by_role("textbox", name="Type Assignment link").fill(SET)
    student.button("Mark").dblclick()
    goes_on_to_the_marks(student)
    expect(student.page.get_by_text("Locked: Data, Data seed.")).to_be_attached()
    expect(names(student).first).to_have_text("=<b>A</b>")
    rows = student.page.locator("#ranking tbody tr")
    expect(rows).to_contain_text([re.compile("1met.*verified"), "Data seed", "cut short"])
    student.sees("marked", "4 of 4 marked")
    assert pd.read_csv(student.download("Download CSV"))["name"][0] == "'=<b>A</b>"


def test_the_teacher_changes_the_columns_and_back_keeps_everything_until_clear(
    student, good, tmp_path
):
    listed = tmp_path / "class.csv"
    listed.write_text(f"Id,Name,Link\nu7,One,{good}\nu8,Two,/playground?epoch=5\n")
    student.open("/mark").type("Type Assignment link", SET)
    paste(student, f"Pasted {good}")
    student.choose_file("Choose files", listed)
    expect(names(student)).to_have_text(["One", "Two"])
    expect(student.page.get_by_label("Names and links")).to_have_value("")
    expect(student.page.get_by_role("group", name="The list")).to_contain_text("u8")
    student.settled().page.get_by_role("group", name="Name columns").get_by_text("Id").click()
    expect(names(student)).to_have_text(["u7 One", "u8 Two"])

    student.settled().go("One neuron is a tilted plane").page.go_back()
    expect(names(student)).to_have_text(["u7 One", "u8 Two"])
    student.settled().page.reload()
    expect(names(student)).to_have_text(["u7 One", "u8 Two"])
    student.state_is("finished")

    student.page.get_by_label("Header row").select_option("None")
    expect(student.page.get_by_text("3 rows, with names")).to_be_visible()
    expect(names(student)).to_have_count(3)
    student.press("Clear")
    expect(student.page.get_by_role("group", name="The list")).to_be_hidden()
    assert "class.csv" not in student.settled().page.evaluate("JSON.stringify(sessionStorage)")


def test_a_results_model_card_is_beside_its_work(student):
    link = handed_in("/playground?data=penguins&hidden=4&epoch=50&group=sex&failures=<b>Chicks</b>")
    paste(student.open("/mark"), f"Student One\t{link}")
    student.press("Mark")
    goes_on_to_the_marks(student).get_by_role("button", name="Student One").click()
    card = student.page.locator(".model-card")
    expect(card).to_contain_text("<b>Chicks</b>")
    handed = card.text_content()
    student.open(link.removeprefix("https://class.example"))
    expect(card).to_have_text(handed)


def test_an_error_takes_the_old_ranking_away(student, good):
    paste(student.open("/mark"), f"A {good}")
    student.press("Mark")
    goes_on_to_the_marks(student)
    student.choose(GIVE)
    student.delay(150)
    paste(student, "No link here")
    student.button("Mark").dblclick()
    student.settled().is_told("no links")
    student.choose(MARKS)
    expect(student.page.locator("#ranking")).to_be_hidden()
    expect(student.button("Download CSV")).to_be_hidden()


def test_a_stopped_list_says_which_rows_are_not_marked(student, good):
    paste(student.open("/mark"), f"A {good}\nB {LONG}")
    student.press("Mark")
    student.sees("marked", "1 of 2 marked")
    student.press("Stop")
    student.state_is("paused")
    student.choose(MARKS)
    marks = pd.read_csv(student.download("Download CSV"))
    assert list(marks["name"]) == ["A", "B"]
    assert marks["error"][1].startswith("Not marked")
    student.goes_offline()
    student.choose(GIVE)
    paste(student, f"C {good}")
    student.is_told("not answering")
    student.is_dimmed(student.page.locator("#ranking"))


def test_names_in_free_text_can_come_after_their_links(student, good):
    paste(student.open("/mark"), f"First\n{good}\nSecond\n/playground?epoch=1\nThird")
    student.press("Mark")
    student.is_told("before its link, or after it?")
    student.settled().page.get_by_label("Names come").select_option("after")
    expect(names(student)).to_have_text(["Second", "Third", "First"])


def test_an_assignment_asks_for_its_data_file_once(student, tmp_path):
    table = tmp_path / "table.csv"
    table.write_text(as_text(measured(600)), encoding="utf-8")
    values = with_file(values_of("/playground?hidden=2"), table.read_bytes())
    student.open(links.write(values.with_changes(epoch="3"))).choose_file("Choose the file", table)
    student.press("Hand in")
    result = student.value("Result link")
    student.open("/mark").type("Type Assignment link", links.write(values))
    paste(student, f"A {result}")
    student.press("Mark")
    student.is_told("needs the file")
    student.choose_file("Choose the data file", table)
    expect(student.page.locator("#ranking")).to_contain_text("verified")
    student.choose(GIVE)
    paste(student, f"A {result}\nB {result}")
    student.press("Mark")
    expect(names(student)).to_have_text(["A", "B"])


def test_a_zip_becomes_a_gradebook_with_the_teachers_changes(student, tmp_path):
    archive, book, page = tmp_path / "all.zip", tmp_path / "book.csv", student.page
    archive.write_bytes(submitting.CANVAS_ZIP)
    book.write_bytes(submitting.CANVAS_BOOK.format("", "", "").encode("utf-16"))
    missed = page.get_by_label("Points for threestudent")

    def gradebook_has(*grades):
        saved = student.settled().download("Download the gradebook").read_bytes()
        assert saved.decode("utf-16") == submitting.CANVAS_BOOK.format(*grades)

    student.open("/mark").type("Type Assignment link", submitting.SET)
    student.settled().choose_file("Choose files", archive)
    goes_on_to_the_marks(student)
    student.choose_file("Choose the gradebook", book)
    expect(missed).to_have_attribute("placeholder", "0")
    missed.fill("2.5")
    gradebook_has(10, "", 2.5)

    page.reload()
    expect(missed).to_have_value("2.5")
    gradebook_has(10, "", 2.5)
    student.press("Clear my changes")
    expect(missed).to_have_value("")
    gradebook_has(10, "", 0)

    student.press("threestudent")
    expect(page.get_by_role("dialog").locator("canvas")).to_be_visible()
    page.get_by_role("dialog").get_by_label("Comment").fill("Try more neurons.")
    student.press("Close", "Return marks")
    returned = pd.read_csv(student.download("Download all the links")).set_index("name")["link"]
    copy = marked_copy_of(returned["threestudent"])
    assert (copy.points, copy.comment, copy.scores["Goal"]) == (0, "Try more neurons.", "not met")
    student.press("Close", "Show everyone's boundaries")
    expect(page.get_by_role("dialog").locator("figure")).to_have_count(2)
    expect(page.get_by_role("dialog")).not_to_contain_text("student")
    page.get_by_role("button", name="Close").click()
    student.press("Clear")
    kept = student.settled().page.evaluate("JSON.stringify(sessionStorage)")
    assert ("book.csv" in kept, "all.zip" in kept) == (False, False)


def test_a_long_table_folds_its_later_rows_and_they_stay_open_while_points_are_typed(student):
    text = (
        "---\ntitle: Long\nscene: text\n---\n" + "```number\nask: How many?\nanswer: 2\n```\n" * 60
    )
    of, now = name_of(worksheet_form(text).lesson), datetime.now(UTC)
    works = (
        HandIn(of=of, title="Long", name=f"Student {n}", time=now, answers={})
        for n in range(1, 103)
    )
    page = student.open(f"/mark?{urlencode({'assignment': sheet_links(text).teacher})}").page
    paste(student, "\n".join(f"{it.name}\thttps://a.example{hand_in_link(it)}" for it in works))
    student.press("Mark")
    goes_on_to_the_marks(student)
    expect(names(student).filter(visible=True)).to_have_count(100)
    page.get_by_text("Rows 101 to 102, from Student 101").click()
    points = page.get_by_role("textbox", name="Points for Student 102")
    points.fill("7")
    points.press("Enter")
    expect(student.settled().button("Clear my changes")).to_be_enabled()
    expect(points).to_have_value("7")
    expect(names(student).filter(visible=True)).to_have_count(102)
