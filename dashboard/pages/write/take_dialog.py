"""Taking questions from one of the course's lessons."""

from typing import Any

import dash_bootstrap_components as dbc
from dash import Input, Output, State
from dash.development.base_component import Component

from dashboard.catalog import course, syllabus
from dashboard.course.prose import Prose
from dashboard.pages.write.editor import EDITOR
from dashboard.pages.write.edits import lesson_questions
from dashboard.pages.write.kinds import KINDS
from dashboard.ui.components import in_browser
from dashboard.ui.dialog import dialog, dialog_id
from dashboard.ui.latest_callback import latest_callback
from dashboard.ui.markup import box, button, field, hint, menu_options

NAME, LESSON, QUESTIONS, ADD = "take", "take-lesson", "take-questions", "take-add"


def take_dialog() -> Component:
    lessons = {each.path: f"{n}. {each.front.title}" for n, each in enumerate(syllabus(), 1)}
    return dialog(
        NAME,
        "Take questions from a lesson",
        field("Lesson", dbc.Select(menu_options(lessons), syllabus()[0].path, id=LESSON)),
        list_questions.gate(),
        dbc.Checklist([], [], id=QUESTIONS, className="control-list"),
        hint("Some are about their lesson's picture. You can change any of them afterwards."),
        box("button-row", button("Add them", color="primary", id=ADD, disabled=True)),
    )


@latest_callback(Output(QUESTIONS, "options"), Output(QUESTIONS, "value"), Input(LESSON, "value"))
def list_questions(path: str) -> tuple[list[dict[str, Any]], list[int]]:
    prose = Prose(course().get(path))
    return [
        {
            "label": prose.phrase(f"**{KINDS[type(block).__name__.lower()].label}.** {block.ask}"),
            "value": block.id,
        }
        for block in lesson_questions(path)
    ], []


in_browser("isEmpty", Output(ADD, "disabled"), Input(QUESTIONS, "value"))
in_browser(
    "takeQuestions",
    Output(EDITOR, "given_edit"),
    Output(dialog_id(NAME), "is_open", allow_duplicate=True),
    Output(QUESTIONS, "value", allow_duplicate=True),
    Input(ADD, "n_clicks"),
    State(LESSON, "value"),
    State(QUESTIONS, "value"),
)
