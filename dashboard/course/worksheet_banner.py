"""Says that a worksheet's words are its author's, and whether its link holds the answers."""

from dash import html
from dash.development.base_component import Component

from dashboard.lesson_format.answer_key import has_key
from dashboard.lesson_format.lesson import Lesson
from dashboard.ui.components import Children
from dashboard.ui.markup import icon

NOT_OURS = "Whoever made this link wrote this worksheet. It is not one of Foldlab's lessons."
WITH_KEY = " This is the teacher's link: it holds the answers, so do not give it to students."


def worksheet_banner(lesson: Lesson) -> Component:
    is_teachers = has_key(lesson) and not lesson.front.practice
    words: Children = [
        icon("person"),
        f" {NOT_OURS}",
        html.Strong(WITH_KEY) if is_teachers else None,
    ]
    return html.P(words, className="not-ours", role="note", dir="ltr", lang="en")
