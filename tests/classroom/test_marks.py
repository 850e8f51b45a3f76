"""A class's marks: the same as links give, never taken from the browser, and kept once returned."""

import random
from datetime import UTC, datetime

import pytest

from dashboard.classroom import marks as class_marks
from dashboard.classroom.commands.marking import (
    GiveComment,
    Reopen,
    ReturnMarks,
    SetAttempt,
    SetFullPoints,
)
from dashboard.classroom.commands.setting import RemoveActivity, SetDue, SetWork
from dashboard.classroom.commands.students import RenameStudent, SwapNames
from dashboard.classroom.marks import csv_rows, gradebook_grades
from dashboard.classroom.own_work import own_work
from dashboard.classroom.roster import add_gradebook
from dashboard.classroom.schema import Student
from dashboard.classroom.term import term_of
from dashboard.course.hand_ins import HandIn, hand_in_link
from dashboard.course.work import Work, given_answers
from dashboard.course.worksheets import sheet_links
from dashboard.errors import RefusedError
from dashboard.live_class.teacher import COMMAND
from dashboard.marking.grades.filling import fill_gradebook
from dashboard.marking.lesson_marks import mark_all_answers
from dashboard.marking.lesson_ranking import NOT_MET, papers_of
from dashboard.marking.lesson_rules import form_to_mark
from dashboard.marking.ranking import Marked
from dashboard.pages.class_.mark_boxes import StudentRow
from dashboard.tables.writing import as_csv
from tests.support.classes import (
    ASSIGNMENT,
    CHALLENGE,
    CHOICE,
    NUMBER,
    SHEET,
    SOLUTION,
    WRITTEN,
)
from tests.support.worksheets import SHEET_TEXT

MOODLE = """Identifier,Full name,Email address,Status,Grade,Maximum Grade,\
Grade can be changed,Last modified (grade)
Participant {},Student Twin,a@school.example,No submission,,5.00,Yes,-
Participant {},Student Twin,b@school.example,No submission,,5.00,Yes,-
"""


def types(room, activity, name, points, question=None):
    """Into a box, as the Marks tab has it now."""
    marks = room.marks(activity)
    (paper,) = (each for each in marks.papers if each.student.name == name)
    block = question and next(
        each for each in marks.lesson.parts if getattr(each, "id", 0) == question
    )
    command = COMMAND.validate_json(StudentRow(marks, paper).points_box(block)["data-command"])
    room.do(command.with_changes(points=points))


@pytest.mark.parametrize("attempt", ["first", "last"])
def test_random_work_gets_the_marks_that_its_hand_in_links_would(room, attempt):
    sheet, luck, (form, lesson) = (
        room.set(SHEET.teacher),
        random.Random(3),
        form_to_mark(SHEET.teacher),
    )
    room.do(SetAttempt(activity=sheet.id, attempt=attempt))
    options = {
        CHOICE: "12",
        NUMBER: ["41.5", "41,5", "o.5", "7"],
        CHALLENGE: [SOLUTION, "?epoch=1"],
    }
    rows = []
    for number in range(12):
        member, answers = room.join(f"Student {number:02}"), {}
        for question, texts in options.items():
            tries = [{"answer": text} for text in luck.choices(texts, k=luck.randint(1, 3))]
            for each in tries:
                each["met"] = each["answer"] == SOLUTION if question == CHALLENGE else None
                member.answers(sheet, question, each["answer"], met=each["met"])
            answers[question] = {"tries": tries}
        if luck.random() < 0.4:
            answers[NUMBER]["draft"] = luck.choice(["41.5", ""])
            member.answers(sheet, NUMBER, answers[NUMBER]["draft"], id=None)
        name = f"Student {number:02}"
        given = given_answers(lesson, Work(name="", answers=answers).answers)
        link = hand_in_link(
            HandIn(of=sheet.name, title="Rings", name=name, time=datetime.now(UTC), answers=given)
        )
        rows.append(Marked(name=name, link=link, mark=mark_all_answers(link, form, lesson)))
    by_link = papers_of(rows, lesson, attempt=attempt)
    papers = room.marks(sheet).papers
    assert [paper.outcomes for paper in papers] == [paper.outcomes for paper in by_link]
    assert [paper.grade.points for paper in papers] == [paper.grade.points for paper in by_link]
    assert len({paper.grade.points for paper in papers}) > 2
    assert list(csv_rows(room.marks(sheet))[0])[:-3] == list(by_link[0].row)


def test_a_challenge_counts_only_once_the_server_has_trained_it(room):
    sheet, member = room.set(SHEET.teacher), room.join("Student One")
    member.answers(sheet, CHALLENGE, "?epoch=1", "?data=moons&hidden=7&epoch=100", "junk", met=True)
    (paper,) = room.marks(sheet).papers
    assert (paper.grade.points, paper.row["flags"]) == (0, [NOT_MET.format(4)])
    member.answers(sheet, CHALLENGE, SOLUTION, met=True)
    assert room.points(sheet) == {"Student One": 1}


