"""One student: their work on the chosen activity, its pictures, and what can be done for them."""

from typing import Any

from dash import ALL, Input, Output, State, dcc, html
from dash.development.base_component import Component
from pydantic import Field

from dashboard.classroom.access import Secret, teaching
from dashboard.classroom.activities import assignment_for, form_and_lesson
from dashboard.classroom.answers import ByQuestion
from dashboard.classroom.commands.base import Command
from dashboard.classroom.commands.marking import Reopen, ReturnMarks
from dashboard.classroom.commands.running import Project
from dashboard.classroom.commands.students import RemoveStudent, RenameStudent, SwapNames
from dashboard.classroom.exporting import export_student
from dashboard.classroom.marks import Marks, in_order, load_records, marks_of
from dashboard.classroom.roster import issue_link
from dashboard.classroom.schema import Student
from dashboard.classroom.wall import boundary_of, load_networks
from dashboard.course.own_settings import own_texts, with_own
from dashboard.course.receipts import solutions_in_words
from dashboard.exports.sharing import qr_code
from dashboard.lesson_format.blocks import MAX_QUESTIONS
from dashboard.live_class.shared_views import address_for_students
from dashboard.live_class.teacher import command_button
from dashboard.mark_tables.rows import students_work
from dashboard.mark_tables.work_pictures import (
    captioned,
    challenge_pictures,
    opening,
    project_card,
    result_card,
)
from dashboard.marking.marks import result_of
from dashboard.messages import Count, Message
from dashboard.pages.class_.downloads import as_file, download_callback, download_parts
from dashboard.pages.class_.mark_boxes import StudentRow
from dashboard.pages.class_.wiring import (
    ACTIVITY,
    NETWORKS,
    WORK,
    Chosen,
    chosen_activity,
    class_callback,
    wait_for,
)
from dashboard.ui.components import Children, LiveHtml, in_browser
from dashboard.ui.dialog import dialog, dialog_id
from dashboard.ui.form_ids import PatternId
from dashboard.ui.latest_callback import Outputs
from dashboard.ui.markup import box, button, hint
from dashboard.ui.shell import BROWSER, Browser
from dashboard.ui.templates import render
from dashboard.ui.transfer import copy_button

NAME, PICKED, PICTURES, REISSUE, LINK, EXPORT = (
    f"class-student{part}" for part in ("", "-picked", "-pictures", "-reissue", "-link", "-export")
)
REISSUING = "Make a new personal link? This student's old one stops working, on every device."
ISSUED = "Have the student scan this, or send them the link. It is not shown again."


class Picked(Message):
    student: Count
    questions: list[Count] = Field(max_length=MAX_QUESTIONS)  # those of the cell that was pressed


def picks_id(name: Any) -> PatternId:
    """For HTML in which a `data-pick` opens this dialog."""
    return {"picks-student": name}


def student_dialog() -> Component:
    reissue = dcc.ConfirmDialogProvider(
        button("New personal link", "link-45deg"), id=REISSUE, message=REISSUING
    )
    side = box(
        "control-list",
        html.Div(id=PICTURES, className="control-list"),
        box("button-row", reissue, download_parts(EXPORT, "Export", export_one)),
        reissue_link.gate(),
        html.Div(id=LINK, className="control-list"),
    )
    body = box("student-work", LiveHtml(id=picks_id("dialog")), side)
    whole = dialog(NAME, "Student", show_student.gate(), body, size="xl")
    return html.Div([whole, dcc.Store(id=PICKED)])


def _judged_pictures(marks: Marks) -> list[Children]:
    """What counts: each challenge as it was last checked, or an assignment's result."""
    work = marks.papers[0].work
    if marks.lesson:
        form, _ = form_and_lesson(marks.activity)
        return [project_card(form, work.answers, work.own), *challenge_pictures(form, work.answers)]
    assignment = assignment_for(marks.activity)
    result = result_of(work.link, assignment) if work.link else assignment
    if texts := own_texts(work.own):
        result = with_own(result, texts)
    counting = hint("The network that counts: ", opening(work.link)) if work.link else None
    return [counting, result_card(result, work.mark) if texts else None]


