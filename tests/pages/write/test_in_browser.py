"""From /write, through a student's Hand in, to /mark."""

import re

from playwright.sync_api import expect

from tests.support.looks import serious
from tests.support.marking_steps import goes_on_to_the_marks
from tests.support.student import Student, box

KEYS = re.compile(r"```|\b(ask|say|set|answers):|\b(hidden|epoch|data)=")


def adds(teacher, kind, heading):
    teacher.press(kind)
    expect(teacher.page.get_by_role("form", name=heading)).to_be_visible()


def sees_cards(teacher, *kinds):
    expect(teacher.page.locator(".card-list .card-kind")).to_contain_text(["Title", *kinds])
    expect(teacher.page.locator(".card-list > li")).to_have_count(1 + len(kinds))


def source(teacher):
    teacher.press("Source")
    return box(teacher, "The worksheet's text")


def test_a_worksheet_is_written_changed_answered_marked_and_returned_with_no_yaml(arrive):
    teacher = arrive().open("/write")
    page, preview = teacher.page, teacher.page.frame_locator(".preview")
    box(teacher, "Title").fill("Rings: a first look")
    adds(teacher, "Written", "1. Written")
    expect(box(teacher, "Question")).to_be_focused()
    box(teacher, "Question").fill("Why: <b>one line</b>?")
    expect(preview.locator(".in-hand")).to_have_text(re.compile("Why: <b>one line</b>?"))
    adds(teacher, "Choice", "2. Choice")
    for name, words in {"Question": "Can it?", "Choice 1": "Yes", "Choice 2": "No"}.items():
        box(teacher, name).fill(words)
    page.get_by_label("Right 2").check()
    teacher.press("Move up")
    sees_cards(teacher, "1. Choice", "2. Written")
    teacher.press("Remove this card")
    sees_cards(teacher, "1. Written")
    teacher.press("Undo")
    expect(box(teacher, "Choice 2")).to_have_value("No")
    adds(teacher, "Experiment", "Experiment")
    teacher.press("From a lesson")
    page.get_by_label("Number. There are 20 apples").check()
    teacher.press("Add them")
    sees_cards(teacher, "1. Choice", "Experiment", "2. Number", "3. Written")
    box(teacher, "Answer").fill("many")
    teacher.is_told("“many” is not a number")
    assert serious(page) == []
    box(teacher, "Answer").fill("14")
    assert not KEYS.search(page.locator("main").inner_text())
    teacher.press("Get the links")
    theirs = teacher.value("Student's link")
    teacher.press("Close")
    box(teacher, "Question").fill("Changed after it was set")
    expect(page.get_by_text("The questions have changed since you set this")).to_be_visible()

    student = arrive(390, 844).open(theirs)
    student.page.get_by_text("Yes", exact=True).click()
    student.settled().page.get_by_text("No", exact=True).click()
    expect(student.page.get_by_text("Right.", exact=True)).to_have_count(0)
    box(student, "Answer to question 3").fill("It cannot bend.")
    student.settled().open(theirs).press("Hand in")
    student.type("Your name", "Student One")
    answers = student.value("Link to your answers")
    student.press("On a shared computer?", "Clear my name and all my answers")
    expect(student.page.get_by_text("answered 0 of 3")).to_be_visible()

    teacher.open("/mark")
    page.get_by_label("Names and links").fill(answers)
    teacher.press("Mark")
    grid = goes_on_to_the_marks(teacher)
    expect(grid.get_by_role("row").last).to_contain_text("Student One1 of 3✗✓?")
    grid.get_by_role("cell", name="?").click()
    work = page.get_by_role("dialog")
    expect(work.locator(".picked")).to_contain_text("Why: <b>one line</b>? It cannot bend.")
    work.get_by_label("on question 3").fill("0.5")
    work.get_by_label("Comment").fill("Say <i>why</i>.")
    page.keyboard.press("Escape")
    expect(grid).to_contain_text("1.5 of 3")
    teacher.choose("By question")
    expect(page.get_by_text("Yes (1)")).to_be_visible()
    assert "Say <i>why</i>." in teacher.download("Download CSV").read_text("utf-8")
    teacher.press("Return marks", "Copy the link for Student One")
    student.open(page.evaluate("navigator.clipboard.readText()"))
    expect(student.page.locator("main")).to_contain_text(
        re.compile(r"1.5 of 3 points.*Say <i>why</i>", re.S)
    )


def test_what_is_typed_with_no_server_outlasts_a_reload_and_a_mistake_in_the_source_does_too(
    student,
):
    adds(student.open("/write"), "Written", "1. Written")
    student.goes_offline()
    box(student, "Question").fill("Typed with no server")
    student.is_told("not answering")
    student.page.reload()
    student.comes_online()
    expect(box(student, "Question")).to_have_value("Typed with no server")
    text = source(student)
    text.fill(text.input_value().replace("ask: Typed", "ask: A: typed"))
    student.is_told("Line 8")
    student.open("/write").is_told("This cannot be read")
    expect(source(student)).to_have_value(re.compile("A: typed with no server"))


def test_no_way_of_starting_a_worksheet_costs_the_draft(student):
    text = source(student.open("/write"))
    mine = "---\ntitle: Mine\n---\n\nMy words."
    text.fill(mine)
    second = Student(student.page.context.new_page(), student.site).open("/write")
    second.page.get_by_label("Start from").select_option("week1")
    expect(box(second, "Title")).to_have_value(re.compile("Week 1"))
    expect(text).to_have_value(mine)
    second.settled().press("Get the links")

    text.fill(second.value("Teacher's link"))
    expect(text).to_have_value(re.compile("Week 1"))
    student.page.reload()
    source(student)
    student.page.get_by_label("Your drafts").select_option(index=1)
    expect(text).to_have_value(mine)
    student.press("Delete this draft")
    expect(text).to_have_value(re.compile("Week 1"))
    student.press("Go back to it")
    expect(text).to_have_value(mine)
    preview = student.page.frame_locator(".preview")
    expect(preview.get_by_text("My words.")).to_be_visible()
    expect(preview.get_by_text("Whoever made this link")).to_be_hidden()
