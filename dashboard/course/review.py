"""The end of a lesson's core path: how the student has done, and where to go from there."""

from collections.abc import Mapping
from typing import Any

from dash import ALL, Input, Output, State, html
from dash.development.base_component import Component

from dashboard.course.hand_ins import Given
from dashboard.course.student_work import LESSON_FORM, LESSON_WORK
from dashboard.course.tour import FURTHER, step_buttons, step_list
from dashboard.course.understanding import done_ids, understanding
from dashboard.course.work import RecordedAnswers, given_answers
from dashboard.lesson_format.blocks import Challenge
from dashboard.lesson_format.lesson import Lesson
from dashboard.ui.controls import Controls
from dashboard.ui.form_ids import FormIds
from dashboard.ui.form_state import FormState
from dashboard.ui.latest_callback import latest_callback
from dashboard.ui.markup import box, data, hint
from dashboard.ui.templates import render

EVERY_FORM = FormIds(ALL, ALL)


def _review_html(lesson: Lesson, answers: Mapping[int, Given]) -> str:
    found = understanding(lesson, answers)
    buttons = step_buttons(lesson, found.steps_to_redo)
    return render("course/review.jinja", found=found, buttons=buttons)


def review(controls: Controls) -> Component:
    words = step_list(controls, "review", _review_html(controls.lesson, {}))
    return box("review", words, **data(readout="understanding"))


def further_steps(controls: Controls) -> Component | None:
    lesson = controls.lesson
    if not (steps := lesson.steps[lesson.core_length :]):
        return None
    buttons = step_list(controls, "further", step_buttons(lesson, steps))
    return box("further", html.H3(FURTHER), hint("You do not have to do these steps."), buttons)


def _explained(lesson: Lesson, answers: Mapping[int, Given]) -> list[bool]:
    """For each challenge, whether its reason is right, or it needs none."""
    done = done_ids(lesson, answers)
    return [not block.reason or block.reason in done for block in lesson.every(Challenge)]


@latest_callback(
    Output(EVERY_FORM.part("step-list", name="review"), "html"),
    Output(EVERY_FORM.part("challenge", question=ALL), "is_explained"),
    Input(LESSON_WORK, "tried"),
    State(LESSON_FORM, "data"),
    prevent_initial_call=True,
)
def review_work(tried: RecordedAnswers, state: FormState) -> tuple[list[Any], list[bool]]:
    lesson = state.lesson
    answers = given_answers(lesson, tried)
    words = [_review_html(lesson, answers)] if has_review(lesson) else []
    return words, _explained(lesson, answers)


def has_review(lesson: Lesson) -> bool:
    """A worksheet's students are not told how they have done."""
    return bool(lesson.steps) and not lesson.is_worksheet
