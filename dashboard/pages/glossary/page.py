"""/glossary: the definitions that the lessons show in place."""

from dash import dcc, get_relative_path, html
from dash.development.base_component import Component

from dashboard.catalog import course
from dashboard.course.prose import Prose
from dashboard.lesson_format.glossary import Term, glossary
from dashboard.settings.setting import Values
from dashboard.ui.markup import box
from dashboard.ui.shell import page


def _entry(term: Term) -> Component:
    lessons = [
        dcc.Link(f"Lesson: {lesson.front.title}", get_relative_path(lesson.path))
        for lesson in course().values()
        if term.name in lesson.front.defines
    ]
    meaning = html.Dd([Prose().phrase(term.means), " ", *lessons])
    return html.Div([html.Dt(term.heading), meaning])


def layout(values: Values) -> Component:
    about = html.P(
        "In a lesson, a word with a dotted line under it shows its meaning when you point at it."
    )
    terms = html.Dl([*map(_entry, glossary().values())])
    return page(values, box("glossary", html.H1("Glossary"), about, terms))
