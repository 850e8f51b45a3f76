"""/: what Foldlab is, the course with how far the student has got, and the tools."""

from dash import Input, Output, State, dcc, get_relative_path, html
from dash.development.base_component import Component

from dashboard.components.custom import (
    Children,
    Space,
    StageButtons,
    StageProvider,
    Thumbnail,
    in_browser,
)
from dashboard.components.forms.controls import Controls
from dashboard.components.forms.form_ids import FormIds
from dashboard.components.lesson.student_work import FOUND
from dashboard.components.markup import box, icon
from dashboard.components.masthead import PROGRESS, progress_id
from dashboard.components.shell import page
from dashboard.components.stage_player import play_button, stored_network_player
from dashboard.components.work_components import WorkOffer
from dashboard.lesson_maths.card_pictures import card_models
from dashboard.lesson_maths.stored import trained
from dashboard.lessons.blocks import PARTS
from dashboard.lessons.course import Lesson, lessons_in, syllabus
from dashboard.playback.stage_names import stage_names, stops_at
from dashboard.settings.setting import Values

FORM = FormIds("page", "home")
NETWORK, ONWARD, TITLES = "moons", "home-onward", "home-titles"
START = "Start the course"
GLOSSARY = "/glossary", "book", "Glossary", "Every term of the course, in plain words."
FOR_TEACHERS = [
    (
        "/write",
        "pencil-square",
        "Write a worksheet",
        "Start from any lesson, or one for each week.",
    ),
    ("/mark", "check2-square", "Mark", "From a class's links to the gradebook."),
]


def _invitation() -> Component:
    start = get_relative_path(syllabus()[0].path)
    return box(
        "invitation",
        html.H1("See how a neural network works"),
        html.P(
            "A neural network is a program that learns a rule from examples. Begin with some "
            "apples and one straight line, and end with a network that reads your handwriting. "
            "You need only school algebra."
        ),
        box(
            "button-row",
            dcc.Link(START, start, id=ONWARD, className="btn btn-primary"),
            dcc.Link(
                "Open the playground",
                get_relative_path("/playground"),
                className="btn btn-secondary",
            ),
        ),
    )


def _bending(controls: Controls) -> Component:
    names = [stage["name"] for stage in stage_names(trained(NETWORK).network)]
    stops = stops_at(names, ["grid"], NETWORK, dwell=0.2)
    bar = box("hero-bar", play_button(controls, className="quiet icon-only"), StageButtons())
    player = stored_network_player(controls, stops, value=0, autoplay=True)
    return StageProvider([box("panel picture", Space(bare=True), bar), *player])


def _card(path: str, picture: Component, title: str, summary: str, *more: Children) -> Component:
    words = html.Div([html.H3(title), html.P(summary), *more])
    return dcc.Link([picture, words], get_relative_path(path), className="panel")


def _lesson_card(lesson: Lesson) -> Component:
    front = lesson.front
    picture = Thumbnail(models=card_models(lesson.path), kind=front.picture_kind)
    if front.part not in PARTS:
        return _card(lesson.path, picture, front.title, front.summary)
    title = f"{syllabus().index(lesson) + 1}. {front.title}"
    state = html.P([f"{front.minutes} minutes", html.Span(id=progress_id("card", lesson))])
    return _card(lesson.path, picture, title, front.summary, state)


def _plain_card(path: str, icon_name: str, title: str, summary: str) -> Component:
    return _card(path, box("thumbnail", icon(icon_name)), title, summary)


def _group(title: str, *cards: Component) -> Component:
    return html.Section([html.H2(title), box("cards", *cards)])


def layout(values: Values) -> Component:
    parts = [
        _group(f"Part {number}: {title}", *map(_lesson_card, lessons_in(part)))
        for number, (part, title) in enumerate(PARTS.items(), 1)
    ]
    onward = {
        lesson.path: [f"Go on: {lesson.front.menu}", get_relative_path(lesson.path)]
        for lesson in syllabus()
    }
    first = [START, get_relative_path(syllabus()[0].path)]
    return page(
        values,
        box("hero", _invitation(), _bending(Controls(FORM, values))),
        WorkOffer(html.P(FOUND), className="panel"),
        *parts,
        _group("Tools", *map(_lesson_card, lessons_in("tools")), _plain_card(*GLOSSARY)),
        _group("For teachers", *(_plain_card(*each) for each in FOR_TEACHERS)),
        dcc.Store(id=TITLES, data={"first": first, "onward": onward}),
    )


in_browser(
    "showProgress",
    Output(progress_id("card"), "children"),
    Output(progress_id("card"), "className"),
    Output(ONWARD, "children"),
    Output(ONWARD, "href"),
    Input(PROGRESS, "answered"),
    State(TITLES, "data"),
    initial_call=True,
)
