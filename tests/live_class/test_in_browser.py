"""A class in several browsers. They share the tests' SQLite with the `site` server."""

import csv
import io
import re
from urllib.parse import quote

from playwright.sync_api import expect

from dashboard.classroom.commands.asking import AskFromLesson
from dashboard.classroom.commands.running import Pause, SetPace
from dashboard.classroom.commands.students import AnswerRequest, RemoveStudent
from dashboard.classroom.schema import Student
from tests.support.classes import ASSIGNMENT, CHOICE, KEY, SHEET, Class, Member
from tests.support.student import box
from tests.support.worksheets import SHEET_TEXT

PHONE = {"width": 390, "height": 844, "has_touch": True}
CANVAS = """Student,ID,Section,Rings (7)
    Points Possible,,,5
"One, Student",11,A,
"Two, Student",12,A,
"""
STORED = "JSON.stringify([localStorage, sessionStorage])"


def teacher_of(arrive, room):
    teacher = arrive()
    teacher.page.on("dialog", lambda asked: asked.accept())
    return teacher.open(f"/class#teacher={room.secret}")


def joins(student, code, name):
    student.open(f"/join?code={code}")
    box(student, "Your name").fill(name)
    student.press("Join")
    return student


def on_device(arrive, member, **device):
    student = arrive(**device).open(f"/join#student={member.secret}")
    student.sees("saved", "Saved")
    return student


def opens(student, title):
    student.page.locator(".own-activity", has_text=title).get_by_role("link").click()


def test_a_worksheet_goes_from_the_code_to_the_gradebook(arrive, tmp_path):
    teacher = arrive().open(f"/#teacher-key={quote(KEY)}")
    page = teacher.page
    page.on("dialog", lambda asked: asked.accept())
    assert "#" not in page.url
    teacher.open("/class")
    expect(page.get_by_label("Teacher key")).to_have_value(KEY)
    box(teacher, "Class name").fill("9B")
    teacher.press("Start a class")
    teacher.sees("class-code", re.compile(r"^\w{6}$"))
    (tmp_path / "canvas.csv").write_text(CANVAS)
    teacher.choose("Students")
    teacher.choose_file("Add from a gradebook", tmp_path / "canvas.csv")
    expect(page.get_by_text("Added 2 names.")).to_be_visible()

    student = arrive(**PHONE).open(f"/join?code={teacher.readout('class-code').inner_text()}")
    student.page.get_by_label("Find yourself").select_option("Two, Student")
    expect(box(student, "Your name")).to_have_value("Two, Student")
    student.button("Join").tap()
    teacher.sees("joined", "1")

    teacher.go("Write a worksheet").ready("write")
    teacher.press("Source")
    page.locator(".editor-pane textarea").fill(SHEET_TEXT)
    teacher.settled().press("Set for my class", "Set")
    page.get_by_role("link", name="Open the class").click()
    opens(student, "Rings")
    student.choose("This")
    box(student, "Answer to question 2").fill("41,5")
    box(student, "Answer to question 3").fill("<b>Because</b>")
    student.sees("saved", "Saved")
    assert "SECRET" not in student.page.content()

    teacher.choose("Room")
    expect(page.locator(".room-grid .first")).to_have_count(2)
    teacher.choose("Marks")
    box(teacher, "Comment for Two, Student").press_sequentially("Well done", delay=150)
    teacher.choose("Written answers (1 to mark)")
    expect(page.get_by_role("cell", name="<b>Because</b>")).to_be_visible()
    box(teacher, "Points for Two, Student on question 3").fill("1.5")
    rows = csv.DictReader(io.StringIO(teacher.download("Download CSV").read_text("utf-8-sig")))
    assert [(row["points"], row["comment"]) for row in rows] == [("", ""), ("3.5", "Well done")]
    teacher.press("Return marks", "Fill in a gradebook")
    teacher.choose_file("Choose the gradebook", tmp_path / "canvas.csv")
    assert teacher.download("Download the gradebook").read_text() == CANVAS.replace(
        "12,A,", "12,A,3.5"
    )

    student.page.get_by_role("link", name="My class").first.click()
    student.sees("mark", "3.5 of 5 points")
    expect(student.page.get_by_text("Well done")).to_be_visible()


