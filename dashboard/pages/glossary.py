"""/glossary: the definitions that the lessons show in place."""

from dash import dcc, get_relative_path, html
from dash.development.base_component import Component

from dashboard.components.lesson.prose import Prose
from dashboard.components.markup import box
from dashboard.components.shell import page
from dashboard.lessons.course import course
from dashboard.lessons.glossary import Term, glossary
from dashboard.settings.setting import Values


def _entry(term: Term) -> Component:
    lesson = course()[f"/{term.lesson}"]
    link = dcc.Link(f"Lesson: {lesson.front.menu}", get_relative_path(lesson.path))
    return html.Div([html.Dt(term.heading), html.Dd([Prose().phrase(term.means), " ", link])])


def layout(values: Values) -> Component:
    about = html.P(
        "In a lesson, a word with a dotted line under it shows its meaning when you point at it."
    )
    terms = html.Dl([*map(_entry, glossary().values())])
    return page(values, box("glossary", html.H1("Glossary"), about, terms))
