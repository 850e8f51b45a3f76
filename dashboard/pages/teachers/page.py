"""/teachers: the plan, or with `lesson` in its link that lesson's notes."""

from itertools import count

from dash import get_relative_path
from dash.development.base_component import Component

from dashboard.catalog import syllabus
from dashboard.classroom.commands.setting import SetWork
from dashboard.course.card_pictures import card_picture
from dashboard.course.handouts import LESSON, lesson_named
from dashboard.course.prose import Prose
from dashboard.lesson_format.blocks import Recap
from dashboard.lesson_format.lesson import Lesson
from dashboard.pages.teachers.notes import notes_on
from dashboard.pages.teachers.plan import assignments, lesson_work, weeks
from dashboard.settings.setting import Values
from dashboard.ui.components import Html
from dashboard.ui.markup import box
from dashboard.ui.shell import page
from dashboard.ui.templates import render


def _html(template: str, lesson: Lesson | None = None, **given: object) -> Component:
    return Html(
        html=render(
            f"pages/teachers/{template}.jinja",
            lesson=lesson,
            phrase=Prose(lesson).phrase_html,
            address=get_relative_path,
            setting=lambda link: SetWork(link=link).as_json(),
            **given,
        ),
    )


def _notes(lesson: Lesson) -> Component:
    lessons = syllabus()
    at = lessons.index(lesson)
    notes = _html(
        "notes",
        lesson,
        number=at + 1,
        work=lesson_work(lesson),
        notes=notes_on(lesson.path),
        points=[line for recap in lesson.every(Recap)[:1] for line in recap.lines],
        later=[lesson_work(each) for each in lessons[at + 1 : at + 2]],
    )
    return box("lesson-notes", card_picture(lesson), notes)


def layout(values: Values) -> Component:
    if values[LESSON]:
        return page(values, _notes(lesson_named(values[LESSON])))
    plan = _html("plan", weeks=weeks(), classes=count(1), assignments=assignments())
    return page(values, plan)
