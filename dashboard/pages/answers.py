"""/answers: what a Hand in link holds, for the student or the teacher to read."""

from dash import dcc, get_relative_path, html
from dash.development.base_component import Component

from dashboard.components.custom import Children
from dashboard.components.markup import box, table
from dashboard.components.shell import page
from dashboard.coursework.hand_ins import hand_in_of
from dashboard.marking.lesson_marks import answers_in_words
from dashboard.settings import links
from dashboard.settings.setting import Values


def layout(values: Values) -> Component:
    work = hand_in_of(links.write(values))
    facts = f"By {work.name}, on {work.time:%Y-%m-%d at %H:%M %Z}. All of this came in the link."
    marking: Children = [
        "To mark it, paste the link into ",
        dcc.Link("Mark", get_relative_path("/mark")),
        ".",
    ]
    answers = table("Answers", ["Question", "First answer", "Last answer"], answers_in_words(work))
    parts = html.H1(["Answers to ", html.Bdi(work.title)]), html.P(facts), answers, html.P(marking)
    return page(values, box("panel receipt", *parts))
