"""A class's work, from the teacher's link to both gradebooks, on one computer."""

import csv
import io

from dashboard.course.worksheets import sheet_links
from tests.course.test_student_work import TEXT, new_tab, solves
from tests.marking.submitting import CANVAS_BOOK, A, B, C
from tests.support.documents import zipped
from tests.support.marking_steps import GIVE, goes_on_to_the_marks

# A point each for two choices, a number and a challenge.
LINKS = sheet_links(TEXT.replace("```written\nask: Why?\n```", "").replace("practice: true\n", ""))
MOODLE = (
    "Identifier,Full name,Email address,Status,Grade,Maximum grade,Grade can be changed,"
    "Last modified (submission),Last modified (grade)\r\n"
) + "".join(
    f"Participant {901 + at},{name},s{at}@class.example,Submitted for grading,,10.00,Yes,-,-\r\n"
    for at, name in enumerate((A, B, C))
)


def sits_down(before, *offer):
    student = new_tab(before)
    before.page.close()
    student.open(LINKS.student).press(*offer)
    return student


def link_of(student, name):
    student.press("Hand in")
    student.page.get_by_role("textbox", name="Your name").fill(name)
    return student.settled().value("Link to your answers")


def filled_column(teacher, folder, files, gradebook, column):
    (folder / "work.zip").write_bytes(zipped(files))
    (folder / "book.csv").write_text(gradebook)
    teacher.settled().choose(GIVE)
    teacher.choose_file("Choose files", folder / "work.zip")
    goes_on_to_the_marks(teacher.settled())
    teacher.choose_file("Choose the gradebook", folder / "book.csv")
    text = teacher.settled().download("Download the gradebook").read_text("utf-8-sig")
    return [float(row[column]) for row in csv.DictReader(io.StringIO(text))][-3:]


def test_three_students_get_their_own_marks_in_moodle_and_in_canvas(student, tmp_path):
    student.open(LINKS.student).choose("2*3*4", "Up")
    student.type("Answer to question 3", "4")
    solves(student)
    first = link_of(student, A)

    student = sits_down(student, "I am a new student")
    student.choose("Neither", "Up")
    second = link_of(student, B)
    student.press("On a shared computer?", "Clear my name and all my answers")

    student = sits_down(student, "I am a new student")
    solves(student)
    student.type("Answer to question 3", "4")
    third = link_of(student, C)

    teacher, links = student, (first, second, third)
    teacher.open("/mark").type("Type Assignment link", teacher.site + LINKS.teacher)
    names = [f"{name}_{901 + at}_assignsubmission_file/a.txt" for at, name in enumerate((A, B, C))]
    files = dict(zip(names, links, strict=True))
    assert filled_column(teacher, tmp_path, files, MOODLE, "Grade") == [10, 2.5, 5]

    names = "onestudent_101_501_a.txt", "twostudent_102_502_a.txt", "threestudent_103_503_a.txt"
    files, book = dict(zip(names, links, strict=True)), CANVAS_BOOK.format("", "", "")
    assert filled_column(teacher, tmp_path, files, book, "Rings (71)") == [10, 2.5, 5]
