"""How far a student is through the course, for the home page and the menu."""

from typing import Annotated

from dash import Input, Output, State, ctx
from pydantic import Field

from dashboard.catalog import syllabus
from dashboard.course.understanding import Understanding, understanding
from dashboard.course.work import RecordedAnswers, given_answers
from dashboard.ui.latest_callback import latest_callback
from dashboard.ui.masthead import COURSE_MENU, progress_id

PROGRESS = "progress"  # a WorkProgress
Visited = Annotated[dict[str, RecordedAnswers], Field(max_length=200)]  # by the lesson's path


def course_progress(visited: Visited) -> dict[str, Understanding]:
    """By path and in order, for each lesson that has been opened."""
    return {
        lesson.path: understanding(lesson, given_answers(lesson, visited[lesson.path]))
        for lesson in syllabus()
        if lesson.path in visited
    }


@latest_callback(
    Output(progress_id("menu"), "className"),
    State(PROGRESS, "visited"),
    also_on=[Input(COURSE_MENU, "n_clicks")],
    when=Input(COURSE_MENU, "n_clicks"),
    prevent_initial_call=True,
    quiet=True,
)
def mark_menu(visited: Visited | None) -> list[str]:
    done = {path for path, found in course_progress(visited or {}).items() if found.is_complete}
    return ["understood" if each["id"]["lesson"] in done else "" for each in ctx.outputs_list[0]]