def test_the_class_follows_is_held_pauses_and_votes_twice(arrive):
    room = Class()
    lesson, teacher = room.set("/shapes"), teacher_of(arrive, room)
    student = on_device(arrive, room.join("Student One"))
    teacher.press("Follow me")
    student.ready("shapes").sees("step", "1 of 9")
    teacher.go("Teach it a shape").ready("shapes")
    expect(teacher.button("Follow me")).to_have_attribute("aria-pressed", "true")
    teacher.press("Next")
    student.sees("step", "2 of 9")
    student.press("Next", "Back", "Play")
    student.wait_for_epoch(5)
    student.sees("step", "2 of 9")

    room.do(Pause(is_paused=True))
    expect(student.page.get_by_text("Eyes to the front")).to_be_visible()
    student.state_is("paused")
    room.do(Pause(is_paused=False))
    room.do(SetPace(activity=lesson.id, pace="limit", step=3))
    expect(student.page.get_by_text("Work up to step 3")).to_be_visible()
    student.open("/shapes?step=6")
    student.sees("step", "3 of 9")

    teacher.open("/class")
    with teacher.page.expect_popup() as opened:
        teacher.press("Projector")
    projector = opened.value
    teacher.choose("Ask")
    teacher.press("Ask")
    vote = student.page.get_by_role("dialog")
    vote.get_by_text("Yes, with enough time").click()
    teacher.sees("voted", "1")
    teacher.press("Discuss and vote again")
    expect(vote.get_by_text("Talk it over")).to_be_visible()
    vote.get_by_text("No", exact=True).click()
    expect(projector.get_by_text("1 of 1 have voted again")).to_be_visible()
    expect(projector.locator(".vote-bars")).to_have_count(0)
    teacher.press("Show the answer")
    expect(projector.locator(".vote-bar")).to_have_text(["1", "0", "0", "1"])
    assert room.points(lesson) == {"Student One": None}  # a vote is no answer to the lesson


def test_networks_reach_the_wall_the_marks_and_a_trial(arrive):
    room = Class()
    task, teacher = room.set(f"{ASSIGNMENT}&hidden=8"), teacher_of(arrive, room)
    student = on_device(arrive, room.join("Student One"))
    with teacher.page.expect_popup() as opened:
        teacher.press("Projector")
    projector = opened.value
    teacher.choose("Wall")
    teacher.press("Show the wall on the projector")
    opens(student, "Fold it")
    student.press("Play")
    expect(projector.locator("figcaption")).to_have_text(re.compile(r"epoch \d\d+"))
    student.wait_for_epoch(100)
    student.page.get_by_role("link", name="My class").first.click()  # it is still playing
    expect(student.page.get_by_text("Your network is saved.")).to_be_visible()
    assert room.points(task) == {"Student One": 10}
    assert "Student One" not in projector.content()
    projector.locator(".boundaries button").click()
    epoch = projector.locator('[data-readout="epoch"]')
    expect(epoch).to_have_text(re.compile(r"\d{3}"))
    paused_at = epoch.inner_text()
    projector.get_by_role("button", name="Play").click()
    expect(epoch).not_to_have_text(paused_at)

    teacher.choose("Together")
    box(teacher, "Epochs").fill("20")
    teacher.press("Start it")
    expect(student.page.get_by_text("Your run has Layer widths 2, from seed")).to_be_visible()
    student.press("Play")
    expect(projector.get_by_text("1 run finished, of 1 given out.")).to_be_visible()