def test_work_that_was_done_before_it_was_set_counts_and_so_does_a_mended_key(room):
    member, name = room.join("Student One"), room.set(SHEET.teacher)
    room.do(RemoveActivity(activity=name.id))
    member.answers(name, NUMBER, "42"), member.answers(name, CHALLENGE, SOLUTION, met=True)
    sheet = room.set(SHEET.teacher)
    assert room.marks(sheet).papers[0].row["q4_points"] == 1
    mended = SHEET_TEXT.replace("41.5", "42").replace("{test_accuracy: 0.9..}", "{parameters: ..9}")
    assert room.set(sheet_links(mended).teacher).id == sheet.id
    row = room.marks(sheet).papers[0].row
    assert (row["q2_points"], row["q4_points"]) == (1, 0)


def test_points_for_a_written_answer_hold_only_for_the_words_that_were_read(room):
    sheet, member = room.set(SHEET.teacher), room.join("Student One")
    member.answers(sheet, WRITTEN, "Because", id=None)
    assert room.points(sheet) == {"Student One": None}
    with pytest.raises(RefusedError, match="out of 2"):
        types(room, sheet, "Student One", "3", WRITTEN)
    types(room, sheet, "Student One", "1,5", WRITTEN)
    member.answers(sheet, CHOICE, "1")
    assert room.points(sheet) == {"Student One": 2.5}
    member.answers(sheet, WRITTEN, "Something else", id=None)
    (paper,) = room.marks(sheet).papers
    assert paper.grade.points is None
    assert class_marks.ANSWER_CHANGED in paper.row["flags"]


def test_a_teachers_total_stays_and_says_when_the_work_has_moved_on(room):
    sheet, member = room.set(SHEET.teacher), room.join("Student One")
    types(room, sheet, "Student One", "4")
    member.answers(sheet, CHOICE, "1")
    (paper,) = room.marks(sheet).papers
    assert (paper.grade.points, paper.row["flags"][-1]) == (4, class_marks.CHANGED_SINCE)
    types(room, sheet, "Student One", "")
    room.do(SetFullPoints(activity=sheet.id, points="100"))
    assert room.points(sheet) == {"Student One": 20}


def test_a_student_sees_no_mark_until_it_is_returned_and_cannot_then_raise_it(room):
    sheet = room.set(SHEET.teacher)
    done, unread, absent = (room.join(name) for name in ("Done", "Unread", "Absent"))
    done.answers(sheet, CHOICE, "2"), done.answers(sheet, NUMBER, "41.5", id=None)
    unread.answers(sheet, WRITTEN, "Because", id=None)
    assert own_work(done.secret).activities[0].returned is None
    assert room.do(ReturnMarks(activity=sheet.id)).startswith("Returned to 1 student. Not to 1,")
    done.answers(sheet, CHOICE, "1"), done.answers(sheet, NUMBER, "", id=None)
    done.answers(sheet, NUMBER, "41.5")
    absent.answers(sheet, CHOICE, "1")
    room.do(RenameStudent(student=done.id, name="Renamed"))
    assert room.points(sheet) == {"Absent": 1, "Renamed": 1, "Unread": None}
    (paper,) = own_work(done.secret).activities[0].returned.papers
    assert (paper.grade.points, paper.row["flags"]) == (1, [])
    room.do(Reopen(activity=sheet.id, student=done.id))
    assert room.points(sheet)["Renamed"] == 2


def test_late_work_counts_and_is_named(room):
    sheet, member = room.set(SHEET.teacher, due="2099-01-01T00:00"), room.join("Student One")
    member.answers(sheet, CHOICE, "1")
    assert room.marks(sheet).papers[0].row["flags"] == []
    room.do(SetDue(activity=sheet.id, due="2001-01-01T00:00"))
    (paper,) = room.marks(sheet).papers
    assert (paper.grade.points, paper.row["flags"]) == (1, [class_marks.LATE])


def test_namesakes_marks_go_back_by_id_even_to_another_moodle_assignment(room):
    sheet = room.set(SHEET.teacher)
    add_gradebook(room.secret, MOODLE.format(101, 102).encode())
    first, second = (room.join(name) for name in room.names)
    first.answers(sheet, CHOICE, "1"), second.answers(sheet, CHOICE, "2")
    room.do(RenameStudent(student=first.id, name="A Nickname"))
    for numbers in ((101, 102), (207, 205)):
        filled = fill_gradebook(
            MOODLE.format(*numbers).encode(), gradebook_grades(room.marks(sheet)), 5
        )
        grades = [line.split(",")[4] for line in filled.content.decode().splitlines()[1:]]
        assert (grades, filled.questions) == (["1", "0"], [])


