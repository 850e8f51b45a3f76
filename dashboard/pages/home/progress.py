"""What the home page says of a student's progress. Lessons are by path, and in order."""

from collections.abc import Mapping

from dash import dcc, get_relative_path, html
from dash.development.base_component import Component

from dashboard.catalog import course, syllabus
from dashboard.course.understanding import Understanding
from dashboard.lesson_format.lesson import Lesson
from dashboard.ui.markup import card

MOST_LESSONS, MOST_STEPS = 3, 3  # to go back to. A longer list would only discourage.


def card_state(found: Understanding | None) -> tuple[str, str]:
    """Its words, and its class."""
    if not found:
        return "", ""
    if found.is_complete:
        return " · Understood", "understood"
    return f" · Visited, {found.score} right", "visited"


def lesson_to_go_on_with(progress: Mapping[str, Understanding]) -> Lesson | None:
    """From the furthest that was opened, the first that is not understood."""
    if not progress:
        return None
    done = {path for path, found in progress.items() if found.is_complete}
    lessons = syllabus()
    furthest = lessons.index(course()[list(progress)[-1]])
    return next((each for each in lessons[furthest:] + lessons if each.path not in done), None)


def _steps_to_redo(path: str, found: Understanding) -> Component:
    links = [
        html.Li(dcc.Link(step.title, get_relative_path(f"{path}?step={step.id}")))
        for step in found.steps_to_redo[:MOST_STEPS]
    ]
    return html.Div([html.H3(course()[path].front.title), html.Ul(links)])


def what_to_go_back_to(progress: Mapping[str, Understanding]) -> Component | None:
    lessons = [
        _steps_to_redo(path, found) for path, found in progress.items() if found.steps_to_redo
    ]
    if not lessons:
        return None
    return card(
        "to-redo", "What to go back to", html.Div(lessons[:MOST_LESSONS], className="cards")
    )