def test_work_survives_the_network_follows_its_student_and_leaves_with_them(arrive):
    room = Class()
    sheet = room.set(SHEET.teacher)
    school = joins(arrive(), room.code, "Student One")
    school.press("Copy my personal link")
    link = school.page.evaluate("navigator.clipboard.readText()")
    opens(school, "Rings")
    school.ready("sheet").goes_offline()
    school.choose("That", "This")
    school.sees("saved", re.compile("^Not saved yet"))
    school.press("Leave")
    school.is_told("has not reached your teacher")
    school.page.keyboard.press("Escape")
    school.comes_online()
    school.page.reload()
    school.sees("saved", "Saved")
    entries = Member(link.partition("=")[2]).poll()["work"]["entries"]
    assert [each["answer"] for each in entries] == ["2", "1"]

    home = arrive(**PHONE).open("/join")
    home.page.evaluate("link => navigator.clipboard.writeText(link)", link)
    box(home, "Class code").press("Control+v")
    opens(home, "Rings")
    expect(home.page.get_by_role("radio", name="This")).to_be_checked()
    box(home, "Answer to question 3").fill("From home")
    expect(box(school, "Answer to question 3")).to_have_value("From home")

    second_tab = school.page.context.new_page()
    second_tab.goto(link)
    expect(second_tab.get_by_text("You are here as Student One")).to_be_visible()
    assert "#" not in second_tab.url
    school.press("Leave")
    school.page.get_by_role("dialog").get_by_role("button", name="Leave").click()
    for page in (school.page, second_tab):
        expect(page.get_by_role("button", name="Join")).to_be_visible()
        assert not re.search("Student One|From home|secret|" + link[-32:], page.evaluate(STORED))
    school.page.go_back()
    school.waits_until(lambda: school.page.url.endswith("/join"))

    joins(school, room.code, "student one")
    expect(school.page.get_by_text("Wait for your teacher")).to_be_visible()
    room.do(AnswerRequest(request=room.requests()[0].id, is_allowed=True))
    expect(school.page.get_by_text("2 of 4 questions answered.")).to_be_visible()
    room.do(AskFromLesson(activity=sheet.id, question=CHOICE))
    expect(home.page.get_by_role("dialog")).to_be_visible()
    room.do(RemoveStudent(student=room.every(Student)[0].id))
    home.sees("saved", re.compile("no longer in this class"))
    expect(box(home, "Answer to question 3")).to_have_value("From home")


def test_only_what_a_student_trains_counts_and_closing_the_tab_does_not_lose_it(arrive):
    room = Class()
    task = room.set(f"{ASSIGNMENT}&hidden=8&hide_test=1#test_key={'a' * 32}")
    student = on_device(arrive, room.join("Student One"))
    student.open(f"{task.student_link}&epoch=100").sees("epoch", "100")
    student.settled().sees("saved", "Saved. Your last network counts.")
    assert room.points(task) == {"Student One": None}  # it was only opened
    student.press("Reset", "Play")
    student.sees("saved", "It is saved when you pause it.")
    student.wait_for_epoch(130)
    student.page.close(run_before_unload=True)
    other = arrive()
    other.waits_until(lambda: (room.marks(task).papers[0].row["epoch"] or 0) > 100)


def test_a_tables_model_card_reaches_the_teacher_and_comes_back_on_another_device(arrive):
    room = Class()
    room.set("/playground?data=penguins&hidden=4&stop=20&title=Birds")
    member = room.join("Student One")
    student = on_device(arrive, member)
    opens(student, "Birds")
    student.press("Play")
    student.sees("epoch", "20")
    student.press("Model card", "sex")
    box(student, "What it is for").fill("For <b>bird</b> counts.")
    student.page.keyboard.press("Tab")
    card = student.page.locator(".model-card")
    expect(card).to_contain_text("For <b>bird</b> counts.")

    teacher = teacher_of(arrive, room)
    teacher.page.locator(".student").filter(visible=True).first.click()
    expect(teacher.page.locator(".model-card")).to_have_text(card.text_content())

    at_home = on_device(arrive, member)
    opens(at_home, "Birds")
    at_home.press("Model card")
    expect(box(at_home, "What it is for")).to_have_value("For <b>bird</b> counts.")
    at_home.open("/playground?data=penguins&title=Birds&purpose=A+classmate's")
    at_home.is_told("This is not the work that you saved")
