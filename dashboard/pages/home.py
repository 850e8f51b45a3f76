"""/: what Foldlab is, and the course."""

from dash import dcc, get_relative_path, html
from dash.development.base_component import Component

from dashboard.components.controls import Controls
from dashboard.components.custom import Space, StageButtons, StageProvider, Thumbnail
from dashboard.components.form_ids import FormIds
from dashboard.components.markup import aria, box
from dashboard.components.shell import page
from dashboard.components.stage_player import play_button, stored_network_player
from dashboard.lessons.course import Lesson, course
from dashboard.playback.card_pictures import card_models
from dashboard.playback.stage_names import stage_names, stops_at
from dashboard.playback.stored import trained
from dashboard.settings.setting import Values

FORM = FormIds("page", "home")
NETWORK = "moons"


def _invitation() -> Component:
    start, *_ = course()
    return box(
        "invitation",
        html.H1("See what a neural network does to space"),
        html.P(
            "It stretches, slides and bends the plane until one straight cut will do. "
            "Tilt a single neuron by hand, fold XOR, then train networks live and look inside "
            "every unit. Every experiment is a link that you can share."
        ),
        box(
            "button-row",
            dcc.Link("Start the course", get_relative_path(start), className="btn btn-primary"),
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


def _card(number: int, lesson: Lesson) -> Component:
    front = lesson.front
    picture = Thumbnail(models=card_models(lesson.path), kind=front.picture_kind)
    words = html.Div([html.H2(f"{number}. {front.title}"), html.P(front.summary)])
    return dcc.Link([picture, words], get_relative_path(lesson.path), className="panel")


def layout(values: Values) -> Component:
    cards = [_card(number, lesson) for number, lesson in enumerate(course().values(), 1)]
    hero = box("hero", _invitation(), _bending(Controls(FORM, values)))
    return page(values, hero, html.Nav(cards, className="cards", **aria(label="The course")))
