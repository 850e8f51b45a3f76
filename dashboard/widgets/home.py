"""The home page's pictures and cards. assets/js/pages/home.js paints them."""

from functools import cache

from dash import get_relative_path, html
from dash.development.base_component import Component

from dashboard.lessons.blocks import Front
from dashboard.lessons.course import course
from dashboard.lessons.stored import stored, trained
from dashboard.playback.apples import fixed_model_of
from dashboard.playback.experiments import experiment_of
from dashboard.playback.fixed_model import FixedModel
from dashboard.playback.messages import Json
from dashboard.settings import links
from dashboard.settings.forms import FORMS
from dashboard.settings.training import EPOCH
from dashboard.widgets.parts import aria, box, button, slot
from dashboard.widgets.player import space, strip

WALL = 9  # seeds


def _fixed_model(picture: str, seed: int | None = None) -> FixedModel:
    if picture in stored()["networks"]:
        return trained(picture)
    values = links.read(FORMS[links.path_of(picture)], picture)
    if EPOCH.key not in values.texts:
        return fixed_model_of(values)
    run = experiment_of(values if seed is None else values.with_changes(seed=str(seed)))
    parameters = run.advance(run.initial_state(), values[EPOCH]).parameters
    return FixedModel(run.network, parameters, run.data.train, run.data.window)


def _picture(front: Front) -> Json:
    seeds = range(WALL) if front.picture_kind == "wall" else [None]
    fixed_models = [_fixed_model(front.picture, seed).described() for seed in seeds]
    return {"kind": front.picture_kind, "specimens": fixed_models}


@cache
def pictures() -> Json:
    cards = [_picture(lesson.front) for lesson in course().values()]
    return {"hero": trained("moons").described(), "pictures": cards}


def bending() -> Component:
    words = "A network bends the plane until one straight cut parts two tangled moons."
    play = button("Play", "run-stages", "quiet icon-only", icon="play-fill")
    bar = box("hero-bar", play, strip(), slot("scrubber", hidden=True))
    return box("panel picture", space(**aria(label=words)), bar)


def cards() -> Component:
    def card(number: int, path: str, front: Front) -> Component:
        words = html.Div([html.H2(f"{number}. {front.title}"), html.P(front.summary)])
        return html.A([box("card-picture"), words], href=get_relative_path(path), className="panel")

    made = [card(n, path, lesson.front) for n, (path, lesson) in enumerate(course().items(), 1)]
    return html.Nav(made, className="cards", **aria(label="The course"))


def invitation() -> Component:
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
            html.A("Start the course", href=get_relative_path(start), className="button primary"),
            html.A(
                "Open the playground", href=get_relative_path("/playground"), className="button"
            ),
        ),
    )
