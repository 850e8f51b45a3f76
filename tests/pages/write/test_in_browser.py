"""From /write, through a student's Hand in, to /mark."""

import re

from playwright.sync_api import expect

from tests.support.student import Student, box


def test_a_worksheet_is_written_answered_and_marked(arrive):
    teacher = arrive().open("/write")
    page, text = teacher.page, teacher.page.get_by_role("textbox", name="The worksheet's text")
    teacher.press("Written")
    page.get_by_role("textbox", name="Question").fill("Why: <b>one line</b>?")
    teacher.press("Add")
    expect(page.frame_locator(".preview").get_by_text("Why: <b>one line</b>?")).to_be_attached()
    good = text.input_value()
    text.fill(good.replace("right: true", "right: perhaps"))
    teacher.is_told("Line 11")
    teacher.open("/write").is_told("Line 11")
    text.fill(good)
    teacher.press("Get the links")
    theirs, own = teacher.value("Student's link"), teacher.value("Teacher's link")

    student = arrive(390, 844).open(theirs)
    student.page.get_by_text("Yes, given time").click()
    student.settled().page.get_by_text("No", exact=True).click()
    expect(student.page.get_by_text("Right.", exact=True)).to_have_count(0)
    student.page.get_by_role("textbox", name="Answer to question 2").fill("It cannot bend.")
    student.settled().open(theirs).press("Hand in")
    student.type("Your name", "Student One")
    answers = student.value("Link to your answers")
    student.press("On a shared computer?", "Clear my name and all my answers")
    expect(student.page.get_by_text("answered 0 of 2")).to_be_visible()

    teacher.open("/mark").type("Type Assignment link", own)
    page.get_by_role("textbox", name="Names and links").fill(answers)
    teacher.settled().press("Mark")
    grid = page.get_by_role("group", name="Students by questions")
    expect(grid.get_by_role("row").last).to_contain_text("Student One–1 of 2✗✓?")
    expect(page.get_by_text("Yes, given time (1)")).to_be_visible()
    page.get_by_role("textbox", name="Points for Student One on question 2").fill("0.5")
    expect(grid).to_contain_text("1.5 of 2")
    assert "It cannot bend." in teacher.settled().download("Download CSV").read_text("utf-8")


def test_no_way_of_starting_a_worksheet_costs_the_draft(student):
    text = box(student.open("/write"), "The worksheet's text")
    mine = "---\ntitle: Mine\n---\n\nMy words."
    text.fill(mine)
    second = Student(student.page.context.new_page(), student.site).open("/write")
    second.page.get_by_label("Start from").select_option("worksheets/week1")
    expect(box(second, "The worksheet's text")).to_have_value(re.compile("Week 1"))
    expect(text).to_have_value(mine)
    second.settled().press("Get the links")

    text.fill(second.value("Teacher's link"))
    expect(text).to_have_value(re.compile("Week 1"))
    student.page.reload()
    student.page.get_by_label("Your drafts").select_option(index=1)
    expect(text).to_have_value(mine)
    student.press("Delete this draft")
    expect(text).to_have_value(re.compile("Week 1"))
    student.press("Undo")
    expect(text).to_have_value(mine)
    preview = student.page.frame_locator(".preview")
    expect(preview.get_by_text("My words.")).to_be_visible()
    expect(preview.get_by_text("Whoever made this link")).to_be_hidden()
