"""/: what Foldlab is, the course with how far the student has got, and the tools."""

from dash import Input, Output, ctx, dcc, get_relative_path, html
from dash.development.base_component import Component

from dashboard.catalog import lessons_in, menu_entries, syllabus
from dashboard.course.card_pictures import card_picture
from dashboard.course.components import WorkOffer
from dashboard.course.progress import PROGRESS, Visited, course_progress
from dashboard.course.stored import trained
from dashboard.course.student_work import FOUND
from dashboard.dense.stage_names import stage_names, stops_at
from dashboard.lesson_format.blocks import PARTS
from dashboard.lesson_format.lesson import Lesson
from dashboard.pages.home import BENDING
from dashboard.pages.home.progress import card_state, lesson_to_go_on_with, what_to_go_back_to
from dashboard.scenes.stored_networks.player import stored_network_player
from dashboard.settings.setting import Values
from dashboard.trainer.components import Space, StageButtons, StageProvider
from dashboard.trainer.stage_player import play_button
from dashboard.ui.components import Children
from dashboard.ui.controls import Controls
from dashboard.ui.form_ids import FormIds
from dashboard.ui.latest_callback import Outputs, latest_callback
from dashboard.ui.markup import box, icon
from dashboard.ui.masthead import progress_id
from dashboard.ui.shell import page

FORM = FormIds("page", "home")
ONWARD, TO_REDO = "home-onward", "home-to-redo"
START = "Start the course"
OTHER_WAYS_IN = {
    "/join": "Join a class",
    "/teachers": "I am a teacher",
    "/playground": "Open the playground",
}


def _invitation() -> Component:
    start = get_relative_path(syllabus()[0].path)
    return box(
        "invitation",
        html.H1("See how a neural network works"),
        html.P(
            "A neural network is a program that learns a rule from examples. Begin with some "
            "apples and one straight line, and end with networks that read pictures and write "
            "words. You need only school algebra."
        ),
        box(
            "button-row",
            dcc.Link(START, start, id=ONWARD, className="btn btn-primary"),
            *(
                dcc.Link(words, get_relative_path(path), className="btn btn-secondary")
                for path, words in OTHER_WAYS_IN.items()
            ),
        ),
    )


def _bending(controls: Controls) -> Component:
    names = [stage["name"] for stage in stage_names(trained(BENDING.name).network)]
    stops = stops_at(names, ["grid"], BENDING.name, dwell=0.2)
    bar = box("hero-bar", play_button(controls, className="quiet icon-only"), StageButtons())
    player = stored_network_player(controls, stops, value=0, autoplay=True)
    return StageProvider([box("panel picture", Space(bare=True), bar), *player])


def _card(path: str, picture: Component, title: str, summary: str, *more: Children) -> Component:
    words = html.Div([html.H3(title), html.P(summary), *more])
    return dcc.Link([picture, words], get_relative_path(path), className="panel")


def _lesson_card(lesson: Lesson) -> Component:
    front, picture = lesson.front, card_picture(lesson)
    if front.part not in PARTS:
        return _card(lesson.path, picture, front.title, front.summary)
    title = f"{syllabus().index(lesson) + 1}. {front.title}"
    state = html.P([f"{front.minutes} minutes", html.Span(id=progress_id("card", lesson.path))])
    return _card(lesson.path, picture, title, front.summary, state)


def _other_cards(group: str) -> list[Component]:
    return [
        _card(path, box("thumbnail", icon(entry.icon)), entry.name, entry.summary)
        for path, entry in menu_entries(group).items()
    ]


def _group(title: str, *cards: Component) -> Component:
    return html.Section([html.H2(title), box("cards", *cards)])


def layout(values: Values) -> Component:
    parts = [
        _group(f"Part {number}: {title}", *map(_lesson_card, lessons_in(part)))
        for number, (part, title) in enumerate(PARTS.items(), 1)
    ]
    return page(
        values,
        box("hero", _invitation(), _bending(Controls(FORM, values))),
        WorkOffer(html.P(FOUND), className="panel"),
        html.Div(id=TO_REDO),
        *parts,
        _group("Tools", *map(_lesson_card, lessons_in("tools")), *_other_cards("tools")),
        _group("For teachers", *_other_cards("teachers")),
        show_progress.gate(),
    )


@latest_callback(
    output={
        "words": Output(progress_id("card"), "children"),
        "looks": Output(progress_id("card"), "className"),
        "to_redo": Output(TO_REDO, "children"),
        "onward": Output(ONWARD, "children"),
        "onward_link": Output(ONWARD, "href"),
    },
    inputs={"visited": Input(PROGRESS, "visited")},
    when=Input(PROGRESS, "visited"),
    greys_out=[],
)
def show_progress(visited: Visited) -> Outputs:
    found = course_progress(visited)
    cards = [card_state(found.get(each["id"]["lesson"])) for each in ctx.outputs_list[0]]
    lesson = lesson_to_go_on_with(found)
    return {
        "words": [words for words, _ in cards],
        "looks": [look for _, look in cards],
        "to_redo": what_to_go_back_to(found),
        "onward": f"Go on: {lesson.front.title}" if lesson else START,
        "onward_link": get_relative_path((lesson or syllabus()[0]).path),
    }