def _work(marks: Marks, saved: ByQuestion, picked: Picked) -> str:
    row = StudentRow(marks, marks.papers[0], saved)
    solutions = {}
    if marks.lesson:
        form, _ = form_and_lesson(marks.activity)
        solutions = solutions_in_words(form, marks.papers[0].work.answers)
    return students_work(row, marks.lesson, marks.full, picked.questions, solutions)


@class_callback(
    output={"work": Output(picks_id("dialog"), "html"), "pictures": Output(PICTURES, "children")},
    inputs={"chosen": ACTIVITY, "picked": Input(PICKED, "data")},
    also_on=[WORK, NETWORKS],
)
def show_student(secret: Secret, chosen: Chosen, picked: Picked | None) -> Outputs:
    with teaching(secret) as teacher:
        if not picked:
            return {}
        student, session = teacher.own(Student, picked.student), teacher.session
        everyone, activity = in_order(teacher.every(Student)), chosen_activity(teacher, chosen)
        records = load_records(session, activity, [student]) if activity else None
        on_show = load_networks(session, activity, student.id) if activity else []
    saved = records.answers.get(student.id, {}) if records else {}
    at, marks = everyone.index(student), marks_of(records) if records else None
    commands: dict[str, Command] = {
        "rename": RenameStudent(student=student.id),
        "swap": SwapNames(student=student.id, was=student.name),
        "remove": RemoveStudent(student=student.id),
    }
    pictures: list[Children] = []
    if marks and activity:
        whose = {"activity": activity.id, "student": student.id}
        commands |= {"return": ReturnMarks(**whose), "reopen": Reopen(**whose)}
        if boundary := on_show and boundary_of(activity, on_show[0].network):
            project = command_button("Project it", Project(view="network", **whose), color="link")
            pictures.append(
                captioned(boundary.model, f"On their screen: {boundary.caption}. ", project)
            )
        pictures += _judged_pictures(marks)
    work = render(
        "pages/class_/student.jinja",
        student=student,
        neighbours=(everyone[at - 1], everyone[(at + 1) % len(everyone)]),
        listed=[each for each in everyone if each.listed_name and each is not student],
        marks=marks,
        work=_work(marks, saved, picked) if marks else "",
        commands={name: command.as_json() for name, command in commands.items()},
        dialog=NAME,
    )
    return {"work": work, "pictures": pictures}


@class_callback(
    output={"link": Output(LINK, "children")},
    inputs={
        "clicks": Input(REISSUE, "submit_n_clicks"),
        "picked": State(PICKED, "data"),
        "browser": State(BROWSER, "data"),
    },
    prevent_initial_call=True,
)
def reissue_link(secret: Secret, clicks: int | None, picked: Picked, browser: Browser) -> Outputs:
    if not clicks:
        return {}
    link = f"{address_for_students(browser)}#student={issue_link(secret, picked.student)}"
    picture = html.Img(src=qr_code(link), alt="QR code of the link") if link.isascii() else None
    return {"link": [picture, hint(ISSUED), copy_button("Copy the personal link", content=link)]}


@download_callback(EXPORT, picked=State(PICKED, "data"))
def export_one(secret: Secret, clicks: int | None, unsent: list[Any], picked: Picked) -> Outputs:
    if not clicks:
        return {}
    wait_for(unsent)
    with teaching(secret) as teacher:
        text = export_student(teacher, teacher.own(Student, picked.student))
    return as_file("foldlab-student.json", text, clicks)


in_browser(
    "pickStudent",
    Output(PICKED, "data"),
    Output(dialog_id(NAME), "is_open", allow_duplicate=True),
    Input(picks_id(ALL), "picked"),
)
# One student's work or link is never on show under another's name.
in_browser("blank", Output(picks_id("dialog"), "html", allow_duplicate=True), Input(PICKED, "data"))
in_browser("blank", Output(PICTURES, "children", allow_duplicate=True), Input(PICKED, "data"))
in_browser("blank", Output(LINK, "children", allow_duplicate=True), Input(PICKED, "data"))