def test_names_and_comments_stay_text_in_a_spreadsheet(room):
    sheet, member = room.set(SHEET.teacher), room.join("=1+1")
    member.answers(sheet, WRITTEN, "@SUM(A1)", id=None)
    room.do(GiveComment(activity=sheet.id, student=member.id, comment="+cmd"))
    text = as_csv(csv_rows(room.marks(sheet)))
    assert all(f"'{cell}" in text for cell in ("=1+1", "@SUM(A1)", "+cmd"))


def test_a_term_adds_up_what_is_marked_and_finds_the_hardest_question(room):
    task, sheet = room.set(ASSIGNMENT), room.set(SHEET.teacher)
    for name, choices, number in (("C", "21", "41.5"), ("A", "1", "7"), ("B", "1", "8")):
        member = room.join(name)
        member.answers(sheet, CHOICE, *choices), member.answers(sheet, NUMBER, number)
    member.trains(task, ASSIGNMENT, hidden="8", epoch="100")
    every = [room.marks(task), room.marks(sheet)]
    term = term_of(every)
    assert [each[1:5] for each in term.students] == [
        ("A", [None, 1], 1, 5),
        ("B", [10, 1], 11, 15),
        ("C", [None, 2], 2, 5),
    ]
    assert term.means == [10, pytest.approx(4 / 3)]
    assert [(each.ask, round(each.right_first, 2)) for each in term.hardest] == [
        ("How many?", 0.33),
        ("Which?", 0.67),
    ]
    assert as_csv(term.csv_rows(every)).splitlines()[:2] == [
        "name,1. Fold it (of 10),2. Rings (of 5),total,out_of",
        "A,,1,1,5",
    ]
    room.do(ReturnMarks(activity=task.id))
    term = term_of([room.marks(task), every[1]])
    assert term.means[0] == pytest.approx(10 / 3)
    assert "counts as 0" in own_work(room.join("D").secret).activities[1].progress
    first = term.students[0]
    assert (first.total, first.out_of, first.missing) == (1, 15, [True, False])
    assert term_of([room.marks(room.set("/xor"))]).hardest == []


def test_a_comment_to_a_student_with_no_work_closes_nothing(room):
    sheet, member = room.set(SHEET.teacher), room.join("Student One")
    room.do(GiveComment(activity=sheet.id, student=member.id, comment="Please do this"))
    assert own_work(member.secret).activities[0].comment == ""
    room.do(ReturnMarks(activity=sheet.id))
    member.answers(sheet, CHOICE, "1")
    (own,) = own_work(member.secret).activities
    assert (own.comment, own.returned, room.points(sheet)) == (
        "Please do this",
        None,
        {"Student One": 1},
    )


@pytest.mark.parametrize("picked", ["Two, Student", "Not Listed"])
def test_work_under_the_wrong_name_can_be_put_under_the_right_one(room, picked):
    sheet = room.set(SHEET.teacher)
    add_gradebook(room.secret, b'Student,ID,Rings (7)\n"One, Student",11,\n"Two, Student",12,\n')
    right, member = room.every(Student)[0], room.join(picked)
    member.answers(sheet, CHOICE, "1")
    for _ in range(2 if picked == "Two, Student" else 1):
        room.do(SwapNames(student=member.id, was=picked, other=right.id))
    grades = [(each.ids["Canvas id"], each.points) for each in gradebook_grades(room.marks(sheet))]
    assert grades == [("11", 1), ("12", None)]
    assert room.join("Two, Student").poll()["status"] == "member"


def test_a_worksheet_with_other_questions_is_another_activity_and_says_so(room):
    room.set(SHEET.teacher)
    told = room.do(SetWork(link=sheet_links(SHEET_TEXT.replace("Which?", "Which one?")).teacher))
    assert told.startswith("“Rings (2)” is set for 9B. It differs")


def test_a_typed_total_is_scaled_with_the_full_points(room):
    sheet, _ = room.set(SHEET.teacher), room.join("Student One")
    types(room, sheet, "Student One", "3")
    for _ in range(2):
        room.do(SetFullPoints(activity=sheet.id, points="20"))
    assert room.points(sheet) == {"Student One": 12}


def test_a_number_that_was_returned_unchecked_stays_the_first_answer(room):
    sheet, member = room.set(SHEET.teacher), room.join("Student One")
    member.answers(sheet, NUMBER, "3", id=None)
    room.do(ReturnMarks(activity=sheet.id))
    member.answers(sheet, NUMBER, "41.5", id=None), member.answers(sheet, NUMBER, "41.5")
    room.do(Reopen(activity=sheet.id, student=member.id))
    assert room.marks(sheet).papers[0].outcomes[1][:4] == ("3", "41.5", False, True)
